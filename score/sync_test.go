package score_test

import (
	"runtime"
	"strconv"
	"testing"

	"github.com/colorama/colorama/score"
)

// Time is left to benchmarks, but a log that is copied for every hand shows in the memory asked for.
func TestCatchingUpIsLinear(t *testing.T) {
	cost := func(hands int) uint64 {
		theirs := score.Record{Log: []score.Change{{Op: score.OpStart}}, Head: score.Step(hands + 1)}
		for hand := range hands {
			theirs.Log = append(theirs.Log, score.Change{Op: score.OpAdd, After: score.Step(hand + 1), Move: score.Move(strconv.Itoa(hand))})
		}
		mine := score.Record{Log: theirs.Log[:1], Head: 1}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if relation, err := mine.Follow(&theirs); err != nil || relation != score.Behind || mine.Head != theirs.Head {
			t.Fatalf("got %v at step %d, %v", relation, mine.Head, err)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := cost(1000), cost(10_000); many > 25*few {
		t.Errorf("ten times the hands took %d bytes, against %d", many, few)
	}
}
