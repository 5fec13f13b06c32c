package db

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// ranks is every league's standings, as the relation has them.
func (c *club) ranks() string {
	return c.rows("SELECT concat_ws(' ', league, rank, player, played, won, points, rating) FROM standings ORDER BY 1")
}

func (c *club) teachTitle(title score.Name, lowWins string) {
	c.t.Helper()
	c.must(c.Update(context.Background(), func(tx *Tx) error {
		return tx.TeachTitle(score.TitleRules{Title: title, Rules: score.HouseRules{score.RuleLowWins: lowWins}})
	}))
}

// changeSeason changes the season of the league in use, with a player at hand.
func (c *club) changeSeason(name score.Name, change func(*Tx, *league.Season, score.Player)) error {
	return c.withPlayers(func(tx *Tx, players []score.Player) error {
		l, err := tx.League("")
		if err != nil {
			return err
		}
		season, err := tx.Season(l.ID)
		if err != nil {
			return err
		}
		change(tx, &season, players[0])
		return tx.SaveSeason(l.ID, season)
	}, name)
}

func adjusting(points float64) func(*Tx, *league.Season, score.Player) {
	return func(_ *Tx, s *league.Season, p score.Player) {
		s.Adjustments = append(s.Adjustments, league.Adjustment{UID: score.UID(uuid.NewString()), Player: p, Date: 20270102, Points: points, Reason: "late"})
	}
}

func (c *club) adjust(name score.Name, points float64) {
	c.must(c.changeSeason(name, adjusting(points)))
}

func countingBest(nights int) func(*Tx, *league.Season, score.Player) {
	return func(tx *Tx, s *league.Season, _ score.Player) { s.Rules.Best, s.Ruled = nights, tx.Now }
}

func crowning(tx *Tx, s *league.Season, p score.Player) {
	s.Champions, s.Closed = []score.Player{p}, tx.Now
}

func deletingAnAdjustment(_ *Tx, s *league.Season, _ score.Player) {
	if len(s.Adjustments) > 0 {
		s.Adjustments[0].Deleted = true
	}
}

func TestSettingsTravelMergeAndAreTakenBack(t *testing.T) {
	a, b := newClub(t), newClub(t)
	a.result("Ann=1 Bob=2 Gus=3")
	a.must(a.addPlayer("Gus", true))
	a.must(a.addPlayer("Newt", false))
	a.adjust("Ann", -2)
	a.teachTitle("Skat", "true")
	a.must(a.changeSeason("Ann", countingBest(3)))
	b.fetch(a, "1 added")
	want(t, "in an empty file", b.export("json", 0), a.export("json", 0))

	b.now = a.now.AddDate(0, 0, 1)
	b.adjust("Newt", 5)
	b.teachTitle("Skat", "false")
	b.must(b.addPlayer("Gus", false))
	b.must(b.addPlayer("Zed", true))
	for _, change := range []func(*Tx, *league.Season, score.Player){countingBest(4), crowning, deletingAnAdjustment} {
		b.must(b.changeSeason("Bob", change))
	}
	before := a.export("json", 0)
	wantNotes(t, b.fetch(a, "1 present"), "keeps its rules", "player add Gus --guest")
	wantNotes(t, a.fetch(b, "1 present"), "the file's rules", "champions", "2 adjustments", "Skat", "Gus is a member in the file")
	a.fetch(b, "1 present")
	a.wantUndone("{theirs.json 0 0 []}")
	want(t, "taken back", a.export("json", 0), before)

	a.fetch(b, "1 present")
	a.must(a.addPlayer("Gus", false))
	want(t, "merged", a.export("json", 0), b.export("json", 0))
	b.wantUndone("{theirs.json 1 0 []}")
}

// clubChanges are a gremlin's changes, and those to results and to a league's own rules.
func (g *gremlin) clubChanges() map[string]func() error {
	changes := g.changes()
	changes["season"] = func() error {
		return g.changeSeason(g.player(), pick(g, adjusting(1.5), countingBest(1+g.IntN(2)), crowning, deletingAnAdjustment))
	}
	changes["amend a result"] = func() error {
		return g.onGame(func(tx *Tx, game *score.Game) error {
			if game.Setup.Result == nil {
				return score.Illegal("The game has hands.")
			}
			return corrected(g.hand(g.players()))(tx, game)
		})
	}
	return changes
}

func TestTwoMachinesAgreeOrSayWhy(t *testing.T) {
	seeds, agreed := uint64(16), 0
	if testing.Short() {
		seeds = 4
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			a, b := &gremlin{club: newClub(t), Rand: random}, &gremlin{club: newClub(t), Rand: random}
			a.other, b.other = b, a
			a.tamper("PRAGMA synchronous = OFF")
			b.tamper("PRAGMA synchronous = OFF")
			kinds := append(slices.Sorted(maps.Keys(a.clubChanges())), "result", "result", "start")
			for range 6 {
				var done []string
				for range 8 {
					g, kind := pick(a, a, b), pick(a, kinds...)
					g.now = g.other.now
					if err := g.clubChanges()[kind](); err != nil && !is[*score.Refusal](err) {
						t.Fatalf("%s: %v", kind, err)
					}
					g.other.now, done = g.now, append(done, kind)
				}
				if exchangeExports(a.club, b.club) {
					agreed++
				}
				if t.Failed() {
					t.Fatal("after", done)
				}
			}
		})
	}
	// A receipt that always had something to say would pass all the rest.
	if exchanges := 6 * int(seeds); agreed < exchanges/6 {
		t.Errorf("only %d of %d exchanges had no difference to name", agreed, exchanges)
	}
}

// exchangeExports has each machine import the other's export, and reports whether
// neither receipt named a difference, in which case the two must agree.
func exchangeExports(a, b *club) (agreed bool) {
	files, agreed := map[*club]string{a: b.export("json", 0), b: a.export("json", 0)}, true
	for _, c := range []*club{a, b} {
		receipt, err := c.load("theirs.json", files[c])
		c.must(err)
		agreed = agreed && len(receipt.Differences) == 0 && !strings.Contains(fmt.Sprint(receipt.Notes), " here")
		before := c.export("json", 0)
		c.must(errorOf(c.load("theirs.json", files[c])))
		want(c.t, "after importing it again", c.export("json", 0), before)
		c.wantSound()
	}
	if agreed {
		want(a.t, "standings", a.ranks(), b.ranks())
	}
	return agreed
}
