package db

import (
	"cmp"
	"database/sql"
	"math"
	"time"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A position is a game's place in the league's order, the same on every machine.
type position struct {
	date    score.Date
	started int64
	uid     score.UID
}

func (p position) compare(other position) int {
	return cmp.Or(cmp.Compare(p.date, other.date), cmp.Compare(p.started, other.started), cmp.Compare(p.uid, other.uid))
}

// before reports whether the game was played before a time.
func (p position) before(t time.Time) bool {
	return p.compare(position{date: score.DateOf(t), started: t.UnixNano()}) < 0
}

func (p *position) scan(r row) error { return r.Scan(&p.date, &p.started, &p.uid) }

// A Filter selects games. Its zero fields select everything but hidden games.
type Filter struct {
	League score.LeagueID
	Title  league.TitleID
	Player score.PlayerID
	// Since and Until are both included.
	Since, Until score.Date
	// Counted takes only the games that count: finished, and not void.
	Counted bool

	// after and through bound the games more finely than Since and Until.
	after, through position
	// newestFirst reverses the order.
	newestFirst bool
}

func (f *Filter) keeps(g *league.Game) bool {
	return g.Status != score.Hidden && (!f.Counted || g.Status == score.Finished) &&
		(f.Title == 0 || f.Title == g.Title) && (f.Player == 0 || g.Seat(f.Player) != nil)
}

// bounds are the position that the filter's games come after, and the last
// that they may have, which is zero if there is none.
func (f *Filter) bounds() (from, to position) {
	from, to = f.after, f.through
	if f.Since != 0 {
		from = position{date: f.Since, started: math.MinInt64}
	}
	if f.Until != 0 {
		to = position{date: f.Until, started: math.MaxInt64}
	}
	return from, to
}

// query selects columns from the filter's games, as far as an index can.
func (f *Filter) query(columns string) (string, []any) {
	from, to := f.bounds()
	query, args := "SELECT "+columns+" FROM games WHERE (date, started, uid) > (?, ?, ?)", []any{from.date, from.started, from.uid}
	// An upper bound is tested on every row, so there is none unless it is needed.
	if to != (position{}) {
		query, args = query+" AND (date, started, uid) <= (?, ?, ?)", append(args, to.date, to.started, to.uid)
	}
	if f.League != 0 {
		query, args = query+" AND league = ?", append(args, f.League)
	}
	if f.newestFirst {
		return query + " ORDER BY date DESC, started DESC, uid DESC", args
	}
	return query + " ORDER BY date, started, uid", args
}

// nth is the position of the nth game, of any status, between a filter's bounds.
func (tx *Tx) nth(f Filter, n int) (at position, ok bool, err error) {
	query, args := f.query("date, started, uid")
	ok, err = found(at.scan(tx.get(query+" LIMIT 1 OFFSET ?", append(args, n-1)...)))
	return at, ok, err
}

// Scan visits a filter's games in the league's order. The game is reused for
// the next, so what is kept must be cloned.
func (tx *Tx) Scan(f Filter, visit func(*league.Game) error) error {
	return tx.scan(f, visit, "summary")
}

// scan also reads the columns after the summary into others.
func (tx *Tx) scan(f Filter, visit func(*league.Game) error, columns string, others ...any) error {
	var (
		u       unpacker
		summary sql.RawBytes
	)
	dest := append([]any{&summary}, others...)
	query, args := f.query(columns)
	return tx.each(func(r row) error {
		if err := r.Scan(dest...); err != nil {
			return err
		}
		g, err := u.unpack(summary)
		if err != nil || !f.keeps(g) {
			return err
		}
		return visit(g)
	}, query, args...)
}

// Latest is Scan from the newest game back, for as long as visit wants more.
func (tx *Tx) Latest(f Filter, visit func(*league.Game) bool) error {
	f.newestFirst = true
	return tx.Scan(f, func(g *league.Game) error { return more(visit(g)) })
}
