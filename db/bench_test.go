package db

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// longHistory is a CSV file of games of four players from a pool, over twenty years.
func longHistory(games, pool int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var csv strings.Builder
	csv.WriteString("match,date,player,score\n")
	for game := range games {
		date := time.Date(2007, 1, 1+game*7305/games, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		player := random.IntN(pool)
		for range 4 {
			player = (player + 1 + random.IntN(pool/4)) % pool
			fmt.Fprintf(&csv, "%d,%s,P%d,%d\n", game+1, date, player, 5*random.IntN(50))
		}
	}
	return csv.String()
}

// benchClub has the usual lag, and some history.
func benchClub(b *testing.B, games, pool int) *club {
	c := newClub(b)
	c.lag = Open(c.path, nil).lag
	if games > 0 {
		_, err := c.load("history.csv", longHistory(games, pool))
		c.must(err)
	}
	return c
}

// bench times a command as a process runs it: on a connection of its own.
func (c *club) bench(b *testing.B, name string, command func()) {
	b.Run(name, func(b *testing.B) {
		parent := c.t
		defer func() { c.t = parent }()
		c.t = b
		for b.Loop() {
			c.must(c.Close())
			command()
		}
	})
}

// hand does what scoring does: find the game, add to it, and compare the standings if it ends.
func hand(entry string) func(*Tx) error {
	return func(tx *Tx) error {
		l, err := tx.League("")
		if err != nil {
			return err
		}
		focus, err := tx.Focus(l)
		if err != nil {
			return err
		}
		g, err := tx.Game(focus.Current.Value.ID)
		if err != nil {
			return err
		}
		if g.Over() {
			err = undo(tx, g)
		} else {
			err = add(entry)(tx, g)
		}
		if err == nil && g.Over() {
			_, err = tx.Standings(Filter{League: l.ID})
		}
		if err == nil {
			err = tx.Save(g, true)
		}
		if err == nil && g.Over() {
			if _, err = tx.Standings(Filter{League: l.ID}); err == nil {
				_, err = tx.Names()
			}
		}
		return err
	}
}

func BenchmarkLeague(b *testing.B) {
	for _, size := range []struct{ games, pool int }{{0, 40}, {100_000, 40}, {100_000, 5000}} {
		b.Run(fmt.Sprintf("%d games of %d players", size.games, size.pool), func(b *testing.B) {
			c := benchClub(b, size.games, size.pool)
			c.start("colorama P1 P2 P3 P4")
			c.bench(b, "finish and undo", func() {
				c.must(c.Update(context.Background(), hand("P1=200 P2=0 P3=5 P4=10")))
				c.must(c.Update(context.Background(), hand("")))
			})
			if size.games > 0 {
				benchReading(b, c)
				benchRewriting(b, c)
			}
		})
	}
}

func benchReading(b *testing.B, c *club) {
	home := Filter{League: 1}
	c.bench(b, "standings", func() { c.table(home) })
	c.bench(b, "standings of a year", func() { c.table(Filter{League: 1, Since: 20200101, Until: 20201231}) })
	c.bench(b, "standings of all leagues", func() { c.table(Filter{}) })
	c.bench(b, "stats", func() {
		read(c, func(tx *Tx) (*league.Table, error) {
			player, err := tx.Player("P1")
			if err != nil {
				return nil, err
			}
			return tx.Fold(home, league.NewCareer(player.ID).Add)
		})
	})
	c.bench(b, "history", func() {
		c.must(c.View(context.Background(), func(tx *Tx) error {
			n := 0
			return tx.Latest(home, func(*league.Game) bool { n++; return n < 20 })
		}))
	})
	c.bench(b, "export csv", func() { c.export("csv", 0) })
	c.bench(b, "export json", func() { c.export("json", 0) })
	c.bench(b, "verify", c.wantSound)
}

func benchRewriting(b *testing.B, c *club) {
	c.bench(b, "void the oldest game and undo", func() { c.do(1, void, undo) })
	heir, n := score.Name("P0"), 0
	c.bench(b, "merge", func() {
		n++
		next := score.Name(fmt.Sprint("Heir", n))
		c.result(string(next) + "=1 P1=2")
		c.must(c.merge(heir, next))
		heir = next
	})
	c.bench(b, "import undo", func() {
		_, err := c.UndoImport(context.Background(), true)
		c.must(err)
	})
}

func BenchmarkImport(b *testing.B) {
	files := map[string]string{"csv": longHistory(100_000, 40), "json": benchClub(b, 100_000, 40).export("json", 0)}
	for _, format := range []string{"csv", "json"} {
		var c *club
		load := func(b *testing.B) {
			if _, err := c.load("history."+format, files[format]); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(format, func(each *testing.B) {
			for each.Loop() {
				c = benchClub(b, 0, 0)
				load(each)
			}
		})
		b.Run(format+" again", func(each *testing.B) {
			c = benchClub(b, 0, 0)
			load(each)
			for each.Loop() {
				load(each)
			}
		})
	}
}
