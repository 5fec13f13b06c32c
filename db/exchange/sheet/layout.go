package sheet

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A layout is a reading laid over the columns of one sheet.
type layout struct {
	*body
	uses  []use
	rowIs Rows
	// in holds the uses of each role, and roles what the reader makes of each column.
	in    map[Role][]use
	roles []Role
	// seats says where a row has its players, and seatAt which seat a column belongs to, from 1.
	seats  []seat
	seatAt []int
	// long is set if a row is about one player.
	long                               bool
	title, league, hand, side, lowWins *column
	dates                              []*column
	// ours is set for one of our own exports, in which no name is a keyword.
	ours bool
}

// A seat is where a row gives one player, or partners.
type seat struct {
	// names is empty where the player is the heading of the scores.
	names, scores []*column
	place         *column
	// given is what the columns themselves say, as that of the winners does.
	given mark
}

func newLayout(b *body, uses []use, rows Rows) (*layout, error) {
	l := &layout{body: b, rowIs: rows, in: map[Role][]use{}, roles: make([]Role, len(b.columns)), seatAt: make([]int, len(b.columns))}
	l.ours = slices.ContainsFunc(uses, func(u use) bool {
		c := u.columns[0]
		return u.role == Match && c.filled > 0 && !b.anyIn(c, func(text string) bool { return exchange.UIDOf(text) == "" })
	})
	for _, u := range uses {
		if err := l.add(u); err != nil {
			return nil, err
		}
	}
	for _, role := range []Role{Date, Game, League, Hand, Side, LowWins} {
		if all := l.in[role]; len(all) > 1 || len(all) == 1 && len(all[0].columns) > 1 && role != Date {
			return nil, score.Unclear("Only one column can be the %s.", role).Try("Leave the others out of --columns.")
		}
	}
	l.title, l.league, l.hand, l.side, l.lowWins = l.only(Game), l.only(League), l.only(Hand), l.only(Side), l.only(LowWins)
	l.dates = l.columnsIn(Date)
	if l.rowIs = cmp.Or(rows, RowGames); rows == "" && l.hand != nil {
		l.rowIs = RowHands
	}
	return l, l.findSeats()
}

// add takes in one use, less the columns that are ignored.
func (l *layout) add(u use) error {
	u.columns = where(u.columns, func(c *column) bool {
		return !c.ignored && (c.filled > 0 || !u.role.is(Match, Period, Hand, Games))
	})
	switch {
	case u.columns == nil:
		return nil
	case u.role == Hand && l.rowIs == RowGames, u.role == Game && !l.ours && l.allIn(u.columns[0], isGameNumber):
		u.role = Match
	}
	for _, c := range u.columns {
		// A label may be made of what also has another role.
		switch was := l.roles[c.index]; {
		case was == "" || was == Match && u.role != Match:
			l.roles[c.index] = u.role
		case u.role != Match || slices.Contains(l.columnsIn(Match), c):
			return score.Unclear("Column %s is given twice, as %s and as %s.", c, was, u.role).Try("Give each column one role.")
		}
	}
	l.uses, l.in[u.role] = append(l.uses, u), append(l.in[u.role], u)
	return nil
}

func isGameNumber(text string) bool {
	_, word, ok := cell.Counter(text)
	return ok && (word == "" || word == "game") || cell.Digits(text)
}

func (l *layout) columnsIn(roles ...Role) (columns []*column) {
	for _, role := range roles {
		for _, u := range l.in[role] {
			columns = append(columns, u.columns...)
		}
	}
	return columns
}

func (l *layout) only(role Role) *column {
	if l.in[role] == nil {
		return nil
	}
	return l.in[role][0].columns[0]
}

// findSeats pairs up the names, scores and places. Where no column is the
// players', those of the winners and losers hold their names, or else those of the places.
func (l *layout) findSeats() error {
	named := []Role{Player, Players}
	switch {
	case l.in[Player] != nil && l.in[Players] != nil:
		return score.Unclear("A sheet has a column of players or a column for each, not both.").Try("Use player= or players=.")
	case l.in[Player] != nil || l.in[Players] != nil:
	case l.in[Winner] != nil && l.in[Loser] != nil:
		named = []Role{Winner, Loser}
	case len(l.in[Place]) > 1:
		named = []Role{Place}
	}
	for i, u := range where(l.uses, func(u use) bool { return slices.Contains(named, u.role) }) {
		l.seats = append(l.seats, l.seat(u, i+1))
	}
	l.long = len(l.seats) == 1 && l.in[Player] != nil
	if err := cmp.Or(l.pairUp(Score, named), l.pairUp(Place, named)); err != nil {
		return err
	}
	for i, s := range l.seats {
		for _, c := range slices.Concat(s.names, s.scores, []*column{s.place}) {
			if c != nil {
				l.seatAt[c.index] = i + 1
			}
		}
	}
	switch {
	case len(l.seats) < 2 && !l.long:
		return score.Unclear("The reading does not say who played.").Try("Give player=COLUMN, or two or more columns as players=B:E.")
	case l.in[Games] != nil && (!l.long || l.in[Score] != nil || l.hand != nil):
		return score.Unclear("With a column for each game, a row is one player's scores.").Try("Give one player, and no score or hand.")
	case l.side != nil && !l.long:
		return score.Unclear("A side column needs a row for each player.").Try("Join the columns of partners instead, as in player=A+B.")
	case l.in[Player] != nil && l.columnsIn(Score, Place, Winner, Loser, Games) == nil:
		return score.Unclear("The reading does not say who won.").Try("Add a column as score, place or winner.")
	}
	return nil
}

// seat is that of the nth use that gives players.
func (l *layout) seat(u use, n int) seat {
	s := seat{names: u.columns}
	switch u.role {
	case Players:
		return seat{scores: u.columns}
	case Winner:
		s.given.Won = true
	case Place:
		s.given.Place = score.Place(n)
	}
	for _, c := range u.columns {
		l.roles[c.index] = Player
	}
	return s
}

// pairUp gives the seats their scores or their places, in order.
func (l *layout) pairUp(role Role, named []Role) error {
	uses := l.in[role]
	switch {
	case uses == nil || slices.Contains(named, role) || l.seats == nil:
		return nil
	case len(uses) != len(l.seats) || role == Score && l.in[Players] != nil:
		return score.Unclear("The reading has %s for %s.", score.Count(len(uses), string(role)), score.Count(len(l.seats), "player")).
			Try("Follow each player= with one %s=. A column given as players= holds its own.", role)
	}
	for i, u := range uses {
		if role == Score {
			l.seats[i].scores = u.columns
		} else {
			l.seats[i].place = u.columns[0]
		}
	}
	return nil
}

// adds reports whether several rows, or runs of rows, make one game.
func (l *layout) adds() bool { return l.rowIs != RowGames }

// figures reports whether a column holds scores or places.
func (l *layout) figures(c *column) bool {
	return l.roles[c.index].is(Players, Score, Place, Games)
}

func (l *layout) reading() Reading { return Reading{l.spell(l.uses), l.rowIs, l.top.absent} }
