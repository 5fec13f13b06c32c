package sheet_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

var club = []score.Name{"Ann", "Bob", "Zoë", "Lee, Jo", "小明", "O'Brien", "Max", "B"}

// randomLeague is some games of two to four sides, whose scores all differ.
func randomLeague(random *rand.Rand, partners, most int) (games []exchange.Game) {
	for i := range 2 + random.IntN(12) {
		g := exchange.Game{Date: score.Date(20260513 + i/3), Label: fmt.Sprint(i + 1)}
		g.Result.Title = []score.Name{"Uno", "Golf"}[random.IntN(2)]
		g.Result.LowWins = g.Result.Title == "Golf"
		seats, totals := random.Perm(len(club) / partners)[:2+random.IntN(most-1)], random.Perm(400)
		slices.Sort(seats)
		for _, seat := range seats {
			g.Sides = append(g.Sides, club[seat*partners:][:partners])
			g.Result.Placings = append(g.Result.Placings, score.Placing{Total: score.Some(score.Total(totals[seat]-100) / 2)})
		}
		g.Result.Rank()
		games = append(games, g)
	}
	return games
}

// A layout writes one game as rows, after its date, title and label.
type layout struct {
	headings []string
	// columns and rows state the reading, where the fourth column is D.
	columns, rows string
	// suggested is set if the headings are enough.
	suggested      bool
	partners, most int
	write          func(exchange.Game) [][]string
}

func total(g exchange.Game, seat int, plus score.Total) string {
	return (g.Result.Placings[seat].Total.Value + plus).String()
}

// bySeat makes a row of each side's cells.
func bySeat(g exchange.Game, cells func(seat int) []string) (rows [][]string) {
	for seat := range g.Sides {
		rows = append(rows, cells(seat))
	}
	return rows
}

// byColumn is a row with a cell for each of the club, after some others.
func byColumn(g exchange.Game, cell func(seat int) string, first ...string) []string {
	row := make([]string, len(club))
	for seat, side := range g.Sides {
		row[slices.Index(club, side[0])] = cell(seat)
	}
	return append(first, row...)
}

func inOneRow(rows [][]string) [][]string { return [][]string{slices.Concat(rows...)} }

func layouts() map[string]layout {
	named := func(g exchange.Game) [][]string {
		return bySeat(g, func(seat int) []string { return []string{string(g.Sides[seat].Name()), total(g, seat, 0)} })
	}
	hands := func(second score.Total) func(exchange.Game) [][]string {
		return func(g exchange.Game) [][]string {
			return [][]string{byColumn(g, func(int) string { return "300" }, "1"), byColumn(g, func(seat int) string { return total(g, seat, second) }, "2")}
		}
	}
	names, pairs := score.Spelt(club), strings.Fields("player1 score1 player2 score2 player3 score3 player4 score4")
	return map[string]layout{
		"long":           {[]string{"player", "score"}, "player=D,score=E", "", true, 1, 4, named},
		"sides in cells": {[]string{"name", "points"}, "player=D,score=E", "", true, 2, 4, named},
		"a side column": {[]string{"player", "side", "score", "place"}, "player=D,side=E,score=F,place=G", "", true, 2, 3, func(g exchange.Game) (rows [][]string) {
			for partner := range 2 {
				rows = append(rows, bySeat(g, func(seat int) []string {
					return []string{string(g.Sides[seat][partner]), fmt.Sprint(seat), total(g, seat, 0), fmt.Sprint(g.Result.Placings[seat].Place)}
				})...)
			}
			return rows
		}},
		"long hands": {[]string{"hand", "player", "score"}, "hand=D,player=E,score=F", "", true, 1, 4, func(g exchange.Game) [][]string {
			return append(bySeat(g, func(seat int) []string { return []string{"1", string(g.Sides[seat][0]), "300"} }),
				bySeat(g, func(seat int) []string { return []string{"2", string(g.Sides[seat][0]), total(g, seat, -300)} })...)
		}},
		"wide": {names, "players=D:K", "", true, 1, 4, func(g exchange.Game) [][]string {
			return [][]string{byColumn(g, func(seat int) string { return total(g, seat, 0) })}
		}},
		"hands":            {append([]string{"hand"}, names...), "hand=D,players=E:L", "", true, 1, 4, hands(-300)},
		"unnumbered hands": {append([]string{"notes"}, names...), "players=E:L", "hands", true, 1, 4, hands(-300)},
		"totals":           {append([]string{"hand"}, names...), "hand=D,players=E:L", "totals", true, 1, 4, hands(0)},
		"pairs": {pairs, "player=D,score=E,player=F,score=G,player=H,score=I,player=J,score=K", "", true, 1, 4, func(g exchange.Game) [][]string {
			return inOneRow(append(named(g), make([]string, 2*(4-len(g.Sides)))))
		}},
		"partners": {strings.Fields("n s ns e w ew"), "player=D+$E,score=F,player=G+H,score=I", "", false, 2, 2, func(g exchange.Game) [][]string {
			return inOneRow(bySeat(g, func(seat int) []string { return append(score.Spelt(g.Sides[seat]), total(g, seat, 0)) }))
		}},
		"winner and loser": {[]string{"winner", "winner score", "loser", "loser score"}, "winner=D,score=E,loser=F,score=G", "", true, 1, 2, func(g exchange.Game) [][]string {
			if g.Result.Placings[0].Place == 2 {
				slices.Reverse(g.Sides)
				slices.Reverse(g.Result.Placings)
			}
			return inOneRow(named(g))
		}},
	}
}

// saved is some rows as a workbook, or as text with some separator.
func saved(t *testing.T, random *rand.Rand, rows [][]string) (name string, data []byte) {
	if random.IntN(8) == 0 {
		var cells []row
		for _, texts := range rows {
			cells = append(cells, nil)
			for _, text := range texts {
				cells[len(cells)-1] = append(cells[len(cells)-1], text)
			}
		}
		return "games.xlsx", newBook(t, cells...).bytes()
	}
	var text bytes.Buffer
	out := csv.NewWriter(&text)
	out.Comma = []rune(",;\t")[random.IntN(3)]
	if err := out.WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	return "games.csv", text.Bytes()
}

// Each check also reads the sheet again with the reading that is printed.
func TestRandomLeaguesReadBackInEveryLayout(t *testing.T) {
	for name, l := range layouts() {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(5, 6))
			for range 25 {
				games := randomLeague(random, l.partners, l.most)
				rows := [][]string{slices.Concat([]string{"date", "game", "match"}, l.headings, []string{"venue"})}
				for _, g := range games {
					for _, cells := range l.write(g) {
						rows = append(rows, slices.Concat([]string{g.Date.String(), string(g.Result.Title), g.Label}, cells, []string{"home"}))
					}
				}
				want, stated := outcome{games: spell(games)}, "--rows="+l.rows+" --columns date=A,game=$B,match=C,"+l.columns
				file, data := saved(t, random, rows)
				if want.check(t, file, data, stated); l.suggested {
					want.check(t, file, data, "--rows="+l.rows)
				}
				if !strings.Contains(l.columns, "players") {
					file, data = saved(t, random, rows[1:])
					want.check(t, file, data, stated+" --no-headings")
				}
				if t.Failed() {
					t.Fatalf("%q", rows)
				}
			}
		})
	}
}
