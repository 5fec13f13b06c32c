package games_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
	"github.com/colorama/colorama/score/games/gametest"
)

const (
	seeds      = 6
	maxEntries = 100
	maxWalks   = 500
	maxWords   = 30
	// patience is how many entries are played before anyone may just say "wins",
	// and leadUps how many a hand may take before the players hurry to end it.
	patience = 50
	leadUps  = 3
)

// A style is the little that random play must be told about a game.
type style struct {
	// rules keep the game short.
	rules score.HouseRules
	// values are numbers, cards and piles, which completion leaves to the player.
	// A game with none offers only words that keep an entry legal.
	values string
}

var styles = map[score.Name]style{
	"colorama": {score.HouseRules{"target": "40"}, "1 2 3 4 5 6 8+9 3-4-5 1+16 9+9+9"},
	"fundex":   {score.HouseRules{"deals": "2", "chips": "12y3r1b"}, "1 2 3 4 5 6 1y 2y 1r 9y2r1b 7S-8S-9S"},
	"sorter":   {score.HouseRules{"colors": "red,blue,grey,gold,pink,teal,plum,tan,lime,mint"}, ""},
	"runner":   {score.HouseRules{"ring": "20"}, ""},
	"pad":      {score.HouseRules{"target": "60"}, "-20 0 3 12 25"},
}

// TestRandomPlay plays every kind of game to its end on the words that
// completion offers, and checks what must hold whatever the game.
func TestRandomPlay(t *testing.T) {
	for _, kind := range games.All(cards.Deck{}) {
		style, ok := styles[kind.Name]
		if !ok {
			t.Fatalf("%s needs a style", kind.Name)
		}
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprint(kind.Name, "/", seed), func(t *testing.T) {
				players := strings.Join([]string{"Ann", "Zoë", `"Mary Lou"`, "O'Brien"}[:2+seed%3], " ")
				p := player{t, rand.New(rand.NewPCG(seed, 1)), kind, style, players}
				g := p.start(nil)
				defer func() { t.Logf("entries:\n%s", strings.Join(texts(g), "\n")) }()
				for !g.Over() {
					if len(g.Entries) == maxEntries {
						t.Fatal("the game does not end")
					}
					p.move(g)
				}
				if !slices.Contains(g.Sheet.Places(), 1) {
					t.Error("nobody won")
				}
				g.WantReplay()
				p.undoAndRedo(g)
				for _, op := range []score.Op{score.OpAmend, score.OpInsert, score.OpDelete} {
					p.slipAndMend(g, op)
				}
				p.change(g, func() error { return g.Edit(score.Edit{Void: score.Some(true)}) })
			})
		}
	}
}

// A player types at random, for everyone at one table.
type player struct {
	*testing.T
	random *rand.Rand
	kind   *score.Kind
	style
	players string
}

// start begins a game, and types entries, each as one argument.
func (p player) start(entries []string) gametest.Game {
	g := gametest.Start(p, p.kind, p.rules, p.players)
	p.retype(g, entries)
	return g
}

func (p player) retype(g gametest.Game, entries []string) {
	for _, text := range entries {
		if err := g.Add([]string{text}, score.Nobody); err != nil {
			p.Fatalf("retyping %s: %v", text, err)
		}
	}
}

// move records one entry.
func (p player) move(g gametest.Game) {
	before := snap(g)
	for range maxWalks {
		if p.walk(g) {
			return
		}
		p.want(g, before, "after a refusal")
	}
	p.Fatal("completion leads to no legal entry")
}

// walk adds word after word until the game takes them, or finds fault with one.
func (p player) walk(g gametest.Game) (recorded bool) {
	var args []string
	for range maxWords {
		next := p.choices(g, args)
		if len(next) == 0 {
			return false
		}
		args = append(args, next[p.random.IntN(len(next))])
		if len(args) < 4 && len(g.Next(args).Choices()) > 0 && p.random.IntN(4) == 0 {
			continue // some entries run on past where they could stop
		}
		err := g.Add(args, score.Nobody)
		if err == nil {
			return true
		}
		switch refusal := score.AsRefusal(err); {
		case strings.Contains(refusal.What, "is not a player in this game"), refusal.Illegal && p.values == "":
			p.Fatalf("completion led to %q: %v", args, err)
		case len(refusal.Missing) > 0:
			args = append(args, string(g.Players.Name(refusal.Missing[0])))
		case refusal.At.To > 0 && refusal.At.To < len(refusal.Words):
			return false
		}
	}
	return false
}

// choices are the words that the player will think of after args.
func (p player) choices(g gametest.Game, args []string) []string {
	next := g.Next(args).Choices()
	if len(g.Entries) < patience {
		next = slices.DeleteFunc(next, func(word string) bool { return word == "wins" })
	}
	recent := g.Entries[max(0, len(g.Entries)-leadUps):]
	hurry := len(recent) == leadUps && !slices.ContainsFunc(recent, func(e score.Entry) bool { return e.EndsHand })
	if hurry && slices.Contains(next, "left") {
		return slices.DeleteFunc(next, func(word string) bool { return word != "left" && word != "out" && word != "has" })
	}
	if len(args) > 0 && p.values != "" && (len(next) == 0 || p.random.IntN(4) == 0) {
		return strings.Fields(p.values)
	}
	if hurry && len(args) == 0 {
		return next[:len(g.Sheet.Playing())] // the names
	}
	return next
}

// undoAndRedo steps back to the start and forward again, through every state
// that the game was in.
func (p player) undoAndRedo(g gametest.Game) {
	typed := p.start(nil)
	states := []state{snap(typed)}
	for _, text := range texts(g) {
		p.retype(typed, []string{text})
		states = append(states, snap(typed))
	}
	for _, want := range slices.Backward(states[:len(states)-1]) {
		p.step(g, g.Undo, want)
	}
	for _, want := range states[1:] {
		p.step(g, g.Redo, want)
	}
}

// slipAndMend types the game again with one entry wrong, added or left out, plays
// on for as long as the slip allows, and then puts it right.
func (p player) slipAndMend(right gametest.Game, op score.Op) {
	entries := texts(right)
	slip := p.random.IntN(len(entries))
	g, meant, rest := p.start(entries[:slip]), entries[slip:slip+1], entries[slip+1:]
	if op != score.OpInsert {
		p.move(g)
	}
	if op == score.OpDelete {
		rest = entries[slip:]
	}
	for len(rest) > 0 && g.Add(rest[:1], score.Nobody) == nil {
		rest = rest[1:]
	}
	switch {
	case op == score.OpAmend:
		p.change(g, func() error { return g.Amend(slip, meant, score.Nobody) })
	case op == score.OpDelete:
		p.change(g, func() error { return g.Delete(slip) })
	case len(g.Entries) > slip:
		p.change(g, func() error { return g.Insert(slip, meant, score.Nobody) })
	default:
		p.retype(g, meant) // nothing could follow the gap
	}
	p.retype(g, rest)
	p.want(g, snap(right), fmt.Sprintf("after the %s at %s", op, meant))
}

// change makes a change, and checks that undo takes it back and redo restores it.
func (p player) change(g gametest.Game, change func() error) {
	p.Helper()
	before := snap(g)
	if err := change(); err != nil {
		p.Fatalf("changing %q: %v", before.Entries, err)
	}
	after := snap(g)
	p.step(g, g.Undo, before)
	p.step(g, g.Redo, after)
}

func (p player) step(g gametest.Game, step func() (score.Change, error), want state) {
	p.Helper()
	change, err := step()
	if err != nil {
		p.Fatal(err)
	}
	p.want(g, want, "after stepping over a change, "+string(change.Op))
}

// A state is what players can see of a game.
type state struct {
	Status  score.Status
	Entries []string
	// Sheet is printed, so that later play cannot change it.
	Sheet string
}

func snap(g gametest.Game) state { return state{g.Status(), texts(g), fmt.Sprintf("%+v", g.Sheet)} }

func (p player) want(g gametest.Game, want state, when string) {
	p.Helper()
	if got := snap(g); !reflect.DeepEqual(got, want) {
		p.Fatalf("%s, the game is\n%+v\nwant\n%+v", when, got, want)
	}
}

func texts(g gametest.Game) []string {
	var texts []string
	for _, entry := range g.Entries {
		texts = append(texts, entry.Text)
	}
	return texts
}
