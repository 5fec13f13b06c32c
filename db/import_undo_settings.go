package db

import (
	"slices"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A settingsUndo is what an import changed besides games and names.
type settingsUndo struct {
	// Players were new here, and were made guests, retired or known with no games.
	Players []nameID     `json:"players,omitempty"`
	Seasons []seasonUndo `json:"seasons,omitempty"`
	Titles  []titleUndo  `json:"titles,omitempty"`
	Nights  []nightUndo  `json:"nights,omitempty"`
}

func (s settingsUndo) isZero() bool {
	return len(s.Players)+len(s.Seasons)+len(s.Titles)+len(s.Nights) == 0
}

type seasonUndo struct {
	League score.LeagueID `json:"league"`
	Before league.Season  `json:"before"`
	// Ruled and Closed are the times that came with the file's rules and champions, if those were taken.
	Ruled  time.Time `json:"ruled,omitzero"`
	Closed time.Time `json:"closed,omitzero"`
	// Added and Deleted are adjustments.
	Added   []score.UID `json:"added,omitempty"`
	Deleted []score.UID `json:"deleted,omitempty"`
}

type titleUndo struct {
	Before exchange.Title `json:"before"`
	Given  time.Time      `json:"given"`
}

// revertSettings puts back what has not been set again here since.
func (u *importUndoer) revertSettings() error {
	for _, season := range slices.Backward(u.settings.Seasons) {
		if err := u.revertSeason(season); err != nil {
			return err
		}
	}
	for _, night := range slices.Backward(u.settings.Nights) {
		if err := u.revertNight(night); err != nil {
			return err
		}
	}
	for _, title := range slices.Backward(u.settings.Titles) {
		var given int64
		_, err := found(u.get("SELECT given FROM title_rules WHERE key = ?", title.Before.Title.Key()).Scan(&given))
		if err == nil && given == title.Given.UnixNano() {
			err = u.putTitle(title.Before)
		}
		if err != nil {
			return err
		}
	}
	for _, id := range u.settings.Players {
		n, err := u.byID(id)
		if err != nil {
			return err
		}
		if n.games == 0 {
			n.nameState = nameState{}
		}
	}
	return nil
}

func (u *importUndoer) revertSeason(undo seasonUndo) error {
	season, err := u.Season(undo.League)
	if err != nil {
		return err
	}
	if !undo.Ruled.IsZero() && season.Ruled.Equal(undo.Ruled) {
		season.Rules, season.Ruled = undo.Before.Rules, undo.Before.Ruled
	}
	if !undo.Closed.IsZero() && season.Closed.Equal(undo.Closed) {
		season.Champions, season.Closed = undo.Before.Champions, undo.Before.Closed
		for i, champion := range season.Champions {
			if season.Champions[i], err = u.enrolPlayer(champion.Name); err != nil {
				return err
			}
		}
	}
	season.Adjustments = slices.DeleteFunc(season.Adjustments, func(a league.Adjustment) bool { return slices.Contains(undo.Added, a.UID) })
	for i, a := range season.Adjustments {
		season.Adjustments[i].Deleted = a.Deleted && !slices.Contains(undo.Deleted, a.UID)
	}
	return u.SaveSeason(undo.League, season)
}
