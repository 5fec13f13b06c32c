package db

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

// A club is a store under test, worked in the players' own notation.
type club struct {
	*Store
	t testing.TB
	// now moves on by a second with each transaction.
	now time.Time
}

func newClub(t testing.TB) *club { return clubAt(t, filepath.Join(t.TempDir(), "colorama.db")) }

// clubAt has a short lag, so that a few games have a checkpoint.
func clubAt(t testing.TB, path string) *club {
	c := &club{t: t, now: time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)}
	c.Store = Open(path, func() time.Time {
		c.now = c.now.Add(time.Second)
		return c.now
	})
	c.lag = 1
	t.Cleanup(func() { c.must(c.Close()) })
	return c
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// read runs a query that must succeed.
func read[T any](c *club, query func(*Tx) (T, error)) (value T) {
	c.t.Helper()
	c.must(c.View(context.Background(), func(tx *Tx) (err error) {
		value, err = query(tx)
		return err
	}))
	return value
}

func want[T comparable](t testing.TB, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, expected)
	}
}

// wantRefusal checks for a refusal, or a failure that has been explained.
func wantRefusal(t testing.TB, err error, words string) {
	t.Helper()
	if !is[*score.Refusal](err) && !is[*score.Failure](err) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

// tamper runs SQL behind the store's back.
func (c *club) tamper(statement string) {
	c.t.Helper()
	ctx := context.Background()
	c.must(c.create(ctx))
	_, err := c.conn.ExecContext(ctx, statement)
	c.must(err)
	c.wrote()
}

func (c *club) bytes() []byte {
	c.t.Helper()
	data, err := os.ReadFile(c.path)
	c.must(err)
	return data
}

// begin starts a game in the league in use, and plays entries.
func (c *club) begin(setup score.Setup, players []string, entries ...string) (id score.GameID, err error) {
	err = c.Update(context.Background(), func(tx *Tx) (err error) {
		catalog, err := tx.Catalog()
		if err != nil {
			return err
		}
		if setup.League, err = tx.League(""); err != nil {
			return err
		}
		roster := make(score.Roster, len(players))
		for seat, name := range players {
			if roster[seat], err = tx.Enrol(score.Name(name)); err != nil {
				return err
			}
		}
		setup.Date = cmp.Or(setup.Date, score.DateOf(tx.Now))
		g, err := score.Start(catalog, setup, roster)
		if err == nil {
			err = add(entries...)(tx, g)
		}
		if err != nil {
			return err
		}
		err = tx.Save(g, true)
		id = g.ID
		return err
	})
	return id, err
}

// start takes a line such as "pad Ann Bob".
func (c *club) start(line string, entries ...string) score.GameID {
	c.t.Helper()
	words := strings.Fields(line)
	id, err := c.begin(score.Setup{Game: score.Name(words[0])}, words[1:], entries...)
	c.must(err)
	return id
}

// result logs a game of Colorama for each line such as "Ann=200 Bob=90".
func (c *club) result(lines ...string) (id score.GameID) {
	c.t.Helper()
	for _, line := range lines {
		setup, players := resultOf(line)
		var err error
		id, err = c.begin(setup, players)
		c.must(err)
	}
	return id
}

func resultOf(line string) (setup score.Setup, players []string) {
	setup.Result = &score.Result{Title: "colorama"}
	for _, word := range strings.Fields(line) {
		name, number, _ := strings.Cut(word, "=")
		total, err := exchange.ParseScore(number)
		players = append(players, name)
		setup.Result.Placings = append(setup.Result.Placings, score.Placing{Total: score.Maybe[score.Total]{Value: total, Known: err == nil}})
	}
	setup.Result.Rank()
	return setup, players
}

// An action is something done to a game.
type action func(*Tx, *score.Game) error

func add(entries ...string) action {
	return func(tx *Tx, g *score.Game) error {
		for _, entry := range entries {
			if err := g.Add([]string{entry}, tx.Enrol); err != nil {
				return err
			}
		}
		return nil
	}
}

func amend(n, entry string) action {
	return func(tx *Tx, g *score.Game) error {
		index, err := g.Find(n)
		if err != nil {
			return err
		}
		return g.Amend(index, []string{entry}, tx.Enrol)
	}
}

func moveTo(name score.Name) action {
	return func(tx *Tx, g *score.Game) error {
		l, err := tx.League(name)
		if err != nil {
			return err
		}
		return g.Edit(score.Edit{League: l})
	}
}

func backdate(date score.Date) action {
	return func(_ *Tx, g *score.Game) error { return g.Edit(score.Edit{Date: date}) }
}

func void(_ *Tx, g *score.Game) error    { return g.Edit(score.Edit{Void: score.Some(true)}) }
func restore(_ *Tx, g *score.Game) error { return g.Edit(score.Edit{Void: score.Some(false)}) }
func end(_ *Tx, g *score.Game) error     { return g.End() }
func undo(_ *Tx, g *score.Game) error    { _, err := g.Undo(); return err }
func redo(_ *Tx, g *score.Game) error    { _, err := g.Redo(); return err }

func (c *club) try(id score.GameID, attention bool, act action) error {
	return c.Update(context.Background(), func(tx *Tx) error {
		g, err := tx.Game(id)
		if err == nil {
			err = act(tx, g)
		}
		if err != nil {
			return err
		}
		return tx.Save(g, attention)
	})
}

// do makes each action a command of its own.
func (c *club) do(id score.GameID, actions ...action) {
	c.t.Helper()
	for _, act := range actions {
		c.must(c.try(id, false, act))
	}
}

// withPlayers looks names up for a command about players.
func (c *club) withPlayers(command func(*Tx, []score.Player) error, names ...score.Name) error {
	return c.Update(context.Background(), func(tx *Tx) error {
		var players []score.Player
		for _, name := range names {
			member, err := tx.Player(name)
			if err != nil {
				return err
			}
			players = append(players, member.Player)
		}
		return command(tx, players)
	})
}

func (c *club) rename(from, to score.Name) error {
	return c.withPlayers(func(tx *Tx, p []score.Player) error { return tx.RenamePlayer(p[0], to) }, from)
}

func (c *club) merge(from, into score.Name) error {
	return c.withPlayers(func(tx *Tx, p []score.Player) error { return tx.Merge(p[0], p[1]) }, from, into)
}

func (c *club) retire(name score.Name) error {
	return c.withPlayers(func(tx *Tx, p []score.Player) error { return tx.Retire(p[0]) }, name)
}

func (c *club) withLeague(name score.Name, command func(*Tx, score.League) error) error {
	return c.Update(context.Background(), func(tx *Tx) error {
		l, err := tx.League(name)
		if err != nil {
			return err
		}
		return command(tx, l)
	})
}

func (c *club) newLeague(name score.Name) error {
	return c.Update(context.Background(), func(tx *Tx) error { _, err := tx.NewLeague(name); return err })
}

func (c *club) use(name score.Name) error { return c.withLeague(name, (*Tx).Use) }

func (c *club) renameLeague(from, to score.Name) error {
	return c.withLeague(from, func(tx *Tx, l score.League) error { return tx.RenameLeague(l, to) })
}

func (c *club) league(name score.Name) score.League {
	c.t.Helper()
	return read(c, func(tx *Tx) (score.League, error) { return tx.League(name) })
}

func (c *club) teach(pair string, card colorama.Card) {
	c.t.Helper()
	c.must(c.Update(context.Background(), func(tx *Tx) error {
		deck, err := tx.Deck()
		if err == nil {
			err = teach(&deck, pair, card)
		}
		if err != nil {
			return err
		}
		return tx.SaveDeck(deck)
	}))
}

// season plays one of everything.
func (c *club) season() {
	c.t.Helper()
	c.teach("green/white", 3)
	id := c.start("colorama Ann Bob Cy", "Ann 8+9 green/white-4-5 1+16 out Bob 10+7 left 5 Cy left 6",
		"Ann laid 4 left 3 Bob 9 9 9 16 1 left 2 Cy whiteout left 4", "Ann=100 Bob=20 Cy=5")
	c.do(id, undo, add("Dee joins at 40", "Ann=170 Bob=10 Cy=0 Dee=-5"), amend("2", "Bob left 4"))
	c.do(c.start("fundex Ann Bob Cy", "Bob buys 2y Cy pass 2 Bob QH KH Cy 7S-8S-9S Ann pass Bob out Ann left 4 Cy left 2"), end)
	c.start("sorter Ann Robert", "Ann red Robert blue Ann rainbow red", "Robert wins")
	c.start("runner Cy Dee", "Cy 3 Dee 5")
	c.do(c.start("pad Ann Bob", "Ann 12 Bob -20"), end, void)
	c.do(c.start("pad Ann Gus"), undo)
	c.result("Ann=200 Cy=200 Eve=90.5")
	c.wantImport("old.csv", "date,game,player,score,place\n2026-05-01,Hearts,Zoë,,1\n2026-05-01,Hearts,Ann,0,2\n", "1 added")
	c.must(c.newLeague("Club"))
	c.do(c.result("Bob=10 Dee=30"), moveTo("club"), backdate(20261224))
	c.must(c.merge("Robert", "Bob"))
	c.must(c.rename("Cy", "Cyril"))
	c.must(c.retire("Eve"))
}
