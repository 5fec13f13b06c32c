package league

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
)

// partners puts the players of each level of a finishing order on one side.
func partners(g *Game) *Game {
	place := score.Place(0)
	for i := range g.Seats {
		if i == 0 || g.Seats[i].Place == score.Place(i+1) {
			place++
		}
		g.Seats[i].Side, g.Seats[i].Place = score.Seat(place), place
	}
	return g
}

func points(standings []Standing) string {
	var all []string
	for _, s := range standings {
		all = append(all, fmt.Sprintf("%c%v", s.Player, s.Points))
	}
	return strings.Join(all, " ")
}

func TestPointsUnderRules(t *testing.T) {
	byPlace := []float64{5, 3, 2}
	nights := []*Game{game(1, "A B"), game(1, "A B"), game(2, "B A"), game(3, "A B"), game(4, "B A"), game(4, "B A"), game(4, "B A")}
	for name, c := range map[string]struct {
		rules Rules
		games []*Game
		want  string
	}{
		"nothing beyond the list":     {Rules{Points: byPlace}, []*Game{game(1, "A B C D -E")}, "A5 B3 C2 D0"},
		"level places share":          {Rules{Points: byPlace}, []*Game{game(1, "A BCD")}, "A5 B1.666667 C1.666667 D1.666667"},
		"thirds add up":               {Rules{Points: []float64{1}}, []*Game{game(1, "ABC"), game(1, "ABC"), game(1, "ABC")}, "A1 B1 C1"},
		"partners get it whole":       {Rules{Points: byPlace}, []*Game{partners(game(1, "AB CD E"))}, "A5 B5 C3 D3 E2"},
		"partners are no opponents":   {Rules{}, []*Game{partners(game(1, "AB CD E"))}, "A3 B3 C1 D1 E0"},
		"attendance is once a night":  {Rules{Attendance: 0.5}, nights, "B6 A5"},
		"the best two nights":         {Rules{Best: 2}, nights, "B4 A3"},
		"attendance is dropped too":   {Rules{Best: 1, Attendance: 10}, nights, "B13 A12"},
		"a bad night fills its place": {Rules{Best: 3, Points: []float64{1, -2}}, nights, "B2 A1"},
	} {
		table := Table{Rules: c.rules}
		for _, g := range c.games {
			table.Add(g)
		}
		if got := points(table.Rank(Ranking{}, nil, everyone)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestPartnersAreNotRivals(t *testing.T) {
	career, table := follow(partners(game(1, "AB CD")))
	if line := table.Line(ann); line.Rating != 1016 || line.Average() != 1 || career.Rivals[bob] != nil || *career.Rivals[cy] != (Rivalry{Won: 1}) {
		t.Errorf("the line is %+v, and the rivals %v", line, career.Rivals)
	}
}

func TestAdjustments(t *testing.T) {
	table := fold("A B C")
	table.Add(game(2, "A B C"))
	adjust := func(player score.PlayerID, day score.Date, points float64) Adjustment {
		return Adjustment{Player: score.Player{ID: player}, Date: 20270100 + day, Points: points}
	}
	standings := table.Rank(Ranking{}, []Adjustment{adjust(cy, 1, 3), adjust(bob, 2, 3), adjust('D', 2, -1)}, everyone)
	var moves []int
	for _, s := range standings {
		moves = append(moves, s.Moved())
	}
	if got := points(standings); got != "B5 A4 C3 D-1" || !slices.Equal(moves, []int{2, 0, -2, 0}) || table.Line(bob).Points != 2 {
		t.Errorf("got %s, with moves of %v", got, moves)
	}
}

func TestADiaryDropsTheWorstNights(t *testing.T) {
	table, diary := Table{Rules: Rules{Best: 2}}, Diary{Player: ann}
	for _, g := range []*Game{game(1, "A B"), game(2, "B C"), game(3, "B A"), game(3, "A B"), game(4, "A B C")} {
		table.Add(g)
		diary.Add(g, &table)
	}
	want := []Night{{20270101, 1, 1, 1, false}, {20270103, 2, 1, 1, true}, {20270104, 1, 1, 2, false}}
	if got := diary.Nights(table.Rules); !slices.Equal(got, want) {
		t.Errorf("the nights are %v", got)
	}
}

func TestBadRulesAreRefused(t *testing.T) {
	for _, rules := range []Rules{
		{Points: []float64{math.NaN()}}, {Points: make([]float64, 501)}, {Attendance: math.Inf(1)}, {Attendance: -1}, {Best: -1}, {MinGames: -1},
		{Rank: []Order{"luck"}}, {Rank: []Order{ByWins, ByWins}},
	} {
		if (Season{Rules: rules}).Check() == nil {
			t.Errorf("%+v is accepted", rules)
		}
	}
	for _, text := range []string{"", "x", "NaN", "inf", "1e3", "0x10", "1_0", "1000000000", "--2"} {
		if points, err := ParsePoints(text); err == nil {
			t.Errorf("%q is %v points", text, points)
		}
	}
}
