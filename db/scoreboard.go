package db

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/score"
)

// OnShow lists the games that a league's scoreboard shows, in the order of
// their places on it. They are the current game, those under way, and those
// that finished beside any of these. A game leaves when its players sit down
// elsewhere, and their new game takes its place.
func (tx *Tx) OnShow(l score.League) ([]Sitting, error) {
	tonight, err := tx.tonight(l)
	if err != nil {
		return nil, err
	}
	focus, err := tx.Focus(l)
	if err != nil {
		return nil, err
	}
	current := focus.Current.Value
	// A result that was only logged never had a table, and a void game has lost its own.
	played := slices.DeleteFunc(tonight, func(s Sitting) bool {
		return s.ID != current.ID && (s.Status == score.Void || s.Status != score.Open && s.closed <= s.opened)
	})
	var shown, finished []Sitting
	for _, s := range played {
		switch {
		case s.ID == current.ID || s.deserted(played):
		case s.Status == score.Open:
			shown = append(shown, s)
		default:
			finished = append(finished, s)
		}
	}
	if focus.Current.Known && (current.Status != score.Void || len(shown) == 0) {
		shown = append(shown, current)
	}
	for i := 0; i < len(shown); i++ { // it grows
		finished = slices.DeleteFunc(finished, func(s Sitting) bool {
			stays := s.beside(shown[i])
			if stays {
				shown = append(shown, s)
			}
			return stays
		})
	}
	place := places(played)
	slices.SortFunc(shown, func(a, b Sitting) int {
		return cmp.Or(cmp.Compare(place[a.ID], place[b.ID]), cmp.Compare(a.ID, b.ID))
	})
	return shown, nil
}

// lastPlayed is when the players were last at a game. Putting a finished one right does not count.
func (s Sitting) lastPlayed() int64 {
	if s.Status == score.Open {
		return s.touched
	}
	return s.closed
}

// deserted reports whether a game's players have since sat down at others: most
// of them if it is open, since one may play at two tables, and else any.
func (s Sitting) deserted(others []Sitting) bool {
	moved := 0
	for _, seat := range s.Seats {
		if slices.ContainsFunc(others, func(other Sitting) bool {
			return other.lastPlayed() > s.lastPlayed() && other.closed != other.opened && other.Seat(seat.Player) != nil
		}) {
			moved++
		}
	}
	return moved > len(s.Seats)/2 || moved > 0 && s.Status != score.Open
}

// places numbers the tables of an evening, and says which each game was at. A
// game is at the table that its players have left, or else at a new one.
func places(games []Sitting) map[score.GameID]int {
	place := map[score.GameID]int{}
	var tables []Sitting
	for _, s := range slices.SortedFunc(slices.Values(games), func(a, b Sitting) int { return cmp.Compare(a.ID, b.ID) }) {
		i := slices.IndexFunc(tables, func(last Sitting) bool { return last.deserted([]Sitting{s}) })
		if i < 0 {
			i, tables = len(tables), append(tables, s)
		}
		place[s.ID], tables[i] = i, s
	}
	return place
}
