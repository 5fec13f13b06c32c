// Package cmd is the command line. A command reads its words, makes one call
// to the keeper, and prints a view.
package cmd

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/prompt"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// Main runs a command line, and returns its exit status.
func Main(args []string) int {
	// A closed pipe is then an error like any other, and can be explained.
	signal.Ignore(syscall.SIGPIPE)
	cobra.EnableCaseInsensitive, cobra.EnableCommandSorting = true, false
	p := new(process)
	// Letting go of the signals would take longer than exiting does.
	ctx, _ := interruptible(context.Background())
	status := newApp(ctx, p).run(args)
	if err := p.close(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return statusUnclear
	}
	return status
}

// A process holds what outlasts a command line, since the prompt runs many.
type process struct {
	stores   map[string]*db.Store
	terminal prompt.Terminal
	// prompt is set while the prompt is open.
	prompt *keeper.Prompt
	// inherited are the flags that the prompt gives each of its lines.
	inherited []string
	jobs      jobs
	// muted is set once standard output has failed.
	muted bool
}

// atPrompt reports whether the prompt is open.
func (p *process) atPrompt() bool { return p.prompt != nil }

func (p *process) close() error {
	err := p.terminal.Close()
	for _, store := range p.stores {
		err = errors.Join(err, store.Close())
	}
	return err
}

// An app is one command line. Each has commands of its own, since cobra's flags
// keep their values from one run to the next.
type app struct {
	*process
	settings
	root *cobra.Command
	// ctx is cancelled by Ctrl-C.
	ctx context.Context
	// args are the line as it was typed.
	args []string
	// kinds are the games on offer, without what the owner has taught of the deck.
	kinds score.Catalog
	// dryRun makes writing keep nothing, and wrote is set once it has been tried.
	dryRun, wrote bool
	// yes answers every doubt.
	yes bool
}

func newApp(ctx context.Context, p *process) *app {
	a := &app{process: p, kinds: keeper.Kinds(), ctx: ctx}
	a.root = a.newRoot()
	return a
}

func (a *app) store() *db.Store {
	if a.stores == nil {
		a.stores = map[string]*db.Store{}
	}
	if a.stores[a.db] == nil {
		a.stores[a.db] = db.Open(a.db, time.Now)
		a.stores[a.db].OnUpgrade = reportUpgrade
	}
	return a.stores[a.db]
}

// client is the keeper, as this line asks for it.
func (a *app) client() keeper.Client {
	return keeper.Client{
		Store: a.store(), House: a.houseRules, League: a.league, Game: a.id,
		Rehearsing: a.dryRun, Sure: a.yes || a.dryRun || !a.interactive(), Prompt: a.prompt,
	}
}

func (a *app) addDryRunFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, "show what would happen, and store nothing")
}
