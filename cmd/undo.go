package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/score"
)

func (a *app) undoCommand() *cobra.Command {
	return withID(&cobra.Command{
		Use:   "undo",
		Short: "Take back the game's last change",
		Long: `Take back the game's last entry, amendment, edit or end, as often as you like.
Undoing its start hides the game. Nothing is erased: redo restores it all.`,
		Example: "  colorama undo\n  colorama undo --id 3",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return a.play(func(p *play) (*score.Game, error) {
				g, err := p.logged()
				if err != nil {
					return nil, err
				}
				before := *g
				change, err := g.Undo()
				if err == nil {
					p.Did("Took back %s", describe(&before, change))
				}
				return g, err
			})
		},
	})
}

func (a *app) redoCommand() *cobra.Command {
	return withID(&cobra.Command{
		Use:     "redo",
		Short:   "Restore what undo took back",
		Example: "  colorama redo",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return a.play(func(p *play) (*score.Game, error) {
				g, err := p.logged()
				if err != nil {
					return nil, err
				}
				p.takesUp = g.Status() == score.Hidden
				change, err := g.Redo()
				if err == nil {
					p.Did("Restored %s", describe(g, change))
				}
				return g, err
			})
		},
	})
}

// describe names a change that is the last in force in a game.
func describe(g *score.Game, change score.Change) string {
	switch change.Op {
	case score.OpStart:
		return fmt.Sprintf("the whole of game %d.", g.ID)
	case score.OpAdd:
		return quote(g.Entries[len(g.Entries)-1])
	case score.OpInsert:
		return "the inserted " + quote(g.Entries[change.Entry])
	case score.OpAmend:
		return "the amendment of " + quote(g.Entries[change.Entry])
	case score.OpDelete:
		return "the deletion of an entry."
	case score.OpEnd:
		return "the end of the game."
	}
	return "the change to the game's set-up."
}

func quote(entry score.Entry) string { return fmt.Sprintf("entry %s: %s", entry.N, entry.Text) }
