package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A writer is a phone that scores hands 1, 2, 3 and so on at its own table. It
// sends the same request again until it has an answer.
type writer struct {
	game         answered
	acknowledged int
}

// write scores the next hand, and is false if the server did not answer.
func (w *writer) write(a api) bool {
	hand := sent{Words: fmt.Sprint(w.acknowledged+1, 0), Version: w.game.Version}
	got, err := ask("POST", a.route(w.game.ID, "entries"), hand.json())
	if err != nil {
		return false
	}
	if got.status != 200 {
		a.t.Errorf("game %d, hand %s: status %d, %s", w.game.ID, hand.Words, got.status, got.Error)
		return false
	}
	w.game, w.acknowledged = got, w.acknowledged+1
	return true
}

func TestTheServerIsKilledWhilePhonesWrite(t *testing.T) {
	h, random, kills := newHome(t), rand.New(rand.NewPCG(13, 16)), 60
	if testing.Short() {
		kills = 6
	}
	writers := make([]writer, 4)
	for i := range writers {
		h.run(fmt.Sprintf("new pad Ann%d Bob%[1]d", i))
	}
	a := h.scoring()
	for i, game := range a.games() {
		writers[i].game = game
	}
	for range kills {
		var phones sync.WaitGroup
		// Counting from an answer means that hands are going in, however slow the machine.
		answers := make(chan struct{}, len(writers))
		for i := range writers {
			phones.Go(func() {
				going := writers[i].write(a)
				for answers <- struct{}{}; going; {
					going = writers[i].write(a)
				}
			})
		}
		<-answers
		time.Sleep(time.Duration(random.IntN(20_000)) * time.Microsecond)
		a.kill()
		phones.Wait()
		a = h.scoring()
	}
	for i := range writers {
		w := &writers[i]
		if !w.write(a) { // whatever was in the air
			t.Fatalf("game %d takes no more hands", w.game.ID)
		}
		var want, got []string
		for hand := range w.acknowledged {
			want = append(want, fmt.Sprintf("Ann%d=%d Bob%[1]d=0", i, hand+1))
		}
		for _, entry := range a.games()[i].Entries {
			got = append(got, entry.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d hands were acknowledged, and game %d has:\n%s", w.acknowledged, w.game.ID, strings.Join(got, "\n"))
		}
	}
	h.run("verify")
}
