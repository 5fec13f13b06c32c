package web

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/colorama/colorama/cmd/internal/page"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	// pollEvery is how often the file is asked whether another process has changed it.
	pollEvery = 10 * time.Millisecond
	// retryEvery takes its place while the file cannot be read.
	retryEvery = 250 * time.Millisecond
	// rereadEvery lets a game drop off the scoreboard when its evening is over,
	// which no write announces.
	rereadEvery = time.Minute
)

// A frame is the scoreboard at one moment. Each of its forms is made once, when
// somebody first wants it.
type frame struct {
	view.Scoreboard
	// document is for a browser that arrives. event is for those that are
	// watching already, and phoneEvent for those that keep score.
	document, event, phoneEvent func() ([]byte, error)
	// stale is closed when there is a newer frame.
	stale chan struct{}
}

func newFrame(board view.Scoreboard) *frame {
	drawn := func(form func(page.Drawing) ([]byte, error)) func() ([]byte, error) {
		return sync.OnceValues(func() ([]byte, error) {
			drawing, err := page.DrawScoreboard(board)
			if err != nil {
				return nil, err
			}
			return form(drawing)
		})
	}
	return &frame{
		Scoreboard: board, stale: make(chan struct{}),
		document: drawn(page.Drawing.Document),
		event:    drawn(func(d page.Drawing) ([]byte, error) { return asEvent(encode(d)) }),
		phoneEvent: sync.OnceValues(func() ([]byte, error) {
			if board.Trouble {
				return asEvent([]byte(`{"trouble":"The scores cannot be read just now."}`), nil)
			}
			return asEvent(phoneFrame(board.Games))
		}),
	}
}

// at finds the game that is at a version, or returns nil.
func (f *frame) at(version score.Version) *view.Live {
	if i := slices.IndexFunc(f.Games, func(g view.Live) bool { return g.Version == version }); i >= 0 {
		return &f.Games[i]
	}
	return nil
}

// watch keeps the latest frame up to date until ctx is done.
func (s *Server) watch(ctx context.Context) {
	for {
		committed, wait := s.client.Store.Committed(), pollEvery
		if _, err := s.fresh(ctx); err != nil {
			wait = retryEvery
		}
		select {
		case <-ctx.Done():
			return
		case <-committed: // as by the prompt that serve was typed at
		case <-time.After(wait):
		}
	}
}

// fresh returns a frame that has every change made so far.
func (s *Server) fresh(ctx context.Context) (*frame, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refresh(ctx)
}

// refresh is fresh for a caller that holds the lock. While the file cannot be read,
// the screens keep their scores and say so, and the terminal is told why, once.
func (s *Server) refresh(ctx context.Context) (*frame, error) {
	err := s.read(ctx)
	if err == nil || ctx.Err() != nil {
		return s.latest.Load(), err
	}
	if board := s.latest.Load().Scoreboard; !board.Trouble {
		s.warn(err)
		board.Trouble = true
		s.publish(board)
	}
	return nil, errUnreadable
}

// read makes a frame of the store, if it may have changed.
func (s *Server) read(ctx context.Context) error {
	// The version is read first, so that a write in between is read twice rather than never.
	version, err := s.client.Store.Version(ctx)
	last := s.latest.Load()
	if err != nil || version == s.version && time.Since(s.readAt) < rereadEvery && !last.Trouble {
		return err
	}
	board, err := s.client.Scoreboard(ctx, last.League)
	if err != nil {
		return err
	}
	s.version, s.readAt = version, time.Now()
	s.publish(board)
	return nil
}

// publish makes the latest frame of a scoreboard and the parts that have come. It
// drops those of a game that has moved on without them.
func (s *Server) publish(board view.Scoreboard) {
	board.Games = slices.Clone(board.Games)
	for i, g := range board.Games {
		board.Games[i].Wait = g.Await(s.pending[g.Version])
	}
	next := newFrame(board)
	maps.DeleteFunc(s.pending, func(version score.Version, _ view.Pending) bool { return next.at(version) == nil })
	close(s.latest.Swap(next).stale)
}
