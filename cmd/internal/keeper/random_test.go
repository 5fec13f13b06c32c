package keeper_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/score/league"
)

// A side is how the test itself follows one seat of a game.
type side struct {
	members []string
	total   int
	// played is set by a hand, and away by leaving before one.
	played, gone, away, resigned bool
}

func (s *side) name() string { return strings.Join(s.members, "+") }
func (s *side) placed() bool { return s.resigned || s.played && !s.away }

type record struct {
	played, won int
	points      float64
}

// TestRandomEvenings plays games with sides, resignations, leavers and players
// who never take part, and works the standings out again in the plainest way.
func TestRandomEvenings(t *testing.T) {
	for seed := range uint64(4) {
		r, random, want := newRoom(t), rand.New(rand.NewPCG(seed, 11)), map[string]record{}
		r.Sure = true
		for range 15 {
			low := random.IntN(2) == 0
			tally(want, playRandomly(r, random, map[bool]string{true: "golf", false: "whist"}[low]), low)
		}
		standings, err := r.Standings(t.Context(), keeper.Filter{}, league.Ranking{}, false)
		if err != nil || len(standings.Players) != len(want) {
			t.Fatalf("seed %d: %d rows, want %d (%v)", seed, len(standings.Players), len(want), err)
		}
		for _, row := range standings.Players {
			if got := (record{row.Played, row.Won, row.Points}); got != want[string(row.Name)] {
				t.Errorf("seed %d: %s has %+v, want %+v", seed, row.Name, got, want[string(row.Name)])
			}
		}
	}
}

func playRandomly(r room, random *rand.Rand, title string) (sides []*side) {
	pool := strings.Fields("Ann Bob Cy Dee Eve Flo Gus Hal Ivy Jo")
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	line := "new " + title
	for range 3 + random.IntN(3) {
		size := 1 + random.IntN(2)
		sides, pool = append(sides, &side{members: pool[:size]}), pool[size:]
		line += " " + sides[len(sides)-1].name()
	}
	r.must(line)
	noShow := random.IntN(2 * len(sides))
	for range 1 + random.IntN(3) {
		var words []string
		for i, s := range sides {
			switch points := random.IntN(4); {
			case s.gone:
				s.away = true
			case i == noShow && i >= 2:
				words = append(words, "-")
			default:
				s.total, s.played, words = s.total+points, true, append(words, fmt.Sprint(points))
			}
		}
		r.must(strings.Join(words, " "))
		if s := sides[2+random.IntN(len(sides)-2)]; !s.gone && s.played && random.IntN(2) == 0 {
			s.gone, s.resigned = true, random.IntN(2) == 0
			r.must(s.members[0] + map[bool]string{true: " resigns", false: " leaves"}[s.resigned])
		}
	}
	r.must("end")
	return slices.DeleteFunc(sides, func(s *side) bool { return !s.placed() })
}

func tally(records map[string]record, sides []*side, low bool) {
	merit := func(s *side) int {
		switch {
		case s.resigned:
			return -1000
		case low:
			return -s.total
		}
		return s.total
	}
	for _, s := range sides {
		game := record{played: 1, won: 1}
		for _, other := range sides {
			switch {
			case other == s:
			case merit(s) > merit(other):
				game.points += float64(len(other.members))
			case merit(s) == merit(other):
				game.points += float64(len(other.members)) / 2
			default:
				game.won = 0
			}
		}
		for _, name := range s.members {
			was := records[name]
			records[name] = record{was.played + 1, was.won + game.won, was.points + game.points}
		}
	}
}
