package sheet

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A mark is one seat's part of a row.
type mark struct {
	// player is one name, or those of partners from several cells, joined by [and].
	player score.Name
	// side is the same for partners who each have a mark.
	side string
	exchange.Showing
	// denied is set for one who is marked as not winning, and lost for one named as the loser.
	denied, lost bool
}

// and joins names, none of which can hold it.
const and = "\n"

func (m *mark) addName(name score.Name) {
	m.player = score.Name(joined(string(m.player), and, string(name)))
}

// spelt is a mark's player as people write it.
func spelt(player score.Name) string { return strings.ReplaceAll(string(player), and, score.Plus) }

// partners lists the names in a mark's player, cut at each plus too.
func partners(player score.Name) []score.Name { return score.Name(spelt(player)).Partners() }

// marks appends what a row says of its players. In a row of totals a long
// sheet may name no player.
func (s *reader) marks(marks []mark, r row, kind rowKind) ([]mark, error) {
	var room [8]int
	seats := room[:0]
	for c := range s.cellsOf(r) {
		if at := s.seatAt[c.index]; at > 0 {
			seats = append(seats, at-1)
		}
	}
	if s.long {
		seats = append(seats[:0], 0)
	}
	slices.Sort(seats)
	for _, i := range slices.Compact(seats) {
		m, err := s.mark(r, &s.seats[i], kind)
		switch {
		case err != nil:
			return nil, err
		case !s.long && m == s.seats[i].given: // an absent player
		case m.player == "" && kind == resultRow:
			return nil, score.Unclear("%s has a result but no player.", r).Try("Fill in the name, or write Total there if it is one.")
		case !s.long && s.in[Players] == nil:
			marks = s.appendEach(marks, m)
		default:
			marks = append(marks, m)
		}
	}
	return marks, nil
}

func (s *reader) mark(r row, at *seat, kind rowKind) (m mark, err error) {
	m = at.given
	for _, c := range at.names {
		text := s.text(r, c)
		if text == "" || !s.long && cell.Blank(text) || kind == totalRow && summaryOf(text) == totalSummary {
			continue
		}
		name, err := s.name(s.players.Side, text)
		if err != nil {
			return m, s.fault(r, c, err)
		}
		m.addName(name)
	}
	// In a row of totals, what has not been worked out is passed over.
	figure := func(c *column) (string, bool) {
		text := s.text(r, c)
		return text, !cell.Blank(text) && (kind != totalRow || text != cell.Uncalculated)
	}
	for _, c := range at.scores {
		if text, ok := figure(c); ok {
			if err := s.addScore(&m, text, s.roles[c.index] != Score); err != nil {
				return m, s.fault(r, c, err)
			}
		}
	}
	if text, ok := figure(at.place); ok {
		if m.Place, err = cell.Place(text); err != nil {
			return m, s.fault(r, at.place, err)
		}
	}
	if text := s.text(r, s.side); !cell.Blank(text) {
		m.side = score.Fold(text)
	}
	return m, nil
}

// addScore adds a cell to a mark. A player's own column may hold 2nd or W
// instead, and those of partners each hold the whole score.
func (s *reader) addScore(m *mark, text string, own bool) error {
	total, err := s.point.Score(text)
	switch {
	case err != nil:
	case own && m.scored() && total != m.Total.Value:
		return score.Unclear("%s are one side, but their scores differ.", spelt(m.player)).Try("Give each partner the side's score.")
	case own:
		m.Total = score.Some(total)
		return nil
	default:
		m.Total = score.Some((m.Total.Value + total).Rounded())
		return nil
	}
	if won, _ := cell.Flag(text); own && isWinOrLoss(text) {
		m.Won, m.lost = won, !won
		return nil
	}
	if words := cell.Words(text); own && len(words) > 1 && cell.Digits(words[0]) != cell.Digits(words[1]) {
		if place, notPlace := cell.Place(text); notPlace == nil {
			m.Place = place
			return nil
		}
	}
	return err
}

func joined(a, between, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + between + b
}
