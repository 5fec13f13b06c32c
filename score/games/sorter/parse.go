package sorter

import (
	"slices"

	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

func (r *referee) Parse(p score.Phrase, _ *move) (move, error) {
	if m, done, err := turns.Begin[act](p, r.turn()); done {
		return m, err
	}
	acts, err := r.acts(p)
	if err != nil {
		return move{}, err
	}
	for i, word := range p.Words {
		rest := p.Words[i+1:]
		if word.Seat.Known && (i == 0 || !p.Words[i-1].Is(from)) && (len(rest) == 0 || rest[0].Seat.Known) {
			name := p.Players.Name(word.Seat.Value)
			return move{}, r.orColor(rest, score.Unclear("Nothing says what %s played.", name).Mark(word.At).
				Try("Type the colour after the name, as in %s red, or else %[1]s pass.", name.Typed()))
		}
	}
	if i := slices.IndexFunc(acts, act.needsColor); i >= 0 {
		a, verb := acts[i], verbOf(acts[i].Do)
		rest := slices.DeleteFunc(slices.Clone(p.Words), func(w score.Word) bool { return w.At.From < a.At.To })
		return move{}, r.orColor(rest, score.Unclear("The word %s needs a colour after it.", verb).Mark(a.At).
			Try("Say which colour the rainbow is on, as in: %s %s red", p.Players.Name(a.Seat).Typed(), verb))
	}
	return move{Acts: acts}, nil
}

// orColor explains the lack of a colour, if a player with a colour's name comes next.
func (r *referee) orColor(rest []score.Word, refusal *score.Refusal) error {
	if len(rest) > 0 && rest[0].Seat.Known && r.Knows(rest[0].Key) {
		return refusal.Try("Here %s is a player. For the colour, type +%s.", rest[0].Text, rest[0].Key)
	}
	return refusal
}

// acts reads a phrase, of whose acts some may still need a colour. With no names
// in it, each act is by whoever then has the turn.
func (r *referee) acts(p score.Phrase) (acts []act, err error) {
	named := len(p.Words) > 0 && p.Words[0].Seat.Known
	seat := r.turn()
	for i := 0; i < len(p.Words); i++ {
		word, last := p.Words[i], len(acts)-1
		switch {
		case word.Is(from) && i+1 < len(p.Words) && p.Words[i+1].Seat.Known && last >= 0 && acts[last].Do == rules.Steal:
			i++
			acts[last].from = p.Words[i].Seat
		case word.Seat.Known && named:
			seat = word.Seat.Value
		case word.Seat.Known:
			return nil, p.Unowned(p.Words[0])
		case !named && (word.Is(turns.Wins) || word.Is(set)):
			return nil, p.Unowned(word)
		case !named && i > 0 && r.Knows(p.Words[i-1].Key+word.Key):
			return nil, score.Unclear("%s %s could be one colour or two.", p.Words[i-1].Text, word.Text).Mark(p.Words[i-1].At.Through(word.At)).
				Try("Type one colour as one word, and put a name before each of two.")
		default:
			if acts, err = r.read(acts, act{Act: turns.Act{Seat: seat, At: word.At}}, word); err != nil {
				return nil, err
			}
		}
	}
	for i := 0; i < len(acts) && !named; i++ {
		if acts[i].Seat = seat; acts[i].Do != rules.Steal {
			seat = r.ledger.After(seat)
		}
	}
	return acts, nil
}

// read adds the acts of one word, each of which starts as blank.
func (r *referee) read(acts []act, blank act, word score.Word) ([]act, error) {
	for _, key := range r.Colors.unjoin(word.Key) {
		a := blank
		color, isCard := r.Colors.card(key)
		switch last := len(acts) - 1; {
		case key == turns.Wins:
			a.Wins = true
		case isVerb(key):
			a.Do = actionOf(key)
		case key == set && !isCard:
			a.Set = true
		case !isCard:
			return nil, score.Unclear("%q has no meaning here: the score is the sets made.", word.Text).Mark(word.At).
				Try("Type the card that was laid, such as red.")
		case last >= 0 && acts[last].Seat == a.Seat && acts[last].needsColor():
			acts[last].Color, acts[last].At = color, acts[last].At.Through(word.At)
			continue
		default:
			a.Do, a.Color = rules.Lay, color
		}
		acts = append(acts, a)
	}
	return acts, nil
}
