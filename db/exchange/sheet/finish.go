package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// finish places the players of the games gathered, and fills in the file.
func (s *reader) finish(games []*game) error {
	s.file.Games, s.file.Verbatim = make([]exchange.Game, 0, len(games)), s.ours
	wanted, titles := exchange.NewSieve(s.opts), map[score.Name]Direction{}
	var outscored, renumbered []int32
	for i, g := range games {
		if i >= 2 {
			games[i-2].hands = nil // no longer a neighbour, so its memory is free
		}
		title, met := titles[g.title]
		if !met {
			title.Title = cmp.Or(s.opts.Catalog.Title(g.title), s.defaultTitle())
			title.LowWins = s.opts.LowestWins(title.Title)
			titles[g.title] = title
		}
		if g.lowWins.Known && !s.opts.LowWins.Known {
			title.LowWins = g.lowWins.Value
		}
		start := g.hands[0].row
		at := "row " + strconv.Itoa(int(start))
		marks, why, err := []mark(nil), exchange.WhyOtherGame, error(nil)
		if wanted.Takes(title.Title) {
			marks, why, err = s.result(g, games[max(i-1, 0):min(i+2, len(games))])
		}
		if err != nil {
			return err
		}
		if why != "" {
			s.file.Skipped = append(s.file.Skipped, exchange.Skip{What: at, Why: why})
			continue
		}
		result := score.Result{Title: title.Title, LowWins: title.LowWins, Placings: placings(marks, title.LowWins)}
		if !slices.EqualFunc(marks, result.Placings, func(m mark, p score.Placing) bool { return !m.placed() || m.Place == p.Place }) {
			renumbered = append(renumbered, start)
		}
		if !s.ours && winnerOutscored(marks, title.LowWins) {
			outscored = append(outscored, start)
		}
		s.file.Games = append(s.file.Games, exchange.Game{
			UID: exchange.UIDOf(g.label), League: g.league, Date: g.date, Label: g.label, Sides: sides(marks), Result: result, Where: at,
		})
	}
	s.noteRows("The winner stands, though another player has the better score (see --low-wins)", outscored)
	s.noteRows("Places were numbered again, to count the players ahead (1, 1, 3)", renumbered)
	return wanted.Missed()
}

// defaultTitle is the game of the rows that name none.
func (s *reader) defaultTitle() score.Name {
	switch {
	case s.opts.Game != "" && (s.title == nil || !s.allIn(s.title, func(string) bool { return true })):
		return s.opts.Catalog.Title(s.opts.Game)
	case len(s.opts.Catalog) > 0:
		return s.opts.Catalog[0].Name
	}
	return "colorama"
}

// result gives a game's marks, or why it is skipped.
func (s *reader) result(g *game, near []*game) (marks []mark, why string, err error) {
	switch marks, err = s.addUp(g); {
	case err != nil:
		return nil, "", err
	case len(marks) < 2:
		return nil, exchange.WhyTooFew, s.refuseStray(g, near)
	case count(marks, func(m mark) bool { return (m.denied || m.lost) && !m.Won }) == len(marks):
		return nil, exchange.WhyNobodyWon, nil
	case !judged(marks) && count(marks, mark.scored) == 0:
		return nil, exchange.WhyNoResult, nil
	}
	if refusal := s.refuseOpenOrder(marks); refusal != nil {
		return nil, "", exchange.At(fmt.Sprintf("The game at row %d", g.hands[0].row), refusal)
	}
	return marks, "", nil
}

// refuseStray refuses a lone player of a long sheet who seems to belong to the game next door.
func (s *reader) refuseStray(g *game, near []*game) error {
	if !s.long || s.in[Games] != nil {
		return nil
	}
	lone := g.hands[0]
	for _, other := range near {
		alike := g.label == other.label && (g.label != "" || g.date == other.date || g.date == 0)
		if other != g && alike && !s.seated(other.hands[0].marks, lone.marks[0].player) {
			return misshapen("Row %d has %s alone in a game, since its date, game or league differs from that of row %d.",
				lone.row, spelt(lone.marks[0].player), other.hands[0].row).Try("Make the rows of one game agree, or delete the row.")
		}
	}
	return nil
}

// refuseOpenOrder refuses a game whose winners, places and scores leave the order open.
func (s *reader) refuseOpenOrder(marks []mark) *score.Refusal {
	placed, open := count(marks, mark.placed), count(marks, mark.open)
	named := slices.ContainsFunc(marks, func(m mark) bool { return m.Won || m.lost })
	for _, m := range marks {
		switch ahead := func(other mark) bool { return other.placed() && other.Place < m.Place }; {
		case m.Won && m.placed() && slices.ContainsFunc(marks, ahead):
			return s.offerIgnore(score.Unclear("%s is the winner, but another player has a better place.", spelt(m.player)).
				Try("One of the two columns may mean something else."), s.only(Place), s.only(Winner))
		case placed < len(marks) && int(m.Place) > len(marks)-open:
			return s.offerIgnore(score.Unclear("%s has a place, but not everyone ahead has one.", spelt(m.player)).Try("Give every player a place."), s.only(Place))
		case !m.scored() && !m.placed() && !named:
			return score.Unclear("%s has no score, and no place to go by.", spelt(m.player)).
				Try("Fill in the score, or give each player a place, or take them out if they did not play.")
		}
	}
	if placed > 0 && !slices.ContainsFunc(marks, mark.first) {
		return s.offerIgnore(score.Unclear("Nobody is in first place.").Try("Add the winner's row, or number the places from 1."), s.only(Place))
	}
	return nil
}

// placings ranks a game's marks. Those named as losers come last, whatever they scored.
func placings(marks []mark, lowWins bool) []score.Placing {
	showings, all := make([]exchange.Showing, len(marks)), make([]score.Placing, len(marks))
	for seat, m := range marks {
		showings[seat] = m.Showing
	}
	places := exchange.Places(showings, lowWins)
	if slices.ContainsFunc(marks, func(m mark) bool { return m.lost }) {
		for seat, m := range marks {
			if m.lost {
				places[seat] += score.MaxResultPlayers
			}
		}
		places = score.Places(places, cmp.Compare)
	}
	for seat, m := range marks {
		all[seat] = score.Placing{Total: m.Total, Place: places[seat]}
	}
	return all
}

func sides(marks []mark) []exchange.Side {
	all, names := make([]exchange.Side, len(marks)), make([]score.Name, 0, len(marks))
	for seat, m := range marks {
		start := len(names)
		for name := range strings.SplitSeq(string(m.player), and) {
			names = append(names, score.Name(name))
		}
		all[seat] = slices.Clip(names[start:])
	}
	return all
}

// winnerOutscored reports whether a stated winner was outscored.
func winnerOutscored(marks []mark, lowWins bool) bool {
	i := slices.IndexFunc(marks, mark.first)
	return i >= 0 && marks[i].scored() && slices.ContainsFunc(marks, func(other mark) bool {
		return !other.first() && other.scored() && score.Better(other.Total.Value, marks[i].Total.Value, lowWins) < 0
	})
}
