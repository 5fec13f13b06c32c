package view

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A Night is one date's games, and what they did to the league.
type Night struct {
	League score.Name `json:"league"`
	// Date is absent for a league in which nothing counts yet.
	Date score.Maybe[score.Date] `json:"date"`
	// Games are in order, with those still open but not the void.
	Games []Past `json:"games"`
	// Players are everyone who finished a game, those who took most points first.
	Players []Attendee `json:"players"`
	// Winners are those who took most.
	Winners []score.Name `json:"winners"`
	// Standings are the league's at the end of the night.
	Standings []Standing `json:"standings"`
}

// An Attendee is what a night brought one player.
type Attendee struct {
	Name   score.Name `json:"name"`
	Played int        `json:"played"`
	Won    int        `json:"won"`
	// Points include attendance, whether or not this is one of the nights that count.
	Points float64 `json:"points"`
	// Rank is the player's in the league, or 0, and Moved the places gained.
	Rank  int  `json:"rank"`
	Moved int  `json:"moved"`
	Guest bool `json:"guest,omitempty"`
}

// NewNight reads the night of a date or, with none, the latest that counts.
func NewNight(tx *db.Tx, l score.League, date score.Date) (Night, error) {
	v := Night{League: l.Name, Games: []Past{}, Players: []Attendee{}, Winners: []score.Name{}, Standings: []Standing{}}
	scope := WholeLeague(l)
	table, err := tx.Standings(scope.Filter)
	if err != nil {
		return v, err
	}
	if date = cmp.Or(date, table.Day); date == 0 {
		return v, nil
	}
	if v.Date, scope.Filter.Until = score.Some(date), date; date < table.Day {
		if table, err = tx.Standings(scope.Filter); err != nil {
			return v, err
		}
	}
	names, err := tx.Names()
	if err != nil {
		return v, err
	}
	if err := tx.Scan(db.Filter{League: l.ID, Since: date, Until: date}, func(g *league.Game) error {
		if g.Status != score.Void {
			v.Games = append(v.Games, newPast(g, names))
		}
		return nil
	}); err != nil || table.Day != date {
		return v, err
	}
	standings, err := standingsOf(tx, table, scope, league.Ranking{})
	v.Standings = standings.Players
	v.attend(table, names)
	return v, err
}

// attend lists those whose latest night in a table is this one.
func (v *Night) attend(table *league.Table, names db.Names) {
	rows := map[score.PlayerID]Standing{}
	for _, row := range v.Standings {
		rows[row.ID] = row
	}
	for _, line := range table.Lines {
		if night, row := line.Latest(), rows[line.Player]; night.Date == table.Day {
			v.Players = append(v.Players, Attendee{names.Player(line.Player), night.Played, night.Won, night.Points, row.Rank, row.Moved, names.Guest(line.Player)})
		}
	}
	slices.SortFunc(v.Players, func(a, b Attendee) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), b.Won-a.Won, cmp.Compare(a.Name.Key(), b.Name.Key()))
	})
	for _, p := range v.Players {
		if p.Points == v.Players[0].Points {
			v.Winners = append(v.Winners, p.Name)
		}
	}
}
