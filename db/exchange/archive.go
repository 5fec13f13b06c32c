package exchange

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"time"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

const (
	archiveFormat  = "colorama"
	archiveVersion = 2
)

// An Archive is everything in a store.
type Archive struct {
	// League is the league in use.
	League  score.Name     `json:"league,omitempty"`
	Leagues []League       `json:"leagues,omitempty"`
	Players []Player       `json:"players,omitempty"`
	Titles  []Title        `json:"titles,omitempty"`
	Deck    []Face         `json:"deck,omitempty"`
	Games   []score.Record `json:"games,omitempty"`
}

// A Known is a player or a league, with the names that still find it.
type Known struct {
	Name     score.Name `json:"name"`
	Origin   string     `json:"origin,omitempty"`
	Formerly []Known    `json:"formerly,omitempty"`
}

// A League is a league's names, and what it has besides games.
type League struct {
	Known
	Season league.Season `json:"season,omitzero"`
	Night  *Night        `json:"night,omitempty"`
}

// A Player is a player's names and standing.
type Player struct {
	Known
	// Added is set for one who is known even with no games.
	Added     bool      `json:"added,omitempty"`
	Guest     bool      `json:"guest,omitempty"`
	Retired   bool      `json:"retired,omitempty"`
	RetiredOn time.Time `json:"retiredOn,omitzero"`
}

// A Title is the rules that a title was last given by flag, and when.
type Title struct {
	score.TitleRules
	Given time.Time `json:"given,omitzero"`
}

// A Face is a colour pair of the Colorama deck, and its number.
type Face struct {
	Pair   string `json:"pair"`
	Number int    `json:"number"`
}

// A stamp says whose JSON a file is.
type stamp struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// WriteArchive writes head and games as one JSON object on one line, holding
// one game at a time. It takes no games from head.
func WriteArchive(w io.Writer, head Archive, games iter.Seq2[score.Record, error]) error {
	head.Games = nil
	opening, err := json.Marshal(struct {
		stamp
		Archive
	}{stamp{archiveFormat, archiveVersion}, head})
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	pending := append(bytes.TrimSuffix(opening, []byte("}")), `,"games":[`...)
	comma := ""
	for game, err := range games {
		if err != nil {
			return err
		}
		record, err := json.Marshal(game)
		if err != nil {
			return err
		}
		if _, err := out.Write(append(append(pending, comma...), record...)); err != nil {
			return err
		}
		pending, comma = pending[:0], ","
	}
	if _, err := out.Write(append(pending, "]}\n"...)); err != nil {
		return err
	}
	return out.Flush()
}
