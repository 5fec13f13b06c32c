package sheet

import (
	"cmp"
	"math"
	"slices"

	"github.com/colorama/colorama/score"
)

// addUp gives each seat's mark over all the hands of a game.
func (s *reader) addUp(g *game) ([]mark, error) {
	first := g.hands[0]
	if g.earlier != nil && !slices.Equal(everyone(first.marks), everyone(g.earlier.marks)) {
		return nil, misshapen("The games at rows %d and %d are on one day but have different players, so it is not clear where each ends.",
			g.earlier.row, first.row).Try(addMatch)
	}
	sum, err := s.settle(first)
	if err != nil {
		return nil, err
	}
	// Places and winners are the game's only if every hand that has any agrees.
	agreed, last := true, sum
	for i, h := range g.hands[1:] {
		next, err := s.settle(h)
		if err != nil {
			return nil, err
		}
		if next = inOrderOf(sum, next); next == nil {
			return nil, misshapen("The hand at row %d has other players than the one at row %d, so they may not be one game.", h.row, first.row).
				Try("Write 0 for a player who sat out, or give each game a match of its own.")
		}
		if i == 0 {
			sum = slices.Clone(sum)
		}
		for seat, m := range next {
			if err := s.add(&sum[seat], m, first.row, h.row); err != nil {
				return nil, err
			}
			s.summed = s.summed || m.Total.Value < last[seat].Total.Value
		}
		if last = next; judged(next) {
			agreed = agreed && (!judged(sum) || slices.EqualFunc(sum, next, sameVerdict))
			takeVerdicts(sum, next)
		}
	}
	s.longest = max(s.longest, len(g.hands))
	closing, err := s.checkTotals(g, sum)
	switch {
	case err != nil:
		return nil, err
	case judged(closing):
		takeVerdicts(sum, closing)
	case agreed || s.rowIs == RowTotals:
	case count(sum, mark.scored) == 0:
		return nil, misshapen("The hands of the game at row %d have places, but no scores to add up.", first.row).Try("Add the scores.")
	default:
		takeVerdicts(sum, make([]mark, len(sum)))
	}
	return sum, nil
}

// add takes a later hand's mark into a sum.
func (s *reader) add(sum *mark, m mark, firstRow, row int32) error {
	if m.scored() != sum.scored() {
		return score.Unclear("%s has a score in only one of the hands at rows %d and %d.", spelt(m.player), firstRow, row).Try("Write 0 for a player who sat out.")
	}
	if s.rowIs == RowHands {
		m.Total.Value += sum.Total.Value
	}
	sum.Total.Value, sum.denied = m.Total.Value.Rounded(), sum.denied && m.denied
	if math.Abs(float64(sum.Total.Value)) >= score.Billion {
		return score.Unclear("By row %d the total of %s is too large.", row, spelt(m.player)).Try("Numbers must stay below a billion.")
	}
	return nil
}

// settle gives a hand's marks, one for each side, with its verdicts carried out.
func (s *reader) settle(h hand) ([]mark, error) {
	marks := h.marks
	for i, m := range marks {
		if !s.long && s.in[Players] == nil && s.seated(marks[:i], m.player) {
			return nil, score.Unclear("Row %d has %s in the game twice.", h.row, spelt(m.player)).Try("Give two players of one name an initial each.")
		}
	}
	if slices.ContainsFunc(marks, func(m mark) bool { return m.side != "" }) {
		marks = nil
		for _, m := range h.marks {
			i := slices.IndexFunc(marks, func(other mark) bool { return m.side != "" && other.side == m.side })
			if i < 0 {
				marks = append(marks, m)
			} else if !marks[i].join(m) {
				return nil, s.offerIgnore(score.Unclear("In the game at row %d, %s are one side but their results differ.", h.row, spelt(marks[i].player)).
					Try("Give each partner the side's score and place."), s.side)
			}
		}
	}
	for _, v := range h.verdicts {
		if err := s.judge(marks, v); err != nil {
			return nil, err
		}
	}
	return marks, nil
}

// join adds a partner to a mark, and reports whether their results agree. One may leave theirs blank.
func (m *mark) join(partner mark) bool {
	m.addName(partner.player)
	m.Total, m.Place = cmp.Or(m.Total, partner.Total), cmp.Or(m.Place, partner.Place)
	return cmp.Or(partner.Total, m.Total) == m.Total && cmp.Or(partner.Place, m.Place) == m.Place
}

// everyone lists the players of some marks in one order, whoever their partners are.
func everyone(marks []mark) (keys []string) {
	for _, m := range marks {
		for _, name := range partners(m.player) {
			keys = append(keys, name.Key())
		}
	}
	slices.Sort(keys)
	return keys
}

// inOrderOf puts marks in the order of others', or is nil if their players differ.
func inOrderOf(others, marks []mark) []mark {
	if len(others) != len(marks) {
		return nil
	}
	ordered := make([]mark, len(marks))
	for i, m := range marks {
		if others[i].player != m.player {
			if i = find(others, m.player, ""); i < 0 || others[i].player != m.player {
				return nil
			}
		}
		ordered[i] = m
	}
	return ordered
}

func (m mark) scored() bool { return m.Total.Known }
func (m mark) placed() bool { return m.Place != 0 }
func (m mark) first() bool  { return m.Won || m.Place == 1 }
func (m mark) open() bool   { return !m.Won && !m.lost && !m.placed() }

func sameVerdict(a, b mark) bool { return a.Won == b.Won && a.lost == b.lost && a.Place == b.Place }

func judged(marks []mark) bool { return count(marks, mark.open) < len(marks) }

// takeVerdicts takes the places, the winners and the losers from other marks.
func takeVerdicts(marks, from []mark) {
	for seat, m := range from {
		marks[seat].Won, marks[seat].lost, marks[seat].Place = m.Won, m.lost, m.Place
	}
}

// checkTotals compares a game's Total rows with its sums, and returns the
// places and winners that they give.
func (s *reader) checkTotals(g *game, sum []mark) (closing []mark, err error) {
	if g.totals == nil {
		return nil, nil
	}
	closing = slices.Clone(sum)
	takeVerdicts(closing, make([]mark, len(sum)))
	for _, t := range g.totals {
		own := true
		for _, m := range t.marks {
			var want score.Total
			seat := find(sum, m.player, "")
			for i := range sum {
				if m.player == "" || i == seat {
					want += sum[i].Total.Value
				}
			}
			switch agrees := !m.scored() || m.Total.Value == want.Rounded(); {
			case !agrees && !t.grand:
				return nil, misshapen("Row %d gives %s a total of %s, but the rows above it add up to %s.",
					t.row, cmp.Or(spelt(m.player), "the game"), m.Total.Value, want).Try("Correct the total or the scores.")
			case !agrees:
				own = false
			case seat >= 0:
				closing[seat].Place, s.summed = m.Place, s.summed || m.scored() && len(g.hands) > 1
			}
		}
		for _, v := range t.verdicts {
			if own && err == nil {
				err = s.judge(closing, v)
			}
		}
	}
	return closing, err
}
