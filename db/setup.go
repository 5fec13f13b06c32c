package db

import "github.com/colorama/colorama/score"

// A flatSetup is a set-up as the changes table holds it. Most of a long history
// is results, and in plain types they take a third of the time and the room.
type flatSetup struct {
	Date       int32            `json:"date"`
	Game       score.Name       `json:"game,omitempty"`
	Rules      score.HouseRules `json:"rules,omitempty"`
	Void       bool             `json:"void,omitempty"`
	Dealer     score.Seat       `json:"dealer,omitempty"`
	HeadStarts []score.Points   `json:"headStarts,omitempty"`
	Note       string           `json:"note,omitempty"`
	Round      int              `json:"round,omitempty"`
	Table      int              `json:"table,omitempty"`
	// The rest is a result, with an item for each seat.
	Title   score.Name     `json:"title,omitempty"`
	LowWins bool           `json:"lowWins,omitempty"`
	Totals  []*score.Total `json:"totals,omitempty"`
	Places  []score.Place  `json:"places,omitempty"`
}

func flatten(s *score.Setup) *flatSetup {
	flat := &flatSetup{Date: int32(s.Date), Game: s.Game, Rules: s.Rules, Void: s.Void,
		Dealer: s.Dealer, HeadStarts: s.HeadStarts, Note: s.Note, Round: s.Round, Table: s.Table}
	if r := s.Result; r != nil {
		flat.Title, flat.LowWins = r.Title, r.LowWins
		flat.Totals, flat.Places = make([]*score.Total, len(r.Placings)), make([]score.Place, len(r.Placings))
		for seat := range r.Placings {
			placing := &r.Placings[seat]
			if flat.Places[seat] = placing.Place; placing.Total.Known {
				flat.Totals[seat] = &placing.Total.Value
			}
		}
	}
	return flat
}

func (flat *flatSetup) setup(in score.League) *score.Setup {
	s := &score.Setup{League: in, Date: score.Date(flat.Date), Game: flat.Game, Rules: flat.Rules, Void: flat.Void,
		Dealer: flat.Dealer, HeadStarts: flat.HeadStarts, Note: flat.Note, Round: flat.Round, Table: flat.Table}
	if flat.Title != "" {
		s.Result = &score.Result{Title: flat.Title, LowWins: flat.LowWins, Placings: make([]score.Placing, len(flat.Places))}
		for seat, total := range flat.Totals {
			if s.Result.Placings[seat].Place = flat.Places[seat]; total != nil {
				s.Result.Placings[seat].Total = score.Some(*total)
			}
		}
	}
	return s
}
