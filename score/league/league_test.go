package league

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
)

// Players are letters.
const ann, bob, cy score.PlayerID = 'A', 'B', 'C'

// game reads a finishing order such as "AB C -D": A and B won, C was third, and
// D left.
func game(day score.Date, order string) *Game {
	g := &Game{Date: 20270100 + day}
	for level := range strings.FieldsSeq(order) {
		place := score.Place(len(g.Seats) + 1)
		if level[0] == '-' {
			level, place = level[1:], 0
		}
		for _, player := range level {
			g.Seats = append(g.Seats, Seat{Player: score.PlayerID(player), Side: score.Seat(len(g.Seats)), Placing: score.Placing{Place: place}})
		}
	}
	return g
}

// fold plays games on one day.
func fold(orders ...string) *Table {
	table := new(Table)
	for _, order := range orders {
		table.Add(game(1, order))
	}
	return table
}

// alone seats players who have no partners.
func alone(places []score.Place) (seats []*Seat) {
	for i, place := range places {
		seats = append(seats, &Seat{Side: score.Seat(i), Placing: score.Placing{Place: place}})
	}
	return seats
}

func near(a, b Rating) bool { return math.Abs(float64(a-b)) < 1e-7 }

// The figures are those in the tests of github.com/djcunningham0/multielo.
func TestPublishedRatings(t *testing.T) {
	for _, c := range []struct {
		ratings []Rating
		places  []score.Place
		want    []Rating
	}{
		{[]Rating{1200, 1000}, []score.Place{1, 2}, []Rating{1207.68809835, 992.31190165}},
		{[]Rating{1200, 1000, 900}, []score.Place{1, 2, 3}, []Rating{1208.34629612, 1002.55321444, 889.10048944}},
		{[]Rating{1200, 1000, 800}, []score.Place{1, 1, 2}, []Rating{1196.39812617, 1010.66666667, 792.93520716}},
	} {
		if Rate(c.ratings, alone(c.places)); !slices.EqualFunc(c.ratings, c.want, near) {
			t.Errorf("got %v, want %v", c.ratings, c.want)
		}
	}
}

func TestRateFollowsItsFormula(t *testing.T) {
	random := rand.New(rand.NewPCG(32, 1))
	for n := 2; n <= 20; n++ {
		ratings, places := make([]Rating, n), make([]score.Place, n)
		for i := range n {
			ratings[i], places[i] = Rating(400+1200*random.Float64()), score.Place(1+random.IntN(n))
		}
		want := slices.Clone(ratings)
		for i, mine := range ratings {
			for j, theirs := range ratings { // against oneself the term is 0
				s := 0.5 + 0.5*float64(max(-1, min(1, places[j]-places[i])))
				want[i] += Rating(32 * (2 / float64(n)) * (s - 1/(1+math.Pow(10, float64(theirs-mine)/400))))
			}
		}
		if Rate(ratings, alone(places)); !slices.EqualFunc(ratings, want, near) {
			t.Errorf("%v: got %v, want %v", places, ratings, want)
		}
	}
}

func TestTiesInAnySeatOrder(t *testing.T) {
	random, g := rand.New(rand.NewPCG(32, 2)), game(1, "AB C D E -F")
	for range 50 {
		random.Shuffle(len(g.Seats), func(i, j int) { g.Seats[i], g.Seats[j] = g.Seats[j], g.Seats[i] })
		var table Table
		table.Add(g)
		var got []string
		for _, player := range "ABCDE" {
			line := table.Line(score.PlayerID(player))
			got = append(got, fmt.Sprint(line.Won, line.Points, line.Average(), line.Rating.Rounded()))
		}
		want := []string{"1 3.5 0.875 1019.2", "1 3.5 0.875 1019.2", "0 2 0.5 1000", "0 1 0.25 987.2", "0 0 0 974.4"}
		if !slices.Equal(got, want) || table.Line('F') != nil {
			t.Fatalf("%v gives %q", g.Seats, got)
		}
	}
}

func everyone(score.PlayerID) bool { return true }

func ranks(standings []Standing) string {
	var ranks []string
	for _, s := range standings {
		ranks = append(ranks, fmt.Sprintf("%d%c", s.Rank, s.Player))
	}
	return strings.Join(ranks, " ")
}

func TestRank(t *testing.T) {
	varied := []string{"A B C D E", "C B A D E", "C B D E", "F C"}
	for _, c := range []struct {
		games []string
		order Order
		want  string
	}{
		{nil, ByPoints, ""},
		{[]string{"AB C"}, ByPoints, "1A 1B 3C"},
		{[]string{"A B C", "C B A"}, ByPoints, "1A 1C 3B"},
		{varied, ByPoints, "1C 2B 3A 4D 5F 6E"},
		{varied, ByWins, "1C 2A 3F 4B 5D 6E"},
		{varied, ByAverage, "1F 2C 3A 4B 5D 6E"},
		{varied, ByRating, "1B 2C 3A 4F 5D 6E"},
	} {
		if got := ranks(fold(c.games...).Rank(Ranking{Order: c.order}, nil, everyone)); got != c.want {
			t.Errorf("%q by %s: got %s, want %s", c.games, c.order, got, c.want)
		}
	}
	regulars := fold(varied...).Rank(Ranking{MinGames: score.Some(3)}, nil, func(player score.PlayerID) bool { return player != cy })
	if got := ranks(regulars); got != "1B 2D 3E" {
		t.Errorf("the regulars are %s", got)
	}
}

func TestRanksBeforeTheLatestDay(t *testing.T) {
	table := fold("A B C")
	for _, order := range []string{"C D B", "C B D"} {
		table.Add(game(2, order))
	}
	was := map[score.PlayerID]int{ann: 1, bob: 2, cy: 3}
	for _, s := range table.Rank(Ranking{}, nil, everyone) {
		if s.Was != was[s.Player] {
			t.Errorf("%c was %d", s.Player, s.Was)
		}
	}
}

func TestAStoredFoldResumes(t *testing.T) {
	stored, err := json.Marshal(fold("A B C", "BC A"))
	var resumed Table
	if err != nil || json.Unmarshal(stored, &resumed) != nil {
		t.Fatalf("%s, %v", stored, err)
	}
	resumed.Add(game(1, "D A"))
	if !resumed.Agrees(fold("A B C", "BC A", "D A")) || resumed.Agrees(fold("A B C", "D A", "BC A")) {
		t.Error("the resumed table does not agree with just the games in their order")
	}
}

func BenchmarkFold(b *testing.B) {
	random, games := rand.New(rand.NewPCG(32, 3)), make([]Game, 100_000)
	for i := range games {
		games[i] = Game{Date: score.Date(1 + i/30), Title: TitleID(i % 3)}
		for seat, player := range random.Perm(200)[:4] {
			placing := score.Placing{Total: score.Some(score.Total(-seat)), Place: score.Place(seat + 1)}
			games[i].Seats = append(games[i].Seats, Seat{Player: score.PlayerID(player), Side: score.Seat(seat), Placing: placing})
		}
	}
	for name, rules := range map[string]Rules{"default": {}, "best nights": {Points: []float64{4, 3, 2, 1}, Attendance: 1, Best: 10}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				table := Table{Rules: rules}
				for i := range games {
					table.Add(&games[i])
				}
			}
		})
	}
}
