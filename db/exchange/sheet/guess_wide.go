package sheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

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
	if extra := extraFigures(players); len(extra) >= 2 {
		return doubted([]candidate{{uses: without(extra...)}}, "%s could be players, or more figures for the others.", exchange.Some(names(extra)))
	}
	if first := players[0]; len(players) > 2 && g.numbersRows(l, first, players[1]) {
		others := withRows(append(each(Hand, first), without(first)...), RowGames, RowHands, RowTotals)
		return doubted(others, "%s could be a player, but seems to number the rows.", first)
	}
	return doubt{}
}

// extraFigures is the columns that are headed as others are but for one ending, as
// "Ann so far" and "Bob so far" are beside Ann and Bob.
func extraFigures(players []*column) []*column {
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
	// Words that never repeat are in doubt only if they are no phrases, and a column could be their places.
	if len(c.values) == c.filled && (g.anyIn(c, isPhrase) || !slices.ContainsFunc(l.columnsIn(Players), g.placed)) {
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

// isPhrase reports whether text has several words, and the last has no capital, unlike a name.
func isPhrase(text string) bool {
	last, _ := utf8.DecodeRuneInString(text[strings.LastIndex(text, " ")+1:])
	return strings.Contains(text, " ") && unicode.IsLower(last)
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
