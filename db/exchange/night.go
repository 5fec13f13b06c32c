package exchange

import (
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/seating"
)

// A Night is the seating of a league's latest club night.
type Night struct {
	Date        score.Date       `json:"date"`
	Game        score.Name       `json:"game"`
	Rules       score.HouseRules `json:"rules,omitempty"`
	Note        string           `json:"note,omitempty"`
	Size        int              `json:"size"`
	ByStandings bool             `json:"byStandings,omitempty"`
	// The rounds number the Entrants from 0. The first Present are still there.
	Entrants []Entrant       `json:"entrants"`
	Present  int             `json:"present"`
	Played   []seating.Round `json:"played"`
	Planned  []seating.Round `json:"planned,omitempty"`
	// Games are those of the last round played.
	Games []score.UID `json:"games"`
}

// An Entrant is one player of a night, or partners.
type Entrant struct {
	Side      score.Side   `json:"side"`
	HeadStart score.Points `json:"headStart,omitempty"`
}

// Sound reports whether the night can be gone on with: every round seats its
// entrants once each, and those to come seat only those who are present.
func (n *Night) Sound() bool {
	seats := func(rounds []seating.Round, entrants int) bool {
		return !slices.ContainsFunc(rounds, func(round seating.Round) bool {
			all := slices.Sorted(slices.Values(slices.Concat(round...)))
			return all == nil || all[0] < 0 || all[len(all)-1] >= entrants || len(slices.Compact(all)) < len(all) ||
				slices.ContainsFunc(round, func(t seating.Table) bool { return len(t) == 0 })
		})
	}
	unnamed := func(e Entrant) bool { return len(e.Side) == 0 || slices.ContainsFunc(e.Side, nameless) }
	return n.Date != 0 && n.Size > 0 && !slices.ContainsFunc(n.Entrants, unnamed) &&
		0 < n.Present && n.Present <= min(len(n.Entrants), seating.MaxPlayers) && len(n.Entrants) <= seating.MaxPlayers*seating.MaxRounds &&
		len(n.Played)+len(n.Planned) <= seating.MaxRounds && len(n.Games) <= seating.MaxPlayers &&
		seats(n.Played, len(n.Entrants)) && seats(n.Planned, n.Present)
}
