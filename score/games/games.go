// Package games lists the games that colorama referees. Each has a folder here
// for its words and scoring, and one under rules for its cards.
package games

import (
	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/colorama"
	"github.com/colorama/colorama/score/games/fundex"
	"github.com/colorama/colorama/score/games/pad"
	"github.com/colorama/colorama/score/games/runner"
	"github.com/colorama/colorama/score/games/sorter"
)

// All is every game, with the default first. The deck is what the owner has
// taught us of Colorama's colour pairs.
func All(deck cards.Deck) score.Catalog {
	return score.Catalog{colorama.Kind(deck), fundex.Kind(), sorter.Kind(), runner.Kind(), pad.Kind()}
}
