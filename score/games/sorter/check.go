package sorter

import (
	"fmt"
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
)

// LooksLikeCards reports whether arguments are meant as Color cards: one is,
// and none is another game's, as red/white, 7 and "white out" are.
func (h *House) LooksLikeCards(args []string) bool {
	words := h.words(args)
	return slices.ContainsFunc(words, h.Colors.knows) && !slices.ContainsFunc(words, func(word string) bool {
		return !h.Colors.knows(word) && (word == "out" || strings.ContainsAny(word, "/0123456789"))
	})
}

// words folds arguments, and parts them into single cards.
func (h *House) words(args []string) []string {
	var words []string
	for field := range strings.FieldsSeq(score.Fold(strings.Join(args, " "))) {
		words = append(words, h.Colors.unjoin(strings.TrimRight(field, ":;"))...)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == filler })
}

// Check judges cards, loose or joined, as one set. Only what is not a card is an error.
func (h *House) Check(args []string) (score.Verdict, error) {
	cards, err := h.cards(h.words(args))
	if err != nil {
		return score.Verdict{}, err
	}
	stack, spare := rules.Nearest(cards)
	if stack.Color != "" {
		if refusal := h.Colors.admit(stack.Color); refusal != nil {
			return score.Verdict{Reason: refusal.Error()}, nil
		}
	}
	if !stack.IsSet() || len(spare) > 0 {
		return score.Verdict{Reason: fault(cards, stack, spare) + " " + fix(stack, spare)}, nil
	}
	parts := []string{score.Count(stack.Cards-stack.Rainbows, string(stack.Color)+" card")}
	if stack.Rainbows > 0 {
		parts = append(parts, score.Count(stack.Rainbows, rainbow))
	}
	return score.Verdict{Legal: true, Kind: "set", Summary: score.List(parts, "and") + " make a set."}, nil
}

func (h *House) cards(words []string) ([]rules.Color, error) {
	if len(words) == 0 || len(words) > score.MaxWords {
		return nil, score.Unclear("A check takes 1 to %d cards.", score.MaxWords).Try("Type them as in: red red red rainbow")
	}
	cards := make([]rules.Color, len(words))
	for i, word := range words {
		var ok bool
		if cards[i], ok = h.Colors.card(word); !ok {
			refusal := score.Unclear("%.40q is not a Color card.", word).Mark(score.Span{From: i, To: i + 1}).
				Try("%s", score.DidYouMean(word, append(names(h.Colors.all()), rainbow), "Type a colour, such as red, or rainbow."))
			refusal.Words = words
			return nil, refusal
		}
	}
	return cards, nil
}

// fault names the first rule that keeps cards from being a set.
func fault(cards []rules.Color, stack Stack, spare []rules.Color) string {
	odd := slices.IndexFunc(spare, func(c rules.Color) bool { return c != stack.Color && c != rules.Rainbow })
	switch {
	case stack.Color == "":
		return "A set needs at least one real colour, and the deck has only three rainbows."
	case odd >= 0:
		return fmt.Sprintf("A set is all one colour, and %s is not %s.", spare[odd], stack.Color)
	}
	return fmt.Sprintf("A set is %d cards, not %d.", rules.SetSize, len(cards))
}

// fix says how to turn a stack and some spare cards into a set.
func fix(stack Stack, spare []rules.Color) string {
	missing := rules.SetSize - stack.Cards
	add := score.Count(missing, string(stack.Color)+" card")
	if stack.Color == "" {
		add = score.Count(missing, "card") + " of one colour"
	} else if stack.Rainbows < rules.Rainbows {
		add += " (a rainbow counts as one)"
	}
	drop := score.List(spare, "and")
	if len(spare) > rules.SetSize {
		drop = fmt.Sprintf("the %d spare cards", len(spare))
	}
	switch {
	case len(spare) == 0:
		return "Add " + add + "."
	case missing == 0:
		return "Take away " + drop + "."
	}
	return "Take away " + drop + ", and add " + add + "."
}
