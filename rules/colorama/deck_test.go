package colorama

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func pair(t testing.TB, text string) Pair {
	t.Helper()
	p, err := ParsePair(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestOnlyThePrintedPairsAreKnown(t *testing.T) {
	var known []string
	for _, face := range (Deck{}).Known() {
		known = append(known, fmt.Sprint(face.Pair, " ", face.Card))
	}
	want := []string{"brown/white 2", "blue/white 6", "black/white 7", "orange/white 8", "red/white 8", "blue/black 12"}
	if !slices.Equal(known, want) {
		t.Errorf("the deck knows %q", known)
	}
	_, err := Deck{}.Read("White/Green")
	if unknown, ok := errors.AsType[*UnknownPairError](err); !ok || unknown.Pair.String() != "green/white" {
		t.Errorf("an unknown pair gives %v", err)
	}
}

func TestRead(t *testing.T) {
	for text, want := range map[string]Card{
		"1": 1, "16": 16, "blue/white": 6, "WHITE/Blue": 6, "black/blue": 12,
		"": 0, "0": 0, "17": 0, "257": 0, "-3": 0, "+3": 0, "3.0": 0, "blue": 0, "blue/": 0, "6/7": 0, "red/white/blue": 0,
	} {
		if face, err := (Deck{}).Read(text); face.Card != want || (err == nil) != (want != 0) {
			t.Errorf("%q is read as %d, %v; want %d", text, face.Card, err, want)
		}
	}
	if pair(t, "grey/red") != pair(t, "red/gray") {
		t.Error("grey is not gray")
	}
}

func TestTeachAndForget(t *testing.T) {
	var deck Deck
	green, blue := pair(t, "green/white"), pair(t, "blue/white")
	wantError(t, deck.Teach(green, 3), "")
	wantError(t, deck.Teach(green, 3), "")
	wantError(t, deck.Teach(blue, 6), "")
	wantError(t, deck.Teach(green, 4), "already has green/white as a 3, not a 4")
	wantError(t, deck.Teach(blue, 8), "instructions say that blue/white is a 6, not an 8")
	wantError(t, deck.Teach(pair(t, "red/green"), 17), "from 1 to 16")
	wantError(t, deck.Teach(Pair{}, 3), "two colours")
	if n := len(deck.Known()); n != 7 {
		t.Errorf("%d pairs are known, want 7", n)
	}

	earlier := deck
	wantError(t, deck.Forget(blue), "stays in the deck")
	wantError(t, deck.Forget(green), "")
	wantError(t, deck.Forget(green), "not known")
	if face, _ := earlier.Read("white/green"); face.Card != 3 {
		t.Errorf("a copy of the deck has green/white as %d", face.Card)
	}
}

func TestHolds(t *testing.T) {
	var deck Deck
	red, eight := Face{Pair: pair(t, "red/white"), Card: 8}, Face{Card: 8}
	copies := func(face Face, n int) []Face { return slices.Repeat([]Face{face}, n) }
	wantError(t, deck.Holds(red, copies(red, 2), 1), "")
	wantError(t, deck.Holds(red, copies(red, 3), 1), "3 of red/white, and one deck has only 2")
	wantError(t, deck.Holds(red, copies(red, 4), 2), "")
	wantError(t, deck.Holds(red, copies(red, 5), 2), "2 decks have only 4")

	// Made-up pairs, none of them an 8.
	for i := range Pairs - len(printed) {
		wantError(t, deck.Holds(eight, copies(eight, 5), 1), "")
		wantError(t, deck.Teach(pair(t, strings.Repeat("x", i+1)+"/y"), Card(1+i%5)), "")
	}
	wantError(t, deck.Holds(eight, copies(eight, 4), 1), "")
	wantError(t, deck.Holds(eight, append(copies(eight, 4), red), 1), "5 of the number 8, and one deck has only 4")
	wantError(t, deck.Holds(eight, copies(eight, 8), 2), "")
	wantError(t, deck.Teach(pair(t, "one/more"), 1), "All 36 pairs are known")
}

func FuzzCard(f *testing.F) {
	for _, seed := range []string{"7", "016", "White/Blue", "grey/grey", "grün/weiß", "İ/ſ", "a/b/c", "\xff/red"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var deck Deck
		if p, err := ParsePair(text); err == nil {
			var again Pair
			if err := again.UnmarshalText([]byte(p.second + "/" + p.first)); err != nil || again != p {
				t.Fatalf("%q is %v, but turned round it is %v, %v", text, p, again, err)
			}
			if _, err := deck.Read(text); err != nil {
				wantError(t, deck.Teach(p, 3), "")
			}
			_, err := deck.Read(p.String())
			wantError(t, err, "")
		}
		if face, err := deck.Read(text); (err == nil) != face.Card.Valid() {
			t.Errorf("%q is read as %d, %v", text, face.Card, err)
		}
	})
}
