package sheet

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/db/exchange/internal/cell"
)

// A doubt is why a sheet may have another reading than its headings suggest. The
// zero doubt is none.
type doubt struct {
	why string
	// others are readings to offer, before those that the cells suggest.
	others []candidate
}

func doubted(others []candidate, format string, args ...any) doubt {
	return doubt{fmt.Sprintf(format, args...), others}
}

// doubtRows says why a row could be either a game or a hand, if it could.
func (g guesser) doubtRows(l *layout) string {
	tables := where(l.columnsIn(Match), func(c *column) bool { return c.hint == hintOf("table") || c.hint == hintOf("tisch") })
	partsGames := func(c *column) bool {
		hinted := c.hint.role.is(Date, Game, Match) || c.hint.role == Period && !c.dense || c.hint.role == Hand && c.ignored
		return c.filled > 0 && (hinted || l.roles[c.index].is(Date, Game, Match, Hand) || g.allIn(c, numbersAGame))
	}
	switch {
	case g.opts.Rows != "" || len(g.rows) < 2:
	case g.opts.Columns == "" && l.hand != nil && l.hand.hint.rank >= hintOf("round").rank && tables != nil:
		return fmt.Sprintf("Beside %s, %s could number the hands of a game, or the games of a night.", tables[0], l.hand)
	case l.in[Players] != nil && !slices.ContainsFunc(g.columns, partsGames):
		return "No column has a date, a game or a hand, so the rows could be whole games or the hands of one."
	}
	return ""
}

// unusedWords is the first few columns of words that a layout has no use for.
func (g guesser) unusedWords(l *layout) []*column {
	words := where(g.unknown(), func(c *column) bool { return l.roles[c.index] == "" && g.worded(c) })
	return words[:min(len(words), maxWorded)]
}

// doubtNamed doubts a layout whose cells name the players.
func (g guesser) doubtNamed(l *layout) doubt {
	for _, c := range g.unusedWords(l) {
		if !g.namesOthers(l, c) {
			continue
		}
		var paired []candidate
		if l.long && isPartner(c) {
			rest := where(l.uses, func(u use) bool { return u.role != Player })
			paired = []candidate{{uses: append(rest, use{Player, []*column{l.only(Player), c}})}}
		}
		return doubted(paired, "%s seems to hold more players.", c)
	}
	if l.long && count(g.columns, headsAGame) >= 2 {
		return doubted(nil, "Row %d seems to head a column for each game.", g.top.Number)
	}
	if lists := g.separateLists(l); lists != nil {
		return doubted(lists, "Row %d seems to head separate lists that stand side by side.", g.top.Number)
	}
	return doubt{}
}

// separateLists is a reading for each seat by itself, if all are headed alike, have an
// empty column between them, and share no date or label.
func (g guesser) separateLists(l *layout) (all []candidate) {
	if len(l.seats) < 2 || len(l.uses) != len(l.in[Player])+len(l.in[Score]) || l.in[Score] == nil {
		return nil
	}
	for i, s := range l.seats {
		if c := s.names[0]; i > 0 && (c.heading != l.only(Player).heading || c.index == 0 || g.columns[c.index-1].filled > 0) {
			return nil
		}
		all = append(all, candidate{uses: []use{{Player, s.names}, {Score, s.scores}}})
	}
	return all
}

func isPartner(c *column) bool { return slices.Contains(cell.Words(c.heading), "partner") }

// namesOthers reports whether a column holds partners or opponents: it names
// players, but some on a date that the players' own columns do not have them.
// One that stays the same through a game is rather its host, or its dealer.
func (g guesser) namesOthers(l *layout, c *column) bool {
	players := where(g.columns, func(c *column) bool { return l.roles[c.index] == Player })
	if l.long && l.in[Match] != nil || !isPartner(c) && (!g.shares(c, players) || g.steady(c) && !oneOf(c.heading, "opponent")) {
		return false
	}
	met := map[[2]string]bool{}
	for _, column := range append(players, c) {
		for i := range g.rows {
			played := [2]string{l.dateText(g.row(i)), g.text(g.row(i), column)}
			if column == c && !cell.Blank(played[1]) && !met[played] {
				return true
			}
			met[played] = true
		}
	}
	return false
}
