package exchange

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/colorama/colorama/score"
)

// finish turns the games gathered into plays.
func (s *sheet) finish(games []*game) (File, error) {
	file := File{Plays: make([]Play, 0, len(games))}
	wanted, titles := newSieve(s.opts), map[score.Name]score.Name{"": s.defaultTitle()}
	var upsets, renumbered []int32
	for i, g := range games {
		if titles[g.title] == "" {
			titles[g.title] = s.opts.Catalog.Title(g.title)
		}
		if i >= 2 {
			games[i-2] = nil // no longer a neighbour, so its memory is free for the plays
		}
		first := g.rounds[0]
		play := Play{
			UID: uidOf(g.label), League: g.league, Date: g.date, Label: g.label, Players: first.players,
			Result: score.Result{Title: titles[g.title], LowWins: s.opts.LowWins.Value, Placings: first.placings},
			Where:  "row " + strconv.Itoa(int(first.row)),
		}
		if !wanted.takes(play.Result.Title) {
			file.Skipped = append(file.Skipped, Skip{play.Where, whyOtherGame})
			continue
		}
		showings, err := g.addUp(s.players)
		if err == nil && len(showings) < 2 && s.long {
			err = stray(g, games[max(i-1, 0):min(i+2, len(games))])
		}
		switch {
		case err != nil:
			return File{}, err
		case len(showings) < 2:
			file.Skipped = append(file.Skipped, Skip{play.Where, whyTooFew})
			continue
		case !slices.ContainsFunc(showings, func(p showing) bool { return p != showing{} }):
			file.Skipped = append(file.Skipped, Skip{play.Where, whyNoResult})
			continue
		}
		if err := decisive(first.players, showings); err != nil {
			return File{}, at(fmt.Sprintf("The game at row %d", first.row), err)
		}
		for seat, place := range places(showings, s.opts.LowWins.Value) {
			first.placings[seat] = score.Placing{Total: showings[seat].Total, Place: place}
		}
		if !slices.EqualFunc(showings, first.placings, func(s showing, p score.Placing) bool { return !s.placed() || s.Place == p.Place }) {
			renumbered = append(renumbered, first.row)
		}
		if !s.ours && upset(showings, s.opts.LowWins.Value) {
			upsets = append(upsets, first.row)
		}
		file.Plays = append(file.Plays, play)
	}
	if err := wanted.missed(); err != nil {
		return File{}, err
	}
	s.noteRows("The winner stands, though another player has the better score (see --low-wins)", upsets)
	s.noteRows("Places were numbered again, to count the players ahead (1, 1, 3)", renumbered)
	file.Notes = s.notes
	return file, nil
}

// defaultTitle is the game of the rows that name none.
func (s *sheet) defaultTitle() score.Name {
	switch {
	case s.opts.Game != "" && len(s.gameNames.byKey) == 0:
		return s.opts.Catalog.Title(s.opts.Game)
	case len(s.opts.Catalog) > 0:
		return s.opts.Catalog[0].Name
	}
	return "colorama"
}

// stray refuses a lone player who seems to belong to the game next door.
func stray(g *game, near []*game) error {
	for _, other := range near {
		alike := g.label == other.label && (g.label != "" || g.date == other.date || g.date == 0)
		if other != g && alike && !slices.Contains(other.rounds[0].players, g.rounds[0].players[0]) {
			return score.Unclear("Row %d has %s alone in a game, since its date, game or league differs from that of row %d.",
				g.rounds[0].row, g.rounds[0].players[0], other.rounds[0].row).Try("Make the rows of one game agree, or delete the row.")
		}
	}
	return nil
}

// decisive refuses a game whose winners, places and scores leave the order open.
func decisive(players []score.Name, showings []showing) error {
	winners, placed := count(showings, showing.winner), count(showings, showing.placed)
	for seat, s := range showings {
		switch ahead := func(other showing) bool { return other.placed() && other.Place < s.Place }; {
		case s.won && s.placed() && slices.ContainsFunc(showings, ahead):
			return score.Unclear("%s is the winner, but another player has a better place.", players[seat]).Try("Make the two columns agree.")
		case placed < len(showings) && int(s.Place) > len(showings)-count(showings, showing.open):
			return score.Unclear("%s has a place, but not everyone ahead has one.", players[seat]).Try("Give every player a place.")
		case !s.scored() && !s.placed() && winners == 0:
			return score.Unclear("%s has no score, and no place to go by.", players[seat]).
				Try("Fill in the score, or give each player a place, or delete the row if they did not play.")
		}
	}
	if placed > 0 && !slices.ContainsFunc(showings, showing.first) {
		return score.Unclear("Nobody is in first place.").Try("Add the winner's row, or number the places from 1.")
	}
	return nil
}

// upset reports whether a stated winner was outscored.
func upset(showings []showing, lowWins bool) bool {
	i := slices.IndexFunc(showings, showing.first)
	return i >= 0 && showings[i].scored() && slices.ContainsFunc(showings, func(other showing) bool {
		return !other.first() && other.scored() && score.Better(other.Total.Value, showings[i].Total.Value, lowWins) < 0
	})
}
