package fundex

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

// An evening plays legal entries at random, with stacks small enough to run dry.
type evening struct {
	*rand.Rand
	gametest.Game
	t     *testing.T
	house score.HouseRules
	names []string
	box   rules.Pile
}

func newEvening(t *testing.T, random *rand.Rand) evening {
	chips := rules.Pile{Yellow: rules.Count(1 + random.IntN(14)), Red: rules.Count(random.IntN(5)), Blue: rules.Count(random.IntN(3))}
	e := evening{Rand: random, t: t, names: []string{"Ann", "Bob", "Cy", "Dee"}[:2+random.IntN(3)]}
	e.house = score.HouseRules{"chips": chips.String(), "kitty-ante": fmt.Sprint(random.IntN(4) > 0)}
	e.box = chips.Times(len(e.names))
	e.Game = gametest.Start(t, Kind(), e.house, strings.Join(e.names, " "))
	return e
}

// deal plays a deal event by event, and returns it as one entry.
func (e evening) deal() string {
	var entries []string
	play := func(format string, args ...any) {
		entries = append(entries, fmt.Sprintf(format, args...))
		e.Play(entries[len(entries)-1])
		e.audit()
	}
	n, dealer := len(e.names), int(e.Sheet.Next)
	some := func(seat int) rules.Pile { return board(e.Game).Stacks[seat].Value.Lowest(rules.Count(1 + e.IntN(3))) }
	cards := []string{"10H", "JH", "KQ", "AH", "789", "7S-8S-9S", "2C"}
	extraHand := true
	for range e.IntN(6) {
		seat := e.IntN(n)
		name, chips := e.names[seat], some(seat)
		// Until the ante is paid, the stacks do not show what can be spared.
		canSpend := !chips.IsZero() && (board(e.Game).InDeal || e.Sheet.Hands() > 0)
		switch kind := e.IntN(8); {
		case kind == 0:
			play("all pass")
		case kind == 1:
			play("%s pass %d", name, 1+e.IntN(4))
		case kind == 2 && canSpend:
			play("%s gives %s %s", name, []string{e.names[(seat+1)%n], "kitty", "AH"}[e.IntN(3)], chips)
		case kind == 3 && extraHand && seat == dealer:
			play("%s swaps", name)
			extraHand = false
		case kind == 3 && extraHand && canSpend && board(e.Game).InDeal:
			play("%s buys %s", name, chips)
			extraHand = false
		default:
			i := e.IntN(len(cards))
			play("%s %s", name, cards[i])
			cards = append(cards[:i], cards[i+1:]...)
		}
	}
	winner := e.IntN(n + 1) // or nobody
	ending := make([]string, n)
	for seat, name := range e.names {
		ending[seat] = fmt.Sprintf("%s left %d", name, 1+e.IntN(rules.LargestHand(n)))
		if seat == winner {
			ending[seat] = name + " out"
		}
	}
	play("%s", strings.Join(ending, " "))
	return strings.Join(entries, " ")
}

func (e evening) audit() {
	b := board(e.Game)
	piles := b.Spaces.Value[:]
	for _, stack := range b.Stacks {
		piles = append(piles, stack.Value)
	}
	var present rules.Pile
	for _, pile := range piles {
		if present = present.Plus(pile); !pile.Valid() {
			e.t.Fatalf("a pile is %v after %v", pile, e.Entries)
		}
	}
	if present != e.box || !b.Unaccounted.IsZero() {
		e.t.Fatalf("%v of %v is on the table after %v", present, e.box, e.Entries)
	}
}

func TestNoChipIsMadeOrLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ranDry := 0
	const evenings = 2000
	for range evenings {
		e := newEvening(t, random)
		for range 1 + e.IntN(3) {
			e.deal()
		}
		if strings.Contains(fmt.Sprint(e.Entries[len(e.Entries)-1].Notes), "having run out") {
			ranDry++
		}
	}
	if ranDry < evenings/4 {
		t.Errorf("stacks ran dry in only %d evenings", ranDry)
	}
}

func TestOneEntryEqualsEventByEvent(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		e := newEvening(t, random)
		deals := []string{e.deal(), e.deal(), e.deal()}
		whole := gametest.Start(t, Kind(), e.house, strings.Join(e.names, " "), deals...)
		if !reflect.DeepEqual(whole.Sheet, e.Sheet) {
			t.Fatalf("%q gives\n%+v\nbut event by event\n%+v", deals, whole.Sheet, e.Sheet)
		}
		whole.WantReplay()
	}
}
