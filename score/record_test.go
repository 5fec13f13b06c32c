package score_test

import (
	"encoding/json"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
	"github.com/colorama/colorama/score/games/pad"
)

func replay(t *testing.T, record score.Record) gametest.Game {
	t.Helper()
	g, err := score.Replay(score.Catalog{pad.Kind()}, record)
	if err != nil {
		t.Fatal(err)
	}
	return gametest.Game{Game: g}
}

// travel sends a record through JSON, as an export does.
func travel(t *testing.T, record score.Record) (arrived score.Record) {
	t.Helper()
	data, err := json.Marshal(record)
	if err == nil {
		err = json.Unmarshal(data, &arrived)
	}
	if err != nil {
		t.Fatal(err)
	}
	return arrived
}

func TestWhatWasUndoneTravelsToo(t *testing.T) {
	g := play(t, start(t), "Ann 1 Bob 2|Cy joins at 5|amend 1 Bob skips|end|undo|undo")
	if got := standing(play(t, replay(t, travel(t, g.Record)), "redo|redo")); got != "finished Ann 1 Bob 0 Cy 5" {
		t.Errorf("the game is %s", got)
	}
}

func TestFollow(t *testing.T) {
	const one, two, other = "Ann 1 Bob 0|", "Ann 2 Bob 0|", "Ann 0 Bob 9|"
	for _, c := range []struct {
		mine, theirs string
		want         score.Relation
	}{
		{one, one, score.Level},
		{one + two + "undo", one, score.Level},
		{one, one + two + "end", score.Behind},
		{one, one + "amend 1 Ann 7", score.Behind},
		{one + other + "undo", one + two, score.Behind},
		{one + two, one, score.Ahead},
		{one + other, one + two, score.Apart},
		{one + two + "undo", one + two, score.Apart},
		{one + two, one + two + "undo", score.Apart},
		{"undo", one, score.Apart},
		{one, "undo", score.Apart},
	} {
		mine, theirs := play(t, start(t), c.mine).Record, play(t, start(t), c.theirs)
		changes, arrived := len(mine.Log), travel(t, theirs.Record)
		if got, err := mine.Follow(&arrived); got != c.want || err != nil {
			t.Errorf("%s to %s is %d, %v; want %d", c.mine, c.theirs, got, err, c.want)
		}
		if got := standing(replay(t, mine)); got != standing(theirs) || len(mine.Log) < changes {
			t.Errorf("%s following %s is %s", c.mine, c.theirs, got)
		}
	}
}

func TestADamagedRecordDoesNotReplay(t *testing.T) {
	for name, damage := range map[string]func(*score.Record){
		"head past the end":    func(r *score.Record) { r.Head = 9 },
		"a loop":               func(r *score.Record) { r.Log[1].After = 2 },
		"no start":             func(r *score.Record) { r.Log[0].Op = score.OpEdit },
		"no set-up":            func(r *score.Record) { r.Log[0].Setup = nil },
		"an unknown game":      func(r *score.Record) { r.Log[0].Setup.Game = "snap" },
		"an unknown change":    func(r *score.Record) { r.Log[1].Op = "shuffle" },
		"no such entry":        func(r *score.Record) { r.Append(score.Change{Op: score.OpDelete, Entry: 1}) },
		"an unreadable move":   func(r *score.Record) { r.Log[1].Move = score.Move(`[]`) },
		"an empty move":        func(r *score.Record) { r.Log[1].Move = score.Move(`{}`) },
		"cards on the pad":     func(r *score.Record) { r.Log[1].Move = score.Move(`{"hand":[{"seat":0,"play":{}}]}`) },
		"a player twice":       func(r *score.Record) { r.Log[0].Players[1][0].Name = "ANN" },
		"a result with a hand": func(r *score.Record) { r.Log[0].Setup.Result = &score.Result{} },
	} {
		record := start(t, "Ann 1 Bob 2").Record
		damage(&record)
		if _, err := score.Replay(score.Catalog{pad.Kind()}, record); err == nil {
			t.Errorf("a record with %s replays", name)
		}
	}
}

func TestResults(t *testing.T) {
	players := score.Roster{{{Name: "Ann"}}, {{Name: "Bob"}}, {{Name: "Cy"}}}
	result := &score.Result{Title: "Hearts"}
	for _, total := range []score.Total{200, 90.5, 200} {
		result.Placings = append(result.Placings, score.Placing{Total: score.Some(total)})
	}
	if _, err := score.Start(nil, score.Setup{Result: result}, players); err == nil {
		t.Error("a result with no places is logged")
	}
	result.Rank()
	game, err := score.Start(nil, score.Setup{Result: result}, players)
	if err != nil {
		t.Fatal(err)
	}
	g := gametest.Game{Game: game}
	for _, c := range []struct {
		line string
		want [3]score.Place
	}{{"", [...]score.Place{1, 3, 1}}, {"edit low-wins true", [...]score.Place{2, 1, 2}}, {"undo", [...]score.Place{1, 3, 1}}} {
		for i, finish := range play(t, g, c.line).Finishes {
			if finish.Place != c.want[i] {
				t.Errorf("after %q, %s is in place %d", c.line, finish.Side.Name(), finish.Place)
			}
		}
	}
	if got := standing(g); got != "finished Ann 200 Bob 90.5 Cy 200" || run(g, "Ann 1 Bob 1 Cy 1") == nil {
		t.Errorf("the game is %s, or takes an entry", got)
	}
}
