package fundex

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func cards(t *testing.T, line string) []Card {
	t.Helper()
	var cards []Card
	for _, word := range strings.Fields(line) {
		card, ok := ParseCard(word)
		if !ok {
			t.Fatalf("%q is not a card", word)
		}
		cards = append(cards, card)
	}
	return cards
}

func TestParseCard(t *testing.T) {
	for _, text := range []string{"10H", "10h", "10♥", "10♥\ufe0f", "10♥\ufe0e", "10❤\ufe0f", "10♡"} {
		if card, ok := ParseCard(text); !ok || card != (Card{10, Hearts}) {
			t.Errorf("%q is %v, %t", text, card, ok)
		}
	}
	for _, text := range []string{"", "H", "10", "1H", "11H", "14S", "07S", "+7S", "QX", "H10", "10 H", "KQH"} {
		if card, ok := ParseCard(text); ok {
			t.Errorf("%q is taken for %v", text, card)
		}
	}
}

func TestRunOf(t *testing.T) {
	for line, want := range map[string]string{
		"9S 7S 8S": "7S-8S-9S", "AH KH": "KH-AH", "2C": "2C",
		"": "", "AH 2H": "", "AC 2D": "", "7S 9S": "", "7S 8H 9S": "", "7S 7S 8S": "",
	} {
		if run, ok := RunOf(cards(t, line)...); ok != (want != "") || ok && run.String() != want {
			t.Errorf("%q is %v, %t; want %q", line, run, ok, want)
		}
	}
}

func TestPlayCollects(t *testing.T) {
	for line, want := range map[string]string{
		"7H 8H 9H 10H JH QH KH AH": "[10H JH QH KH AH KQ 789]",
		"KH QH QH":                 "[QH KH KQ]",
		"9C 7C 8C 8C":              "[789]",
		"7C 8S 9C QS KS AD":        "[]",
	} {
		if _, spaces := Hand(0).Play(cards(t, line)...); fmt.Sprint(spaces) != want {
			t.Errorf("%s collects %v, want %s", line, spaces, want)
		}
	}
}

func TestSpacesReadBack(t *testing.T) {
	if got := fmt.Sprint(Spaces()); got != "[10H JH QH KH AH KQ 789 kitty pot]" {
		t.Errorf("the spaces are %s", got)
	}
	for _, want := range Spaces() {
		for _, text := range []string{want.String(), strings.ToLower(want.Label())} {
			if got, ok := ParseSpace(text); !ok || got != want {
				t.Errorf("%q is %v, %t", text, got, ok)
			}
		}
	}
	for _, text := range []string{"", "9H", "QS", "KQS", "789H", "pots"} {
		if space, ok := ParseSpace(text); ok {
			t.Errorf("%q is taken for %v", text, space)
		}
	}
}

func TestLargestHand(t *testing.T) {
	if got := [...]int{LargestHand(2), LargestHand(3), LargestHand(4)}; got != [...]int{18, 13, 11} {
		t.Errorf("the largest hands are %v", got)
	}
}

func TestParsePile(t *testing.T) {
	for text, want := range map[string]string{
		"5y3r2b": "5y3r2b", "2B 5Y 3R": "5y3r2b", "5 yellow, 3 red": "5y3r", "5y+1blue": "5y1b", "0": "0y", "0r": "0y",
	} {
		if pile, err := ParsePile(text); err != nil || pile.String() != want {
			t.Errorf("%q is %v, %v; want %s", text, pile, err, want)
		}
	}
	for text, want := range map[string]error{
		"": ErrNotPile, "5": ErrNotPile, "y": ErrNotPile, "5g": ErrNotPile, "-5y": ErrNotPile, "5y3": ErrNotPile,
		"1.5y": ErrNotPile, "5 black": ErrNotPile, "0y 3y": ErrColourTwice,
		"1000000000y": ErrTooMany, "99999999999999999999b": ErrTooMany,
	} {
		if pile, err := ParsePile(text); !errors.Is(err, want) {
			t.Errorf("%q is %v, %v; want %v", text, pile, err, want)
		}
	}
}

func TestLowest(t *testing.T) {
	for debt, want := range []string{"0y", "1y", "2y", "2y1r", "2y1r1b", "2y1r2b", "2y1r2b"} {
		if got := (Pile{2, 1, 2}).Lowest(Count(debt)); got.String() != want {
			t.Errorf("a debt of %d is paid with %s, want %s", debt, got, want)
		}
	}
}

func TestSigns(t *testing.T) {
	if above, below := (Pile{2, -1, 0}).Signs(); above != (Pile{Yellow: 2}) || below != (Pile{Red: 1}) {
		t.Errorf("got %v above and %v below", above, below)
	}
}

func FuzzCard(f *testing.F) {
	for _, seed := range []string{"10H", "q♥\ufe0f", "1S", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		card, ok := ParseCard(text)
		if !ok {
			return
		}
		for _, spelt := range []string{card.String(), card.Label()} {
			if again, _ := ParseCard(spelt); again != card {
				t.Errorf("%q is %v, which reads back as %v", text, card, again)
			}
		}
	})
}

func FuzzPile(f *testing.F) {
	for _, seed := range []string{"5y3r2b", "5 yellow, 3 red", "0", "5y5y", "999999999b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pile, err := ParsePile(text)
		if again, _ := ParsePile(pile.String()); !pile.Valid() || again != pile || err != nil && !pile.IsZero() {
			t.Errorf("%q is %v, %v, which reads back as %v", text, pile, err, again)
		}
	})
}
