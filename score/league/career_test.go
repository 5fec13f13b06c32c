package league

import (
	"reflect"
	"slices"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
	"github.com/colorama/colorama/score/games/pad"
)

func follow(games ...*Game) (*Career, *Table) {
	career, table := NewCareer(ann), new(Table)
	for _, g := range games {
		table.Add(g)
		career.Add(g, table)
	}
	return career, table
}

func TestFormStreaksAndRivals(t *testing.T) {
	var games []*Game
	for _, order := range []string{"A B", "AB C", "B C", "B C -A", "A C -B", "B C A", "B A", "B A", "B A", "B A", "B A", "C A", "A B"} {
		games = append(games, game(1, order))
	}
	career, table := follow(games...)
	if want := []score.Place{1, 1, 3, 2, 2, 2, 2, 2, 2, 1}; !slices.Equal(career.Form, want) {
		t.Errorf("the form is %v", career.Form)
	}
	if streak := table.Line(ann).Streak; career.LongestStreak != 3 || streak != 1 {
		t.Errorf("the streak is %d, and the longest %d", streak, career.LongestStreak)
	}
	if want := (map[score.PlayerID]*Rivalry{bob: {2, 1, 6}, cy: {2, 0, 2}}); !reflect.DeepEqual(career.Rivals, want) {
		t.Errorf("the rivalries are %v and %v", career.Rivals[bob], career.Rivals[cy])
	}
	if _, then := follow(games[:5]...); career.PeakRating != then.Line(ann).Rating {
		t.Errorf("the peak rating is %v", career.PeakRating)
	}
}

func TestBestScores(t *testing.T) {
	const hearts TitleID = 7
	played := func(id score.GameID, entries ...string) *Game {
		g := gametest.Start(t, pad.Kind(), score.HouseRules{"low-wins": "true"}, "Ann Bob", entries...)
		summary := Summarise(g.Game, hearts)
		summary.ID, summary.Seats[0].Player, summary.Seats[1].Player = id, ann, bob
		summary.Seats[0].Tallies = []score.Tally{{Name: "moons", Count: 2}}
		return &summary
	}
	blank := game(2, "B A")
	blank.Title, blank.LowWins = hearts, true
	career, table := follow(
		played(1, "Ann 2 Bob 5", "Ann skips Bob 5", "Ann 20 Bob 5"), played(2, "Ann 9 Bob 10"), blank, game(2, "A B"))

	feat := func(total score.Total, game score.GameID) score.Maybe[Feat] {
		return score.Some(Feat{total, game, 20270102})
	}
	want := TitleRecord{Played: 3, Won: 1, Scored: 2, Sum: 31, Games: Extremes{feat(9, 2), feat(22, 1)}, Hands: Extremes{feat(2, 1), feat(9, 2)}}
	if got := *career.Titles[hearts]; got != want {
		t.Errorf("the record is %+v", got)
	}
	if totals := table.Line(ann).Totals; !slices.Equal(totals, []TitleTotal{{hearts, 31}}) {
		t.Errorf("the totals are %v", totals)
	}
	if !slices.Equal(career.Tallies, []score.Tally{{Name: "moons", Count: 4}}) {
		t.Errorf("the tallies are %v", career.Tallies)
	}
}

func TestATrendIsEvenAndBounded(t *testing.T) {
	var table Table
	trend, ratings := Trend{Players: []score.PlayerID{ann}}, []Rating{FirstRating}
	for games, stride := 1, 1; games <= 5*maxSamples; games++ {
		table.Add(game(1, "A B"))
		trend.Add(&table)
		ratings = append(ratings, table.Line(ann).Rating)
		if games == maxSamples*stride {
			stride *= 2
		}
		samples := trend.Samples()
		if len(samples) > maxSamples+1 || len(samples) != (games+stride-1)/stride+1 {
			t.Fatalf("%d games give %d samples", games, len(samples))
		}
		for i, sample := range samples {
			if want := ratings[min(i*stride, games)]; sample.Games != min(i*stride, games) || sample.Ratings[0].Known != (i > 0) || i > 0 && sample.Ratings[0].Value != want {
				t.Fatalf("sample %d of %d games is %v, want %v", i, games, sample.Ratings, want)
			}
		}
	}
}
