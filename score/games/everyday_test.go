package games_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
	"github.com/colorama/colorama/score/games/gametest"
)

// A sample is a line in a family's own words, at a table of its game.
type sample struct {
	kind        *score.Kind
	players     string
	after       []string
	said, means string
}

const refused = "refused"

func samples(t testing.TB) (all []sample) {
	for _, kind := range games.All(cards.Deck{}) {
		data, err := os.ReadFile("testdata/everyday/" + string(kind.Name) + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		s := sample{kind: kind}
		for line := range strings.Lines(string(data)) {
			switch word, rest, _ := strings.Cut(strings.TrimSpace(line), " "); word {
			case "#", "":
			case "table":
				s.players, s.after = rest, nil
			case "after":
				s.after = append(s.after, rest)
			default:
				s.said, s.means, _ = strings.Cut(strings.TrimSpace(line), " => ")
				all = append(all, s)
			}
		}
	}
	return all
}

// play types a line at the sample's table, and describes the game that results.
func (s sample) play(t testing.TB, line string) (string, error) {
	g := gametest.Start(t, s.kind, nil, s.players, s.after...)
	err := g.Add(gametest.Args(t, line), score.Nobody)
	return fmt.Sprintf("%v %+v", g.Players, g.Sheet), err
}

// TestEverydayLines wants no line misread, and the rest understood, but for the
// few that are known to be beyond us.
func TestEverydayLines(t *testing.T) {
	for _, s := range samples(t) {
		means, beyondUs := strings.CutSuffix(s.means, " (not understood)")
		got, err := s.play(t, s.said)
		if means == refused || beyondUs {
			if err == nil {
				t.Errorf("%s: %q is accepted", s.kind.Name, s.said)
			}
			gametest.WantReason(t, err)
			continue
		}
		if want, wrong := s.play(t, means); err != nil || wrong != nil || got != want {
			t.Errorf("%s: %q gives\n%s, %v\nwant\n%s, %v", s.kind.Name, s.said, got, err, want, wrong)
		}
	}
}

// FuzzEveryday starts from the samples. The game is chosen by its place in the
// catalog, and two of the players' names begin with everyday words.
func FuzzEveryday(f *testing.F) {
	kinds := games.All(cards.Deck{})
	for i, s := range samples(f) {
		if game := slices.IndexFunc(kinds, func(k *score.Kind) bool { return k.Name == s.kind.Name }); i%4 == 0 {
			f.Add(uint8(game), strings.Join(append(slices.Clip(s.after), s.said), "\n"))
		}
	}
	f.Add(uint8(1), "58 - 41 50\nlily lends mom 3y\njake resigns\nann leaves\nall pass\nmom out others 2 left\nann joins")
	f.Add(uint8(2), "red blue\nmom leaves\njake set\nothers pass")
	f.Fuzz(func(t *testing.T, game uint8, lines string) {
		gametest.Start(t, kinds[int(game)%len(kinds)], nil, "Mom Lily Jake Ann+Theo").Try(lines)
	})
}

// TestJumbledSamples plays lines that mix the samples' words with changes of
// seat, which a fuzzer is slow to come upon.
func TestJumbledSamples(t *testing.T) {
	all, r := samples(t), rand.New(rand.NewPCG(5, 3))
	changes := []string{"Dee joins", "Dee leaves", "Mom leaves", "Mom joins", "Jake resigns", "Jake joins", "lily lends mom 2y", "others pass"}
	for range 40 {
		first := all[r.IntN(len(all))]
		own := slices.DeleteFunc(slices.Clone(all), func(s sample) bool { return s.kind != first.kind })
		var lines []string
		for range 12 {
			words, other := strings.Fields(own[r.IntN(len(own))].said), strings.Fields(own[r.IntN(len(own))].said)
			switch r.IntN(4) {
			case 0:
				words = []string{changes[r.IntN(len(changes))]}
			case 1:
				words = slices.Concat(words[:r.IntN(len(words))], other[r.IntN(len(other)):])
			}
			lines = append(lines, strings.Join(words, " "))
		}
		gametest.Start(t, first.kind, nil, first.players).Try(strings.Join(lines, "\n"))
	}
}
