package page

import (
	"context"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	// patience is how long a client may take over a request, or one write.
	patience = 10 * time.Second
	// pulseEvery is how often a quiet stream shows that it is alive. The page's
	// script gives up on one that misses two pulses.
	pulseEvery = 5 * time.Second
	pulse      = "event: pulse\ndata:\n\n"
)

// URL is the scoreboard's address on a host and port.
func (s *Scoreboard) URL(hostPort string) string { return "http://" + hostPort + "/" + s.token }

// Serve shows the scoreboard and keeps it up to date, until ctx is done. It
// tells warn when the store stops being readable, and carries on.
func (s *Scoreboard) Serve(ctx context.Context, listener net.Listener, warn func(error)) error {
	server := &http.Server{
		Handler:     s,
		ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
		// Otherwise "OPTIONS *" would be answered without the token.
		DisableGeneralOptionsHandler: true,
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	served := make(chan error)
	go func() {
		err := server.Serve(listener)
		stop()
		served <- err
	}()
	// Streams never finish, and nothing is lost with them, so none is waited for.
	err := errors.Join(s.watch(ctx, warn), server.Close())
	if failure := <-served; !errors.Is(failure, http.ErrServerClosed) {
		return failure
	}
	return err
}

// ServeHTTP answers /TOKEN with the page, and /TOKEN/events with its changes.
func (s *Scoreboard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("Content-Security-Policy", s.policy)
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Content-Type-Options", "nosniff")

	token, rest, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch {
	case subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) != 1 || rest != "" && rest != "events":
		http.NotFound(w, r)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "The scoreboard is read-only.", http.StatusMethodNotAllowed)
	case rest == "":
		page := s.latest.Load().page
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("Content-Length", strconv.Itoa(len(page)))
		_, _ = w.Write(page) // a client that has gone needs no answer
	default:
		header.Set("Content-Type", "text/event-stream")
		if r.Method == http.MethodGet {
			s.stream(r.Context(), w)
		}
	}
}

// stream sends the latest frame, and then each newer one. There is no queue: a
// slow client skips frames, and one that stops reading is dropped.
func (s *Scoreboard) stream(ctx context.Context, w http.ResponseWriter) {
	control := http.NewResponseController(w)
	send := func(event []byte) bool {
		if control.SetWriteDeadline(time.Now().Add(patience)) != nil {
			return false
		}
		_, err := w.Write(event)
		return err == nil && control.Flush() == nil
	}
	shown := s.latest.Load()
	for event := shown.event; send(event); {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pulseEvery):
			event = []byte(pulse)
		case <-shown.stale:
			shown = s.latest.Load()
			event = shown.event
		}
	}
}
