// Package cmd is the command line. A command reads its words, calls the store
// once, and prints a view; the rules of the games are all elsewhere.
package cmd

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/prompt"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

// Main runs a command line, and returns its exit status.
func Main(args []string) int {
	// A closed pipe is then an error like any other, and can be explained.
	signal.Ignore(syscall.SIGPIPE)
	cobra.EnableCaseInsensitive, cobra.EnableCommandSorting = true, false
	s := new(session)
	status := newApp(s).run(args)
	if err := s.close(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return statusUnclear
	}
	return status
}

// A session is what lasts as long as the process, in which table runs many lines.
type session struct {
	stores   map[string]*db.Store
	terminal prompt.Terminal
	// table is set while table is running.
	table  *seat
	glance glance
	// muted is set once standard output has failed.
	muted bool
}

func (s *session) close() error {
	err := s.terminal.Close()
	for _, store := range s.stores {
		err = errors.Join(err, store.Close())
	}
	return err
}

// An app is one command line. Each has commands of its own, since cobra's flags
// keep their values from one run to the next.
type app struct {
	*session
	settings
	root *cobra.Command
	// kinds are the games on offer, without what the owner has taught of the deck.
	kinds score.Catalog
	// dryRun makes writing keep nothing, and wrote is set once it has been tried.
	dryRun, wrote bool
	// answered is set when a failing status is the answer, and no fault of the words.
	answered bool
}

func newApp(s *session) *app {
	a := &app{session: s, kinds: games.All(colorama.Deck{})}
	a.root = a.newRoot()
	return a
}

func (a *app) store() *db.Store {
	if a.stores == nil {
		a.stores = map[string]*db.Store{}
	}
	if a.stores[a.db] == nil {
		a.stores[a.db] = db.Open(a.db, time.Now)
	}
	return a.stores[a.db]
}

// A visit is one transaction in the league in use.
type visit struct {
	*db.Tx
	app    *app
	league score.League
}

func (a *app) visiting(fn func(visit) error) func(*db.Tx) error {
	return func(tx *db.Tx) error {
		league, err := tx.League(a.league)
		if err != nil {
			return err
		}
		return fn(visit{tx, a, league})
	}
}

// read runs fn in a transaction that only reads. Nothing is printed in one: a
// slow reader of the output would hold up whoever is scoring.
func read[T any](a *app, fn func(visit) (T, error)) (result T, err error) {
	err = a.store().View(a.visiting(func(v visit) (err error) {
		result, err = fn(v)
		return err
	}))
	return result, err
}

// write runs fn in a transaction that writes. It may run more than once.
func (a *app) write(fn func(visit) error) error { return a.update(a.visiting(fn)) }

// update is write for a command that needs no league.
func (a *app) update(fn func(*db.Tx) error) error {
	if a.wrote = true; a.dryRun {
		return a.store().Rehearse(fn)
	}
	return a.store().Update(fn)
}

func (a *app) addDryRunFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, "show what would happen, and store nothing")
}

func (v visit) today() score.Date { return score.DateOf(v.Now) }
