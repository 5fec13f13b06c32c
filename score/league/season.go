package league

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/colorama/colorama/score"
)

// maxReason is the length of the longest reason for an adjustment, in characters.
const maxReason = 200

// A Season is what a league has besides its games. Its times say which of two
// machines has the later word.
type Season struct {
	Rules Rules `json:"rules,omitzero"`
	// Ruled is when the rules were last set.
	Ruled time.Time `json:"ruled,omitzero"`
	// Champions are those who were first when the league was last Closed.
	Champions []score.Player `json:"champions,omitempty"`
	Closed    time.Time      `json:"closed,omitzero"`
	// Adjustments are known by their places here, from 1, so none is ever removed.
	Adjustments []Adjustment `json:"adjustments,omitempty"`
}

// An Adjustment is points given or taken outside any game.
type Adjustment struct {
	// Number is set by the store, and stays on its machine.
	Number int          `json:"-"`
	UID    score.UID    `json:"uid"`
	Player score.Player `json:"player"`
	Date   score.Date   `json:"date"`
	Points float64      `json:"points"`
	Reason string       `json:"reason"`
	// Deleted marks one that no longer counts. It is kept, so that an old export
	// does not bring it back.
	Deleted bool `json:"deleted,omitempty"`
}

// IsZero reports whether the league has never been more than its games.
func (s Season) IsZero() bool {
	return s.Ruled.IsZero() && s.Closed.IsZero() && len(s.Adjustments) == 0
}

// Check refuses a season that cannot be.
func (s Season) Check() error {
	for _, a := range s.Adjustments {
		switch {
		case a.UID == "" || a.Player.Name == "" || a.Date == 0:
			return score.Unclear("An adjustment lacks its identity, its player or its date.")
		case a.Points == 0 || !inRange(a.Points):
			return score.Unclear("An adjustment must add or take some points, and fewer than a billion.")
		case strings.TrimSpace(a.Reason) == "" || utf8.RuneCountInString(a.Reason) > maxReason ||
			!utf8.ValidString(a.Reason) || strings.ContainsFunc(a.Reason, score.IsControl):
			return score.Unclear("An adjustment needs a reason, in one line of plain text.").Try("Use 1 to %d characters.", maxReason)
		}
	}
	return s.Rules.Check()
}
