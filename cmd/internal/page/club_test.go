package page

import (
	"context"
	"html"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

// A club plays games into a real file, through a connection of its own.
type club struct {
	*db.Store
	t   testing.TB
	now time.Time
}

func newClub(t testing.TB) *club {
	c := &club{t: t, now: time.Date(2027, 1, 2, 20, 0, 0, 0, time.UTC)}
	c.Store = db.Open(filepath.Join(t.TempDir(), "club.db"), func() time.Time {
		c.now = c.now.Add(time.Second)
		return c.now
	})
	t.Cleanup(func() { c.must(c.Close()) })
	return c
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// reader opens the file as another process would.
func (c *club) reader() *db.Store {
	now := c.now
	store := db.Open(c.Path(), func() time.Time { return now })
	c.t.Cleanup(func() { c.must(store.Close()) })
	return store
}

func begin(tx *db.Tx, setup score.Setup, names []string) (*score.Game, error) {
	var (
		players = make(score.Roster, len(names))
		err     error
	)
	for i, name := range names {
		if players[i], err = tx.Enrol(score.Name(name)); err != nil {
			return nil, err
		}
	}
	if setup.League, err = tx.League(""); err != nil {
		return nil, err
	}
	catalog, err := tx.Catalog()
	if err != nil {
		return nil, err
	}
	setup.Date = score.DateOf(tx.Now)
	g, err := score.Start(catalog, setup, players)
	if err != nil {
		return nil, err
	}
	return g, tx.Save(g, true)
}

// start seats players, given as one line, and plays entries.
func (c *club) start(kind score.Name, rules score.HouseRules, players string, entries ...string) (id score.GameID) {
	c.t.Helper()
	c.must(c.Update(context.Background(), func(tx *db.Tx) error {
		g, err := begin(tx, score.Setup{Game: kind, Rules: rules}, gametest.Args(c.t, players))
		if err == nil {
			id = g.ID
		}
		return err
	}))
	c.play(id, entries...)
	return id
}

// play records entries in a game. It also takes "end", "undo" and "void".
func (c *club) play(id score.GameID, entries ...string) {
	c.t.Helper()
	k := keeper.Client{Store: c.Store, Game: id, Sure: true}
	commands := map[string]func(context.Context) (view.Update, error){"end": k.End, "undo": k.Undo, "void": k.Void}
	for _, entry := range entries {
		var err error
		if command, ok := commands[entry]; ok {
			_, err = command(c.t.Context())
		} else {
			_, err = k.Record(c.t.Context(), keeper.Entry{Words: gametest.Args(c.t, entry)})
		}
		c.must(err)
	}
}

// log stores results, each a list of names in finishing order.
func (c *club) log(title score.Name, results ...string) {
	c.t.Helper()
	c.must(c.Update(context.Background(), func(tx *db.Tx) error {
		for _, line := range results {
			names, result := strings.Fields(line), score.Result{Title: title}
			for i := range names {
				result.Placings = append(result.Placings, score.Placing{Place: score.Place(i + 1)})
			}
			tx.Now = tx.Now.Add(time.Microsecond)
			if _, err := begin(tx, score.Setup{Result: &result}, names); err != nil {
				return err
			}
		}
		return nil
	}))
}

func (c *club) scoreboard() view.Scoreboard {
	c.t.Helper()
	scoreboard, err := keeper.Client{Store: c.reader()}.Scoreboard(c.t.Context(), score.League{})
	c.must(err)
	return scoreboard
}

// wantGames checks which games are on the scoreboard, and their order.
func (c *club) wantGames(want ...score.GameID) {
	c.t.Helper()
	var got []score.GameID
	for _, g := range c.scoreboard().Games {
		got = append(got, g.ID)
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("the scoreboard has games %v, want %v", got, want)
	}
}

// board is the scoreboard's page as the file stands.
func (c *club) board() string {
	c.t.Helper()
	drawing, err := DrawScoreboard(c.scoreboard())
	c.must(err)
	page, err := drawing.Document()
	c.must(err)
	return string(page)
}

var (
	unseen = regexp.MustCompile(`(?s)<head>.*</head>|<script.*</script>`)
	tags   = regexp.MustCompile(`<[^>]*>`)
)

// read is the words of a page, as someone would read them out.
func read(page string) string {
	text := tags.ReplaceAllString(unseen.ReplaceAllString(page, ""), " ")
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}

// wantWords checks that a page says each phrase or, after a "!", does not.
func wantWords(t *testing.T, page string, phrases ...string) {
	t.Helper()
	text := read(page)
	for _, phrase := range phrases {
		if words, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, words) == absent {
			t.Errorf("want %q in:\n%s", phrase, text)
		}
	}
}
