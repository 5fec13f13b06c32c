package page

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"html/template"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

const (
	// pollEvery is how often the file is asked whether it has changed.
	pollEvery = 150 * time.Millisecond
	// redrawEvery lets a game drop off the board when its evening is over,
	// which no write announces.
	redrawEvery = time.Minute
)

// A Scoreboard is a live page of one league. One goroutine reads the store and
// draws each frame once; requests only copy the latest frame, so none of them
// can touch the database or hold up scoring.
type Scoreboard struct {
	token  string
	shell  document
	policy string
	latest atomic.Pointer[frame]

	// The rest belongs to the goroutine that watches.
	store   *db.Store
	league  score.Name
	file    os.FileInfo
	version int64
	drawn   time.Time
	board   board
}

// A frame is the scoreboard at one moment.
type frame struct {
	// page is for a browser that arrives, and event for those already here.
	page, event []byte
	// stale is closed when there is a newer frame.
	stale chan struct{}
}

// NewScoreboard draws a league as it stands. With no name, it follows whichever
// league is in use. The store must not be used elsewhere while it is served.
func NewScoreboard(ctx context.Context, store *db.Store, league score.Name) (*Scoreboard, error) {
	s := &Scoreboard{
		token: strings.ToLower(rand.Text()), shell: newDocument(liveScript, baseStyle, boardStyle, piecesStyle),
		store: store, league: league,
	}
	s.policy = s.shell.Policy() + "; frame-ancestors 'none'"
	return s, s.refresh(ctx)
}

// watch keeps the frame up to date until ctx is done. While the file cannot be
// read the page keeps its scores and says so, and warn is told why, once.
func (s *Scoreboard) watch(ctx context.Context, warn func(error)) error {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		if err := s.refresh(ctx); err != nil && !s.board.Trouble {
			warn(err)
			s.board.Trouble = true
			if err := s.publish(); err != nil {
				return err
			}
		}
	}
}

// refresh draws the board again if it may have changed.
func (s *Scoreboard) refresh(ctx context.Context) error {
	// An open connection would go on reading a file that has been deleted, or
	// replaced by a backup.
	if file, _ := os.Stat(s.store.Path()); (file != nil || s.file != nil) && !os.SameFile(file, s.file) {
		s.file, s.drawn = file, time.Time{}
		if err := s.store.Close(); err != nil {
			return err
		}
	}
	// The version is read first, so that a write in between is drawn twice
	// rather than never.
	version, err := s.store.Version(ctx)
	if err != nil || version == s.version && time.Since(s.drawn) < redrawEvery && !s.board.Trouble {
		return err
	}
	var b board
	if err := s.store.View(ctx, func(tx *db.Tx) (err error) {
		b, err = readBoard(tx, s.league)
		return err
	}); err != nil {
		return err
	}
	s.board, s.version, s.drawn = b, version, time.Now()
	return s.publish()
}

// publish makes a frame of the board, unless it would look like the last.
func (s *Scoreboard) publish() error {
	d := s.shell
	d.Title = fmt.Sprintf("%s · Colorama scoreboard", s.board.League)
	page, err := fill(&d, "board", s.board)
	old := s.latest.Load()
	if err != nil || old != nil && bytes.Equal(page, old.page) {
		return err
	}
	// JSON has no line breaks, which would end the event.
	data, err := json.Marshal(struct {
		Title string        `json:"title"`
		Body  template.HTML `json:"body"`
	}{d.Title, d.Body})
	if err != nil {
		return err
	}
	s.latest.Store(&frame{page, fmt.Appendf(nil, "data: %s\n\n", data), make(chan struct{})})
	if old != nil {
		close(old.stale)
	}
	return nil
}
