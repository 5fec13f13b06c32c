package keeper_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// A room is a keeper with a database of its own, and a clock that a test can move.
type room struct {
	keeper.Client
	t     *testing.T
	clock *atomic.Int64
}

func newRoom(t *testing.T) room {
	r := room{t: t, clock: new(atomic.Int64)}
	r.clock.Store(time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC).UnixNano())
	r.Store = db.Open(filepath.Join(t.TempDir(), "league.db"), func() time.Time { return time.Unix(0, r.clock.Add(1000)).UTC() })
	t.Cleanup(func() { _ = r.Store.Close() })
	return r
}

func (r room) at(id score.GameID) room {
	r.Game = id
	return r
}

// do runs a line such as "new Ann Bob" or "undo". Any other is an entry.
func (r room) do(line string) (view.Update, error) {
	ctx, words := r.t.Context(), strings.Fields(line)
	switch words[0] {
	case "new":
		return r.Start(ctx, keeper.NewGame{Words: words[1:]})
	case "result":
		return r.Result(ctx, keeper.NewGame{Words: words[1:]}, "")
	case "amend":
		return r.Amend(ctx, words[1], words[2:])
	case "undo":
		return r.Undo(ctx)
	case "end":
		return r.End(ctx)
	}
	return r.Record(ctx, keeper.Entry{Words: words})
}

func (r room) must(lines ...string) (last view.Update) {
	r.t.Helper()
	for _, line := range lines {
		var err error
		if last, err = r.do(line); err != nil {
			r.t.Errorf("%s: %v", line, err)
		}
	}
	return last
}

func totals(g *view.Game) (totals []score.Total) {
	for _, p := range g.Players {
		totals = append(totals, p.Total.Value)
	}
	return totals
}

func TestManyTablesAtOnce(t *testing.T) {
	r := newRoom(t)
	var tables sync.WaitGroup
	for n := range 12 {
		tables.Go(func() {
			own := r.at(r.must(fmt.Sprintf("new pad Ann%02d Bob%02[1]d", n)).ID)
			got := own.must("10 20", fmt.Sprint(n, " 1"), "amend 1 Bob 25", "7 7", "undo", "end")
			if want := []score.Total{score.Total(10 + n), 26}; got.Status != score.Finished || !slices.Equal(totals(got.Game), want) {
				t.Errorf("table %d is %s on %v, want %v", n, got.Status, totals(got.Game), want)
			}
		})
	}
	tables.Wait()
	if audit, err := r.Verify(t.Context(), false); err != nil || audit.Games != 12 || len(audit.Stale)+len(audit.Broken) > 0 {
		t.Errorf("verify: %+v, %v", audit, err)
	}
}

func TestOfChangesToOneVersionOnlyOneIsMade(t *testing.T) {
	r := newRoom(t)
	g := r.must("new pad Ann Bob")
	var (
		scorers     sync.WaitGroup
		made, stale atomic.Int32
	)
	for n := range 8 {
		scorers.Go(func() {
			phone := r.at(g.ID)
			phone.Saw, phone.Request = g.Version, fmt.Sprint("request ", n)
			first, err := phone.do(fmt.Sprint(n, " 1"))
			if old, ok := errors.AsType[*keeper.Stale](err); ok && len(old.Game.Entries) == 1 {
				stale.Add(1)
			} else if again := phone.must(fmt.Sprint(n, " 1")); err == nil && again.Repeated && again.Version == first.Version {
				made.Add(1)
			}
		})
	}
	scorers.Wait()
	if made.Load() != 1 || stale.Load() != 7 {
		t.Errorf("%d were made, and %d were stale", made.Load(), stale.Load())
	}
	if undone := r.must("undo"); undone.Version == g.Version || len(undone.Entries) != 0 {
		t.Errorf("after undo the version is %s, as at first, or there are entries: %v", undone.Version, undone.Entries)
	}
}

func TestWhichGameAnEntryIsFor(t *testing.T) {
	const unclear = 0
	for _, c := range []struct {
		before, line string
		later        time.Duration
		want         score.GameID
	}{
		{before: "new Ann Bob; new Cy Dee", line: "Ann=5 Bob=5", want: 1},
		{before: "new Ann Bob; new Cy Dee", line: "c=5 d=5", want: 2},
		{before: "new Ann Bob; new Cy Dee", line: "5/3 7/0", want: unclear},
		{before: "new Ann Bob; new Cy Dee Eve", line: "5/3 7/0", want: unclear},
		{before: "new Ann Bob; new Cy Dee", line: "Tom joins", want: unclear},
		{before: "new Ann Bob; new Al Bea", line: "a=5 b=5", want: unclear},
		{before: "new Ann Bob; new Al Bea", line: "an=5 b=5", want: 1},
		{before: "new Ann Bob; new Anna Bobby", line: "Ann=5 Bob=5", want: 1},
		{before: "new Ann Bob; new Ann Bob", line: "5/3 7/0", want: 2},
		{before: "new Ann Bob; new Cy Dee", later: 7 * time.Hour, line: "5/3 7/0", want: 2},
		{before: "new Ann Bob; new Cy Dee; Cy=200 Dee=0", line: "Ann=5 Bob=5", want: 1},
		{before: "new Ann Bob; new Cy Dee; Cy=200 Dee=0", line: "5/3 7/0", want: unclear},
		{before: "new Ann Bob; new Cy Dee; Cy=200 Dee=0; Ann=5 Bob=5", line: "5/3 7/0", want: 1},
		{before: "Ann=200 Bob=0", later: 7 * time.Hour, line: "Ann=5 Bob=5", want: 2},
	} {
		r := newRoom(t)
		r.Sure = true
		r.must(strings.Split(c.before, "; ")...)
		r.clock.Add(int64(c.later))
		got, err := r.do(c.line)
		if refusal, ok := errors.AsType[*score.Refusal](err); ok && c.want == unclear && len(refusal.Offers) > 0 && !refusal.Illegal {
			continue
		}
		if err != nil || got.ID != c.want {
			t.Errorf("after %s, %q gave %+v and %v; want game %d", c.before, c.line, got.Game, err, c.want)
		}
	}
}

func TestADoubtStoresNothingUntilItIsAnswered(t *testing.T) {
	for _, c := range []struct {
		before, line, want string
		later              time.Duration
	}{
		{before: "new Ann Bob", later: 6 * time.Hour, line: "5/3 7/0", want: "left open"},
		{before: "new Ann Bob; 5/3 7/0", line: "Bob laid 7 out Ann 5/3", want: "same as the last"},
		{before: "result Ann=3 Bob=1", line: "result Bob=1 Ann=3", want: "this very result"},
		{before: "result Mom=3 Bob=1", line: "new m Bob", want: "start of Mom"},
		{before: "new Ann Bob", line: "new Ann Cy", want: "being played by Ann"},
	} {
		r := newRoom(t)
		before := r.must(strings.Split(c.before, "; ")...)
		r.clock.Add(int64(c.later))
		_, err := r.do(c.line)
		if doubt, ok := errors.AsType[*keeper.Doubt](err); !ok || !strings.Contains(doubt.Error(), c.want) {
			t.Errorf("%s: got %v, want a doubt with %q", c.line, err, c.want)
		}
		if now, err := r.Show(t.Context()); err != nil || now.Version != before.Version {
			t.Errorf("%s was stored, or %v", c.line, err)
		}
		r.Sure = true
		if done := r.must(c.line); !strings.Contains(fmt.Sprint(done.Notes), c.want) {
			t.Errorf("%s: the notes are %v", c.line, done.Notes)
		}
	}
}
