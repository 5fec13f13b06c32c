// Package web serves a league to the room: a scoreboard at one address, and at
// another the routes by which phones keep score. Each address is a token, and
// without one nothing is there.
//
// The scoreboard is read once after each change and drawn once for all who
// watch. A route that changes a game is one call to the keeper.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/page"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	// patience is how long a client may take over a request, or over one write.
	patience = 10 * time.Second
	// maxBody is the most that a request's body, or its headers, may hold.
	maxBody = 64 << 10
)

// A Server is the scoreboard of one league, and the routes that score in it.
type Server struct {
	client keeper.Client
	// warn is told of failures, whose detail no browser sees.
	warn   func(error)
	latest atomic.Pointer[frame]

	// mu is held to read the store into a frame, and from the start of a change
	// until its frame is out. Those who only watch never take it.
	mu sync.Mutex
	// version is the store's when the latest frame was read, which was at readAt.
	version int64
	readAt  time.Time
	// pending has the hands that are coming in parts, by the version that each is for.
	pending map[score.Version]view.Pending
}

// New reads the client's league, which with no name is whichever is in use.
func New(ctx context.Context, client keeper.Client, warn func(error)) (*Server, error) {
	s := &Server{
		client: keeper.Client{Store: client.Store, House: client.House, League: client.League},
		warn:   warn, pending: map[score.Version]view.Pending{},
	}
	s.latest.Store(newFrame(view.Scoreboard{}))
	return s, s.read(ctx)
}

// Serve answers those who have a token, and keeps up with the store, until ctx is done.
func (s *Server) Serve(ctx context.Context, listener net.Listener, tokens Tokens) error {
	ctx, stop := context.WithCancel(ctx)
	server := &http.Server{
		Handler:     s.handler(tokens),
		BaseContext: func(net.Listener) context.Context { return ctx }, // which ends the streams
		ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: time.Minute, MaxHeaderBytes: maxBody,
		// Otherwise "OPTIONS *" would be answered without a token.
		DisableGeneralOptionsHandler: true,
	}
	served := make(chan error, 1)
	go func() {
		served <- server.Serve(listener)
		stop()
	}()
	s.watch(ctx)
	err := server.Close()
	s.mu.Lock() // a change that was under way has now been committed or rolled back
	defer s.mu.Unlock()
	if failure := <-served; !errors.Is(failure, http.ErrServerClosed) {
		return failure
	}
	return err
}

// handler sends a request to the routes that its token opens.
func (s *Server) handler(tokens Tokens) http.Handler {
	watching, scoring := http.NewServeMux(), http.NewServeMux()
	watching.HandleFunc("GET /{$}", s.scoreboard)
	watching.Handle("GET /events", s.stream(tokens.Watch, func(f *frame) ([]byte, error) { return f.event() }))
	scoring.Handle("GET /events", s.stream(tokens.Score, func(f *frame) ([]byte, error) { return f.phoneEvent() }))
	s.gameRoutes(scoring)
	s.phoneRoutes(scoring)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Cache-Control", "no-store")
		header.Set("Content-Security-Policy", page.ScoreboardPolicy())
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")

		token, rest, slash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		// A program may add "api/games" or "/api/games" to an address that ends in a slash.
		inner := r.Clone(r.Context())
		inner.URL.Path, inner.URL.RawPath = path.Clean("/"+rest), ""
		switch {
		case tokens.Watch.admit(token):
			watching.ServeHTTP(w, inner)
		case !tokens.Score.admit(token):
			http.NotFound(w, r)
		case rest != "" && fromOtherSite(r): // but any site may link to the page
			s.fail(w, errOtherSite)
		case !slash: // the phone's page has relative links
			http.Redirect(w, r, "/"+token+"/", http.StatusTemporaryRedirect)
		default:
			inner.Body = http.MaxBytesReader(w, r.Body, maxBody)
			scoring.ServeHTTP(w, inner)
		}
	})
}

// fromOtherSite makes the standard library's check, which would let any GET through.
func fromOtherSite(r *http.Request) bool {
	asPost := *r
	asPost.Method = http.MethodPost
	return new(http.CrossOriginProtection).Check(&asPost) != nil
}

func (s *Server) scoreboard(w http.ResponseWriter, _ *http.Request) {
	document, err := s.latest.Load().document()
	if err != nil {
		s.fail(w, err)
		return
	}
	send(w, http.StatusOK, "text/html; charset=utf-8", document)
}
