package colorama

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
)

// The game's own words.
const (
	laid     = "laid"
	more     = "more"
	left     = "left"
	out      = "out"
	whiteOut = "whiteout"
)

func isKeyword(key string) bool { return key == laid || key == more || key == left || key == out }

func isWhiteOut(key string) bool { return key == whiteOut || key == "white out" || key == "white-out" }

func classify(deck rules.Deck, key string) score.Class {
	class := hands.Classify(key)
	switch {
	case isKeyword(key) || isWhiteOut(key):
		return score.Reserved
	case class != score.Shared && !strings.Contains(key, "/"):
		return class
	}
	for _, text := range score.Unjoin(key) {
		if _, err := deck.Read(text); err != nil {
			return score.Shared
		}
	}
	return score.Reserved
}

// weld makes one word of cards that are joined across spaces, as in "8 + 9".
func weld(words []score.Word) []score.Word { return hands.Weld(words, laid, more, left, out) }

// A group is the cards of one word: a loose card, or several joined in a claim.
type group struct {
	word  score.Word
	faces []rules.Face
}

func (h *house) readGroup(word score.Word) (group, error) {
	key := word.Key
	if isWhiteOut(key) {
		key = rules.WhiteOutMeld().String()
	}
	g, texts := group{word: word}, score.Unjoin(key)
	for _, text := range texts {
		if text == "" {
			text = word.Text // a sign with no card on one side of it
		}
		face, err := h.deck.Read(text)
		if err != nil {
			return g, h.notACard(err).Mark(word.At)
		}
		g.faces = append(g.faces, face)
	}
	if len(texts) == 2 && strings.Contains(key, "-") && !strings.Contains(key, "/") {
		return g.asRange()
	}
	return g, nil
}

// asRange reads 9-11 as the straight between its ends. Ends that come within one
// of a sum are taken as a try at one, and a long straight as a slip.
func (g group) asRange() (group, error) {
	const longest, nearlySum = 5, 1
	ends := rules.NewMeld(numbers(g)...)
	straight, miss := run(ends[0], ends[1]), ends[0]+ends[1]-rules.SumTotal
	switch {
	case straight.Kind() == "" || len(straight) == 2:
	case miss == 0:
		return g, score.Unclear("%s could be a sum or a range.", g.word.Text).Mark(g.word.At).
			Try("Type %s for the sum, or %s for the straight.", ends, straight)
	case len(straight) <= longest && max(miss, -miss) > nearlySum:
		g.faces = nil
		for _, card := range straight {
			g.faces = append(g.faces, rules.Face{Card: card})
		}
	}
	return g, nil
}

// IsRange reports whether a word is a straight that is given by its ends.
func IsRange(w score.Word) bool {
	g, err := new(house).readGroup(w)
	return err == nil && len(score.Unjoin(w.Key)) == 2 && !isWhiteOut(w.Key) && len(g.faces) > 2
}

func run(low, high rules.Card) rules.Meld {
	var m rules.Meld
	for card := low; card <= high; card++ {
		m = append(m, card)
	}
	return m
}

func (h *house) notACard(err error) *score.Refusal {
	refusal := score.AsRefusal(err)
	unknown, ok := errors.AsType[*rules.UnknownPairError](err)
	if !ok {
		return refusal.Try("A card is a number from %d to %d, or two colours such as blue/white.", rules.Lowest, rules.Highest)
	}
	if h.deck.Complete() {
		return refusal.Try("All %d pairs are known, so look at the card again.", rules.Pairs).Offer("To list them", score.Do("deck"))
	}
	return refusal.Try("Type the card's number instead, or teach it once with deck add %s and that number.", unknown.Pair)
}

func faces(groups ...group) []rules.Face {
	var all []rules.Face
	for _, g := range groups {
		all = append(all, g.faces...)
	}
	return all
}

func numbers(groups ...group) []rules.Card {
	var cards []rules.Card
	for _, face := range faces(groups...) {
		cards = append(cards, face.Card)
	}
	return cards
}

// holds refuses typed cards that the decks cannot supply beside the kept ones,
// which are not themselves in question.
func (h *house) holds(typed []group, kept []rules.Card) error {
	inPlay := faces(typed...)
	for _, card := range kept {
		inPlay = append(inPlay, rules.Face{Card: card})
	}
	for _, g := range slices.Backward(typed) {
		if err := h.enough(len(inPlay), g.word.At); err != nil {
			return err
		}
		for _, face := range g.faces {
			if err := h.deck.Holds(face, inPlay, h.decks); err != nil {
				return h.lookAgain(score.Illegal("%v", err).Mark(g.word.At))
			}
		}
	}
	return nil
}

// lookAgain advises on more cards than the decks have.
func (h *house) lookAgain(refusal *score.Refusal) error {
	refusal = refusal.Try("Look at the cards again.")
	switch {
	case h.decks == maxPlayers:
		return refusal
	case h.seated:
		return refusal.Offer("If another deck is in play", h.oneMoreDeck(score.Do("game edit")))
	}
	return refusal.Offer("If another deck is in play", h.oneMoreDeck(score.Again))
}

func (h *house) oneMoreDeck(action score.Action) score.Action {
	return action.With("decks", strconv.Itoa(h.decks+1))
}

// enough refuses more cards than the decks have in all.
func (h *house) enough(cards int, at score.Span) error {
	if most := h.decks * rules.DeckSize; cards > most {
		return h.lookAgain(score.Illegal("That makes %d cards, and there are only %d in %s.", cards, most, score.Count(h.decks, "deck")).Mark(at))
	}
	return nil
}
