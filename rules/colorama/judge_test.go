package colorama

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// read takes the numbers out of some text.
func read(t testing.TB, text string) []Card {
	t.Helper()
	var cards []Card
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
		card, err := ParseCard(word)
		if err != nil {
			t.Fatal(err)
		}
		cards = append(cards, card)
	}
	return cards
}

// plainKind reads the rules word for word, and shares no code with Judge.
func plainKind(cards []Card) Kind {
	var copies [17]int
	sum, numbers := 0, 0
	for _, card := range cards {
		sum += int(card)
		if copies[card]++; copies[card] == 1 {
			numbers++
		}
	}
	switch n := len(cards); {
	case n >= 2 && sum == 17:
		return Sum
	case n >= 3 && numbers == n && int(slices.Max(cards)-slices.Min(cards)) == n-1:
		return Straight
	case n >= 3 && n <= 6 && numbers == 1:
		return OfAKind
	case n == 3 && copies[2] == 1 && copies[6] == 1 && copies[7] == 1:
		return WhiteOut
	}
	return ""
}

// everySet visits each way to add up to room cards to some, highest first.
func everySet(some []Card, most Card, room int, visit func([]Card)) {
	visit(some)
	for card := most; card >= Lowest && room > 0; card-- {
		everySet(append(some, card), card, room-1, visit)
	}
}

func TestJudgeAgreesWithThePlainRules(t *testing.T) {
	joined, sets := regexp.MustCompile(`\d+([+-]\d+)+`), 0
	everySet(nil, Highest, 6, func(cards []Card) {
		sets++
		kind, err := Judge(cards)
		if want := plainKind(cards); kind != want || (err == nil) != (want != "") {
			t.Fatalf("%v is judged %q, %v; want %q", cards, kind, err, want)
		}
		if err == nil {
			return
		}
		for _, fix := range joined.FindAllString(strings.ReplaceAll(err.Error(), "17-sum", ""), -1) {
			if plainKind(read(t, fix)) == "" {
				t.Fatalf("%v: the fix %s is no combination: %v", cards, fix, err)
			}
		}
	})
	if sets != 74613 { // 22 choose 6
		t.Errorf("judged %d sets", sets)
	}
}

func TestLongCombinations(t *testing.T) {
	for cards, want := range map[string]Kind{
		"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16": Straight,
		"1 1 1 2 2 2 3 5":                        Sum,
		strings.Repeat("1 ", 17):                 Sum,
		strings.Repeat("9 ", 7):                  "",
	} {
		if kind, _ := Judge(read(t, cards)); kind != want {
			t.Errorf("%s is judged %q, want %q", cards, kind, want)
		}
	}
}

func TestReasons(t *testing.T) {
	for cards, want := range map[string]string{
		"":              "A combination is made of cards from 1 to 16.",
		"9":             "One card is never a combination: it needs an 8 to make 17.",
		"10 6":          "It adds up to 16, not 17: it needs a 1.",
		"3 5":           "It adds up to 8, not 17: it needs a 9. As a straight it has a gap: add a 4 to make 3-4-5.",
		"2 6":           "It adds up to 8, not 17: it needs a 9. With a 7 as well it is a White Out: 6-7-2.",
		"9 9":           "It adds up to 18, not 17. With a 9 as well it is three of a kind: 9-9-9.",
		"8 9 4":         "It adds up to 21, not 17. Take away a 4 and it is a 17-sum: 8+9.",
		"12 7":          "It adds up to 19, not 17. With a 10 in place of the 12 it is a 17-sum: 7+10.",
		"15 16 1":       "A straight stops at 16: it does not wrap round to 1. Take away a 15 and it is a 17-sum: 1+16.",
		"8 9 3 4 5":     "These are two combinations: 8+9 and 3-4-5.",
		"8 9 6 7 2":     "These are two combinations: 8+9 and 6-7-2.",
		"9 9 9 9 9 9 9": "Six of a kind is the most. These are two combinations: 9-9-9 and 9-9-9-9.",
		"8 9 14 14 16":  "It adds up to 61, not 17. You could lay 8+9, and keep 14, 14 and 16.",
		"9 11 14 16":    "It adds up to 50, not 17. It is not a straight or all of one number either, and no part of it can be laid.",
	} {
		if _, err := Judge(read(t, cards)); err == nil || err.Error() != want {
			t.Errorf("%s:\n got %v\nwant %s", cards, err, want)
		}
	}
	if _, err := Judge([]Card{0, 17}); err == nil {
		t.Error("0+17 is taken for a sum")
	}
}
