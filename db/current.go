package db

import (
	"cmp"
	"slices"
	"time"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Evening is how long a game stays recent after it was last touched.
const Evening = 6 * time.Hour

// A Sitting is a game in brief, with the times at which this machine opened,
// last touched and closed it.
type Sitting struct {
	league.Game
	touched, opened, closed int64
	// Recent is set for an open game touched, or another closed, this evening.
	Recent bool
}

// beside reports whether two games were open at the same time with nobody in common.
func (s Sitting) beside(other Sitting) bool {
	openAfter := func(s Sitting, t int64) bool { return s.Status == score.Open || s.closed > max(t, s.opened) }
	return openAfter(s, other.opened) && openAfter(other, s.opened) && s.Status != score.Void && other.Status != score.Void &&
		!slices.ContainsFunc(s.Seats, func(seat league.Seat) bool { return other.Seat(seat.Player) != nil })
}

// evening bounds the times that are recent. It has an end, since a clock that
// was wrong can stamp a game far ahead.
func (tx *Tx) evening() (from, to int64) {
	return tx.Now.Add(-Evening).UnixNano(), tx.Now.Add(Evening).UnixNano()
}

func (tx *Tx) isRecent(moment int64) bool {
	from, to := tx.evening()
	return from < moment && moment < to
}

func (tx *Tx) sittings(visit func(Sitting) error, where string, args ...any) error {
	return tx.each(func(r row) error {
		var (
			s       Sitting
			summary []byte
		)
		if err := r.Scan(&summary, &s.touched, &s.opened, &s.closed); err != nil {
			return err
		}
		game, err := unpack(summary)
		if err != nil {
			return err
		}
		s.Game, s.Recent = *game, tx.isRecent(s.closed) || game.Status == score.Open && tx.isRecent(s.touched)
		return visit(s)
	}, "SELECT summary, touched, opened, closed FROM games "+where, args...)
}

// Sitting reads one game's sitting, which is zero if there is no such game.
func (tx *Tx) Sitting(id score.GameID) (sitting Sitting, err error) {
	err = tx.sittings(func(s Sitting) error {
		sitting = s
		return nil
	}, "WHERE id = ?", id)
	return sitting, err
}

// A Focus is the game that a command means when it names none.
type Focus struct {
	// Current is the game last started, scored or resumed that is not hidden.
	Current score.Maybe[Sitting]
	// Hidden is the game whose start has been undone since, or 0.
	Hidden score.GameID
}

// Focus finds a league's current game.
func (tx *Tx) Focus(l score.League) (focus Focus, err error) {
	err = tx.sittings(func(s Sitting) error {
		if s.Status != score.Hidden {
			focus.Current = score.Some(s)
			return errStop
		}
		focus.Hidden = cmp.Or(focus.Hidden, s.ID)
		return nil
	}, "WHERE league = ? AND chosen > 0 ORDER BY chosen DESC", l.ID)
	return focus, err
}

// listSittings collects the games that a condition selects, but not hidden ones.
func (tx *Tx) listSittings(where string, args ...any) (list []Sitting, err error) {
	err = tx.sittings(func(s Sitting) error {
		if s.Status != score.Hidden {
			list = append(list, s)
		}
		return nil
	}, where, args...)
	return list, err
}

// UnderWay lists the open games touched this evening, the last touched first.
func (tx *Tx) UnderWay(l score.League) ([]Sitting, error) {
	from, to := tx.evening()
	return tx.listSittings("INDEXED BY games_open WHERE league = ? AND status = 'open' AND touched > ? AND touched < ? ORDER BY touched DESC", l.ID, from, to)
}

// OpenSittings lists a league's open games, however old, in order of id.
func (tx *Tx) OpenSittings(l score.League) ([]Sitting, error) {
	return tx.listSittings("INDEXED BY games_open WHERE league = ? AND status = 'open' ORDER BY +id", l.ID)
}

// tonight lists the games touched this evening, the last touched first.
func (tx *Tx) tonight(l score.League) ([]Sitting, error) { return tx.touchedAfter(l, 0) }

// TouchedSince lists the games touched this evening after another was, the last touched first.
func (tx *Tx) TouchedSince(l score.League, s Sitting) ([]Sitting, error) {
	return tx.touchedAfter(l, s.touched)
}

func (tx *Tx) touchedAfter(l score.League, moment int64) ([]Sitting, error) {
	from, to := tx.evening()
	return tx.listSittings("WHERE league = ? AND touched > 0 AND touched > ? AND touched < ? ORDER BY touched DESC", l.ID, max(from, moment), to)
}

// OtherTables lists the recent games that were played beside a recent one, the last touched first.
func (tx *Tx) OtherTables(l score.League, s Sitting) ([]Sitting, error) {
	if !tx.isRecent(s.touched) {
		return nil, nil
	}
	// Any other was touched after this one began, or else is open still.
	others, err := tx.touchedAfter(l, s.opened)
	if err != nil {
		return nil, err
	}
	open, err := tx.UnderWay(l)
	others = append(others, slices.DeleteFunc(open, func(other Sitting) bool { return other.touched > s.opened })...)
	return slices.DeleteFunc(others, func(other Sitting) bool { return !s.beside(other) }), err
}
