package db

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A gremlin makes random changes to a club, many of which are refused.
type gremlin struct {
	*club
	*rand.Rand
	// other is a second machine, and sheet a file that grows between imports.
	other *gremlin
	sheet []string
}

func pick[T any](g *gremlin, items ...T) T { return items[g.IntN(len(items))] }

func (g *gremlin) player() score.Name { return score.Name(fmt.Sprint("P", g.IntN(12))) }
func (g *gremlin) season() score.Name { return pick[score.Name](g, "home", "home", "club", "cup") }
func (g *gremlin) date() score.Date   { return pick[score.Date](g, 20261230, 20261231, 20270102) }

func (g *gremlin) players() (names []string) {
	for _, n := range g.Perm(12)[:2+g.IntN(2)] {
		names = append(names, fmt.Sprint("P", n))
	}
	if len(names) == 3 && g.IntN(2) == 0 {
		return []string{names[0] + score.Plus + names[1], names[2]}
	}
	return names
}

// hand gives everyone points, often enough to finish or to tie.
func (g *gremlin) hand(names []string) string {
	var words []string
	for _, name := range names {
		words = append(words, fmt.Sprint(name, "=", pick(g, -20, 0, 100, 200, 250)))
	}
	return strings.Join(words, " ")
}

func (g *gremlin) handFor(game *score.Game) string {
	var names []string
	for _, name := range game.Players.Names(game.Sheet.Playing()) {
		names = append(names, string(name))
	}
	return g.hand(names)
}

// onGame acts on any game, but most often on a late one.
func (g *gremlin) onGame(act action) error {
	last := int(read(g.club, (*Tx).lastGame))
	return g.try(score.GameID(last-g.IntN(pick(g, 2, last+1))), true, func(tx *Tx, game *score.Game) error {
		if game.Status() == score.Hidden {
			act = redo
		}
		return act(tx, game)
	})
}

func (g *gremlin) importSheet() error {
	row := fmt.Sprint(g.season(), ",", g.date(), ",", g.IntN(3), ".5,", g.IntN(3), ",", pick(g, "", "1"))
	if at := g.IntN(len(g.sheet) + 1); at < len(g.sheet) && g.IntN(4) == 0 {
		g.sheet[at] = row
	} else {
		g.sheet = slices.Insert(g.sheet, at, row)
	}
	return g.importFile("a.csv", "league,date,P0,P1,P2\n"+strings.Join(g.sheet, "\n"))
}

func (g *gremlin) importFile(name, data string) error {
	_, err := g.load(name, data, func(in *Import) { in.Choice = Choice(g.IntN(3)) })
	return err
}

func (g *gremlin) changes() map[string]func() error {
	play := func(tx *Tx, game *score.Game) error { return add(g.handFor(game))(tx, game) }
	correct := func(tx *Tx, game *score.Game) error { return amend("1", g.handFor(game))(tx, game) }
	return map[string]func() error{
		"result": func() error { _, err := g.begin(resultOf(g.hand(g.players()))); return err },
		"start": func() error {
			names := g.players()
			_, err := g.begin(score.Setup{Game: "colorama", Date: g.date()}, names, g.hand(names))
			return err
		},
		"score": func() error { return g.onGame(play) },
		"join or leave": func() error {
			id, err := g.begin(score.Setup{Game: "pad"}, []string{"P0", "P1", "P2"}, g.hand([]string{"P0", "P1", "P2"}))
			if err != nil {
				return err
			}
			return g.try(id, true, add(pick(g, string(g.player())+" joins", "P1 leaves", "P2 resigns")))
		},
		"end":      func() error { return g.onGame(end) },
		"amend":    func() error { return g.onGame(correct) },
		"undo":     func() error { return g.onGame(undo) },
		"redo":     func() error { return cmp.Or(g.onGame(undo), g.onGame(redo)) },
		"void":     func() error { return g.onGame(pick[action](g, void, restore)) },
		"backdate": func() error { return g.onGame(backdate(g.date())) },
		"move":     func() error { return g.onGame(moveTo(g.season())) },
		"player": func() error {
			return pick(g, g.merge, g.rename, func(name, _ score.Name) error { return g.retire(name) })(g.player(), g.player())
		},
		"unmerge": func() error {
			from, into := g.player(), g.player()
			if err := g.merge(from, into); err != nil && g.IntN(2) == 0 {
				return err
			}
			return g.unmerge(from)
		},
		"add a player": func() error { return g.addPlayer(g.player(), g.IntN(2) == 0) },
		"league": func() error {
			return pick(g, g.use, g.newLeague, func(name score.Name) error { return g.renameLeague(name, g.season()) })(g.season())
		},
		"import a sheet": g.importSheet,
		"import theirs":  func() error { return g.importFile("theirs.json", g.other.export("json", 0)) },
		"import undo":    func() error { _, err := g.undoImport(); return err },
	}
}

func TestStoredStandingsAlwaysEqualAReplay(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes hundreds of changes, and verifies after each")
	}
	done := map[string]int{}
	var kinds []string
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			a, b := &gremlin{club: newClub(t), Rand: random}, &gremlin{club: newClub(t), Rand: random}
			a.other, b.other = b, a
			a.tamper("PRAGMA synchronous = OFF")
			b.tamper("PRAGMA synchronous = OFF")
			kinds = slices.Sorted(maps.Keys(a.changes()))
			for step := range 150 {
				g, kind := pick(a, a, a, b), pick(a, kinds...)
				err := g.changes()[kind]()
				if refusal, ok := errors.AsType[*score.Refusal](err); err == nil {
					done[kind]++
				} else if !ok || refusal.Cause != nil {
					t.Fatalf("step %d, %s: %v", step, kind, err)
				}
				g.must(g.View(context.Background(), g.agreesWithReplay))
				if g.wantSound(); t.Failed() {
					t.Fatalf("after step %d, %s", step, kind)
				}
			}
			fresh := newClub(t)
			fresh.must(errorOf(fresh.load("a.json", a.export("json", 0))))
			want(t, "in an empty file", fresh.everything(), a.everything())
		})
	}
	for _, kind := range kinds {
		if done[kind] == 0 {
			t.Errorf("%s was always refused", kind)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

// agreesWithReplay compares each league's standings with figures worked out
// from the logs alone, by the formulas as the manual gives them.
func (g *gremlin) agreesWithReplay(tx *Tx) error {
	var games []*score.Game
	for record, err := range (&exporter{Tx: tx}).logs() {
		g.must(err)
		game, err := tx.Game(record.ID)
		g.must(err)
		games = append(games, game)
	}
	slices.SortFunc(games, func(a, b *score.Game) int {
		return cmp.Or(cmp.Compare(a.Setup.Date, b.Setup.Date), a.Started.Compare(b.Started), cmp.Compare(a.UID, b.UID))
	})
	leagues, err := tx.Leagues()
	for _, l := range append(leagues, score.League{}) {
		for _, f := range []Filter{{League: l.ID}, {League: l.ID, Until: 20261231}} {
			stored, err := tx.Standings(f)
			g.must(err)
			folded, err := tx.Fold(f, func(*league.Game, *league.Table) {})
			g.must(err)
			want(g.t, "a resumed fold equals an unbroken one", reflect.DeepEqual(stored.Lines, folded.Lines), true)
			expected := figuresOf(games, f)
			want(g.t, "players", len(stored.Lines), len(expected))
			for _, line := range stored.Lines {
				got := line.Figures
				if math.Abs(float64(got.Rating-expected[line.Player].Rating)) < 1e-9 {
					got.Rating = expected[line.Player].Rating
				}
				want(g.t, fmt.Sprintf("player %d in %+v", line.Player, f), got, expected[line.Player])
			}
		}
	}
	return err
}

func figuresOf(games []*score.Game, f Filter) map[score.PlayerID]league.Figures {
	all := map[score.PlayerID]league.Figures{}
	for _, game := range games {
		if game.Status() != score.Finished || f.League != 0 && game.Setup.League.ID != f.League || f.Until != 0 && game.Setup.Date > f.Until {
			continue
		}
		type placedPlayer struct {
			id     score.PlayerID
			side   int
			before league.Figures
			score.Placing
		}
		var placed []placedPlayer
		for side, finish := range game.Finishes {
			for _, player := range finish.Side {
				if finish.Place != 0 {
					placed = append(placed, placedPlayer{player.ID, side, cmp.Or(all[player.ID], league.Figures{Rating: 1000}), finish.Placing})
				}
			}
		}
		for _, mine := range placed {
			after := mine.before
			if after.Played++; mine.Place == 1 {
				after.Won++
			}
			after.Total += mine.Total.Value // no game here is low-wins
			for _, theirs := range placed {
				if mine.side != theirs.side {
					earned := float64(1+cmp.Compare(theirs.Place, mine.Place)) / 2
					expected := 1 / (1 + math.Pow(10, float64(theirs.before.Rating-mine.before.Rating)/400))
					after.Opponents, after.Beaten, after.Points = after.Opponents+1, after.Beaten+earned, after.Points+earned
					after.Rating += league.Rating(32 * 2 / float64(len(placed)) * (earned - expected))
				}
			}
			all[mine.id] = after
		}
	}
	return all
}
