package keeper

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// An outcome is a result as it was typed: names, each with or without a score.
type outcome struct {
	words []string
	parts []outcomePart
	// ordered is set when the words themselves say who beat whom.
	ordered bool
}

// An outcomePart is one seat of an outcome.
type outcomePart struct {
	name  score.Name
	total score.Maybe[score.Total]
	// at is the index of the name among the words.
	at int
}

// readOutcome reads parts such as "Ann", "Ann=205" and "Ann 205".
func readOutcome(words []string) (o outcome, err error) {
	if o.words = between(words, versus); !slices.ContainsFunc(o.words, hasScore) {
		o.words = between(words, beat)
		o.ordered = len(o.words) < len(words)
	}
	for i := 0; i < len(o.words) && len(o.parts) <= score.MaxResultPlayers; i++ { // one more is refused for their number
		part, text := outcomePart{at: i}, o.words[i]
		if cut := strings.LastIndex(text, score.Equals); cut >= 0 {
			part.total.Value, err = exchange.ParseScore(text[cut+1:])
			text, part.total.Known = text[:cut], true
		} else if i+1 < len(o.words) {
			if total, notScore := exchange.ParseScore(o.words[i+1]); notScore == nil || score.IsNumber(o.words[i+1]) {
				part.total, err, i = score.Some(total), notScore, i+1
			}
		}
		if err == nil {
			part.name, err = score.ParseSide(text)
		}
		if err != nil {
			return o, score.Echo(score.AsRefusal(err), o.words, part.at)
		}
		o.parts = append(o.parts, part)
	}
	return o, nil
}

func hasScore(word string) bool { return strings.Contains(word, score.Equals) }

func (o outcome) scored() bool {
	return slices.ContainsFunc(o.parts, func(p outcomePart) bool { return p.total.Known })
}

// place gives a result the outcome's scores, and the places that they earn. With
// no scores, the order of the names is the finishing order.
func (o outcome) place(result *score.Result) error {
	result.Placings = make([]score.Placing, len(o.parts))
	for i, part := range o.parts {
		result.Placings[i] = score.Placing{Total: part.total, Place: score.Place(i + 1)}
	}
	result.Rank()
	return o.allOrNone()
}

func (o outcome) allOrNone() error {
	if i := slices.IndexFunc(o.parts, func(p outcomePart) bool { return !p.total.Known }); i >= 0 && o.scored() {
		return score.Unclear("Some players have a score, and %s has none.", o.parts[i].name).
			Try("Give everyone a score, as in Ann=205, or nobody. If that is the game's name, type it after --title.")
	}
	return nil
}

// checkAmendment refuses "Kim +5", which may be a score or an addition to one.
func (o outcome) checkAmendment() error {
	for i, word := range o.words {
		if points, signed := strings.CutPrefix(word, "+"); signed && i > 0 {
			return score.Echo(score.Unclear("%.20s could mean a score of %.20s, or that much more.", word, points), o.words, i).
				Try("Give the whole score, after an equals sign.")
		}
	}
	return o.allOrNone()
}

// enrolOutcome finds or makes the players of an outcome.
func (tx *leagueTx) enrolOutcome(o outcome) (score.Roster, error) {
	players := make(score.Roster, len(o.parts))
	for i, part := range o.parts {
		known, err := tx.Knows(part.name)
		// Drew and Won are names too, but not in small letters and without a score.
		if !known && !part.total.Known && (part.name == "drew" || part.name == "won") {
			err = notAName(part.name)
		}
		if err == nil {
			players[i], err = tx.enrolDoubting(part.name)
		}
		if err != nil {
			return nil, pointAt(err, o.words, part.at)
		}
	}
	return players, nil
}
