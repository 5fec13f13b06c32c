package exchange

import (
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A mark is one player's part of a row.
type mark struct {
	player score.Name
	score.Placing
}

// marks appends what a row says of its players. In a row of totals a long
// sheet may name no player, and what is not a score is passed over.
func (s *sheet) marks(marks []mark, r row, kind rowKind) ([]mark, error) {
	var m mark
	for c, v := range s.each(r) {
		var err error
		switch {
		case c.role == playerRole && (kind == resultRow || v.summary != totalSummary):
			m.player, err = s.name(s.players, v.text)
		case !c.figures() || cell.Blank(v.text) || kind == totalRow && v.text == cell.Uncalculated:
		case c.role == placeRole:
			m.Place, err = cell.Place(v.text)
		case c.role == scoreRole:
			m.Total.Known = true
			m.Total.Value, err = s.point.Score(v.text)
		default:
			m = mark{player: c.player}
			m.Placing, err = s.scoreOrPlace(v.text)
			marks = append(marks, m)
		}
		if err != nil {
			return nil, s.fault(r, c, err)
		}
	}
	if !s.long {
		return marks, nil
	}
	if m.player == "" && kind == resultRow {
		return nil, score.Unclear("%s has a result but no player.", r).Try("Fill in the name, or write Total there if it is one.")
	}
	return append(marks, m), nil
}

// scoreOrPlace reads a cell of a wide sheet, where 2 is a score and 2nd a place.
func (s *sheet) scoreOrPlace(text string) (score.Placing, error) {
	total, err := s.point.Score(text)
	if err == nil {
		return score.Placing{Total: score.Some(total)}, nil
	}
	if words := cell.Words(text); len(words) > 1 && cell.Digits(words[0]) != cell.Digits(words[1]) {
		if place, notPlace := cell.Place(text); notPlace == nil {
			return score.Placing{Place: place}, nil
		}
	}
	return score.Placing{}, err
}

// A setting is what the games of one sitting have in common.
type setting struct {
	date          score.Date
	league, title score.Name
}

// stated reads the setting that a row gives, leaving zero what it does not.
func (s *sheet) stated(r row, kind rowKind) (set setting, err error) {
	for c, v := range s.each(r) {
		switch {
		case kind == totalRow && v.summary != noSummary:
		case c.role == dateRole:
			set.date, err = s.date(v.text)
		case c.role == leagueRole:
			set.league, err = s.name(s.leagues, v.text)
		case c.role == gameRole:
			set.title, err = s.name(s.gameNames, v.text)
		}
		if err != nil {
			return set, s.fault(r, c, err)
		}
	}
	return set, nil
}

// round reads the number of a row's round, which is blank if it has none.
func (s *sheet) round(r row) (score.Maybe[int32], error) {
	c := s.in[roundRole]
	text := s.text(r, c)
	n, _, ok := cell.Counter(text)
	if !ok && text != "" {
		return score.Maybe[int32]{}, s.fault(r, c, score.Unclear("%.40q is not the number of a hand or a round.", text).
			Try("Number them from 1, or add --ignore %q if they are not to be added up.", c.String()))
	}
	return score.Maybe[int32]{Value: int32(n), Known: ok}, nil
}
