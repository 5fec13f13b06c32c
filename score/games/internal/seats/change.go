package seats

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// The words for who is playing.
const (
	At      = "at"
	Leaves  = "leaves"
	Resigns = "resigns"
	Skips   = "skips"
	// SitsOut is short for Skips.
	SitsOut = "-"
)

// A Change is a player joining or leaving.
type Change struct {
	Seat   score.Seat `json:"seat"`
	Leaves bool       `json:"leaves,omitempty"`
	// Resigns is set, with Leaves, for one who takes the last place.
	Resigns bool `json:"resigns,omitempty"`
	// Total is what a player joins at, if that was given.
	Total score.Maybe[score.Points] `json:"total,omitzero"`
	At    score.Span                `json:"-"`
}

// IsChange reports whether a word changes who is playing.
func IsChange(w score.Word) bool { return w.Is(score.Joins) || w.Is(Leaves) || w.Is(Resigns) }

// IsSkip reports whether a word sits a hand out.
func IsSkip(w score.Word) bool { return w.Is(Skips) || w.Is(SitsOut) }

// Parse reads a phrase that has a change in it, and so must have nothing else.
// For any other phrase it gives nothing.
func Parse(p score.Phrase) (changes []Change, err error) {
	if !slices.ContainsFunc(p.Words, IsChange) {
		return nil, nil
	}
	clauses, err := p.Clauses()
	for _, clause := range clauses {
		words := clause.Words
		if len(words) == 0 || !IsChange(words[0]) {
			return nil, score.Unclear("Joining and leaving need an entry of their own.").Mark(clause.At()).
				Try("Type joins or leaves straight after each name, and score the hand separately.")
		}
		change := Change{Seat: clause.Seat, Leaves: !words[0].Is(score.Joins), Resigns: words[0].Is(Resigns), At: clause.At()}
		switch {
		case len(words) == 1:
		case !change.Leaves && words[1].Is(At) && len(words) > 2:
			total, err := Points(words[2:])
			if err != nil {
				return nil, err
			}
			change.Total = score.Some(total)
		default:
			return nil, score.Unclear("%.40q is not understood after %s.", words[1].Text, words[0].Key).Mark(words[1].At).
				Try("Type %[1]s joins, %[1]s joins at 40, or %[1]s leaves.", score.Name(clause.Name.Text).Typed())
		}
		changes = append(changes, change)
	}
	return changes, err
}

// Points reads a number that ends a clause.
func Points(words []score.Word) (score.Points, error) {
	n, err := words[0].Number()
	if err == nil && len(words) > 1 {
		err = score.Unclear("%.40q comes after the points.", words[1].Text).Mark(words[1].At).
			Try("Give the player one number, and then the next name.")
	}
	return score.Points(n), err
}

// InRange reports whether points could have been typed.
func InRange(points score.Points) bool { return -score.Billion < points && points < score.Billion }

// Spell writes changes as an entry does.
func Spell(changes []Change, players score.Roster) string {
	var words []string
	for _, c := range changes {
		words = append(words, players.Name(c.Seat).Typed(), c.verb())
		if c.Total.Known {
			words = append(words, At, fmt.Sprint(c.Total.Value))
		}
	}
	return strings.Join(words, " ")
}

func (c Change) verb() string {
	switch {
	case c.Resigns:
		return Resigns
	case c.Leaves:
		return Leaves
	}
	return score.Joins
}

// Reseat makes the changes of one entry. Each is told with what the player has,
// such as "40 points".
func (c *Circle) Reseat(changes []Change, players score.Roster, has func(score.Seat) string) (outcome score.Outcome, err error) {
	for i, change := range changes {
		if !players.Has(change.Seat) || !InRange(change.Total.Value) || change.Leaves && change.Total.Known || change.Resigns && !change.Leaves {
			return outcome, Damaged("a change of seat that cannot be")
		}
		name := players.Name(change.Seat)
		if slices.ContainsFunc(changes[:i], func(c Change) bool { return c.Seat == change.Seat }) {
			return outcome, NamedTwice(name, change.At)
		}
		did, err := c.change(change, name)
		if err != nil {
			return outcome, err
		}
		outcome.Lines = append(outcome.Lines, score.Line{Text: fmt.Sprintf("%s %s, with %s.", name, did, has(change.Seat))})
	}
	last := changes[len(changes)-1]
	switch n := len(c.Playing()); {
	case n == 0 || n < Fewest && (!last.Resigns || c.Hands() == 0):
		refusal := score.Illegal("Two players must stay in the game.").Mark(last.At)
		if c.Hands() == 0 {
			return outcome, refusal.Offer("To drop it", score.Do("game void"))
		}
		return outcome, refusal.Offer("To finish it now", score.Do("end"))
	case n > c.most:
		return outcome, score.Illegal("The game is for %d players at most.", c.most).Mark(last.At).Try("Someone has to leave first.")
	}
	return outcome, nil
}

// change moves one player, and says what they did.
func (c *Circle) change(change Change, name score.Name) (did string, err error) {
	switch plays := c.Plays(change.Seat); {
	case change.Leaves && !plays:
		return "", score.Illegal("%s is not in the game, so cannot leave it.", name).Mark(change.At).
			Offer("To see who is playing", score.Do("show"))
	case change.Leaves:
		did = change.verb()
	case plays:
		return "", score.Illegal("%s is in the game already.", name).Mark(change.At).Try("Give a new player a name of their own.")
	case c.Index(change.Seat) < 0:
		did = "joins in the last seat"
		c.rows = append(c.rows, score.Row{Seat: change.Seat, Scores: make([]score.Maybe[score.Points], c.Hands())})
	default:
		did = "is back"
	}
	row := c.Row(change.Seat)
	row.Gone, row.Resigned, row.Unplaced = change.Leaves, change.Resigns, change.Leaves && !change.Resigns && c.Hands() == 0
	if change.Total.Known {
		row.Total = change.Total.Value
	}
	return did, nil
}
