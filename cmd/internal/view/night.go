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
	f := db.Filter{League: l.ID}
	table, err := tx.Standings(f)
	if err != nil || cmp.Or(date, table.Day) == 0 {
		return v, err
	}
	date = cmp.Or(date, table.Day)
	if v.Date, f.Until = score.Some(date), date; date < table.Day {
		if table, err = tx.Standings(f); err != nil {
			return v, err
		}
	}
	ranked, err := tx.Rank(table, f, league.Ranking{})
	if err != nil {
		return v, err
	}
	if table.Day == date {
		v.addPlayers(ranked)
	}
	f.Since = date
	err = tx.Scan(f, func(g *league.Game) error {
		if g.Status != score.Void {
			v.Games = append(v.Games, newPast(g, ranked.Names))
		}
		return nil
	})
	return v, err
}

// addPlayers adds the standings, and those who played on their latest day.
func (v *Night) addPlayers(r db.Ranked) {
	v.Standings = rowsOf(r)
	for _, line := range r.Lines {
		if line.Day == r.Day {
			night, row := line.Latest(), r.Of(line.Player)
			v.Players = append(v.Players, Attendee{r.Names.Player(line.Player), night.Played, night.Won, night.Points, row.Rank, row.Moved(), r.Names.Guest(line.Player)})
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
