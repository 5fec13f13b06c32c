package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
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
	if tables := g.tables(l); tables != nil {
		return doubted(tables, "Row %d seems to head tables that stand side by side.", g.top.Number)
	}
	return doubt{}
}

// tables is a reading for each seat by itself, if all are headed alike, have an
// empty column between them, and share no date or label.
func (g guesser) tables(l *layout) (all []candidate) {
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

// doubtWide doubts a layout whose headings are the players.
func (g guesser) doubtWide(l *layout) doubt {
	players, words := l.columnsIn(Players), g.unusedWords(l)
	listed := exchange.Some(names(players))
	for _, c := range words {
		if g.mayNamePlayers(l, c, words) {
			return doubted(nil, "The players could be %s, or be named in the column %s.", listed, c)
		}
	}
	if own := g.ownScores(); len(own) >= 2 {
		return doubted(nil, "The scores could be in %s, or in %s.", listed, exchange.Some(names(own)))
	}
	without := func(columns ...*column) []use {
		return where(l.uses, func(u use) bool { return !slices.Contains(columns, u.columns[0]) })
	}
	if extra := sequels(players); len(extra) >= 2 {
		return doubted([]candidate{{uses: without(extra...)}}, "%s could be players, or more figures for the others.", exchange.Some(names(extra)))
	}
	if first := players[0]; len(players) > 2 && g.numbersRows(l, first, players[1]) {
		others := withRows(append(each(Hand, first), without(first)...), RowGames, RowHands, RowTotals)
		return doubted(others, "%s could be a player, but seems to number the rows.", first)
	}
	return doubt{}
}

// sequels is the columns that are headed as others are but for one ending, as
// "Ann so far" and "Bob so far" are beside Ann and Bob.
func sequels(players []*column) []*column {
	headings, first := names(players), players[0].heading
	i := slices.IndexFunc(headings, func(h string) bool { return strings.HasPrefix(h, first+" ") || strings.HasPrefix(h, first+"_") })
	return where(players, func(c *column) bool {
		name, ends := strings.CutSuffix(c.heading, strings.TrimPrefix(headings[max(i, 0)], first))
		return i > 0 && ends && slices.Contains(headings, name)
	})
}

// numbersRows reports whether the first player's column is more likely a counter.
// Scores of 1, 2, 3 are not enough: it must stand apart from the next player, or
// start again with each date or label, or be all that could tell the rows apart.
func (g guesser) numbersRows(l *layout, first, next *column) bool {
	if len(l.dates) > 0 && first.index < l.dates[0].index && l.dates[0].index < next.index {
		return g.counts(first, true)
	}
	if !g.counts(first, false) {
		return false
	}
	restarts, labels := false, l.columnsIn(Date, Match)
	for i := 1; i < len(g.rows); i++ {
		last, r := g.row(i-1), g.row(i)
		moves := slices.ContainsFunc(labels, func(c *column) bool { return !oneOf(g.text(r, c), "", g.text(last, c)) })
		if text := g.text(r, first); cell.Numeric(text) && moves != (text == "1") {
			return g.doubtRows(l) != ""
		}
		restarts = restarts || moves
	}
	return restarts || g.doubtRows(l) != ""
}

// mayNamePlayers reports whether a wide sheet's column of words may be the players
// of a long one, or one of several such columns.
func (g guesser) mayNamePlayers(l *layout, c *column, worded []*column) bool {
	if g.shares(c, worded) && !g.namesHeadings(c) || slices.ContainsFunc(g.hinted(Score), func(c *column) bool { return c.hint.rank == 0 }) {
		return true
	}
	// Words that never repeat are in doubt only beside a column that could be their places.
	if len(c.values) == c.filled && !slices.ContainsFunc(l.columnsIn(Players), g.placed) {
		return false
	}
	for i := 1; i < len(g.rows); i++ {
		last, r := g.row(i-1), g.row(i)
		if was, is := g.text(last, c), g.text(r, c); was != is && was != "" && is != "" && oneOf(l.dateText(r), "", l.dateText(last)) {
			return true
		}
	}
	return false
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

// doubtFigures looks at a wide sheet's games for scores that may be something else.
// Small scores can look so by chance, so it only notes that, unless many games agree.
func (g guesser) doubtFigures(r *reader) error {
	games, first := r.file.Games, r.only(Players)
	if first.filled >= 4 && len(r.seats) > 2 && g.counts(first, false) {
		r.note("%s counts 1, 2, 3, and was taken for a player (see --ignore).", first)
	}
	most := 0
	for _, game := range games {
		if most = max(most, len(game.Sides)); !mayBePlaces(game.Result) {
			return nil
		}
	}
	const run = "In every game the figures run 1, 2, 3"
	switch {
	case g.opts.LowWins.Known || r.in[Winner] != nil:
	case most >= 4 && len(games) >= 8:
		return score.Unclear(run+", so they may be places.").
			Offer("If 1 is the best", score.Again.With("low-wins", "")).Offer("If they are points", r.reading().Flags(score.Again))
	case most >= 3 && len(games) >= 3:
		r.note(run + ", and they were taken for points (see --low-wins).")
	}
	return nil
}

func mayBePlaces(result score.Result) bool {
	low := result.Clone()
	low.LowWins = true
	return !result.LowWins && low.Rank() && !slices.ContainsFunc(low.Placings, func(p score.Placing) bool { return p.Total.Value != score.Total(p.Place) })
}
