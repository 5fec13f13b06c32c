package web

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A call is a route's one call to the keeper, with a body of type B. If the route
// has an {id}, the client is addressed to that game.
type call[B, R any] func(r *http.Request, c keeper.Client, body B) (R, error)

// terms are the part of a body that every change has.
type terms struct {
	// Version is that of the game that the change is for. A start has none, and has a Key instead.
	Version score.Version `json:"version"`
	Key     string        `json:"key"`
	// Yes answers a doubt.
	Yes bool `json:"yes"`
}

// words are one string in JSON, which is split as the prompt splits a line.
type words []string

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *words) UnmarshalText(line []byte) (err error) {
	*w, err = score.Split(string(line))
	return err
}

// reads makes a route of a call that changes nothing.
func reads[B, R any](s *Server, do call[B, R]) http.HandlerFunc {
	return answers(s, func(r *http.Request, body B, _ terms) (none R, err error) {
		f, err := s.fresh(r.Context())
		if err != nil {
			return none, err
		}
		c, err := s.clientFor(r, f, "")
		if err != nil {
			return none, err
		}
		return do(r, c, body)
	})
}

// changes makes a route of a call that changes a game, or starts one. The
// change is made once however often it is sent, and every screen is told.
func changes[B, R any](s *Server, do call[B, R]) http.HandlerFunc {
	return answers(s, func(r *http.Request, body B, t terms) (none R, err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		f, err := s.refresh(r.Context())
		if err != nil {
			return none, err
		}
		key, unkeyed := requestKey(r, body, t)
		c, err := s.clientFor(r, f, key)
		if err := cmp.Or(err, unkeyed); err != nil {
			return none, err
		}
		if c.Sure = t.Yes; c.Game != 0 {
			c.Saw = t.Version
		}
		answer, err := do(r, c, body)
		_, _ = s.refresh(context.WithoutCancel(r.Context())) // the change stands, whether or not it can be shown
		return answer, err
	})
}

// answers reads a request's body, and writes its answer or its error.
func answers[B, R any](s *Server, do func(*http.Request, B, terms) (R, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var answer R
		body, t, err := decode[B](r)
		if err == nil {
			answer, err = do(r, body, t)
		}
		if err != nil {
			s.fail(w, err)
			return
		}
		s.reply(w, http.StatusOK, answer)
	}
}

func decode[B any](r *http.Request) (body B, t terms, err error) {
	data, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return body, t, errTooLarge
	}
	if err == nil && len(data) > 0 {
		err = cmp.Or(json.Unmarshal(data, &body), json.Unmarshal(data, &t))
	}
	if score.IsRefusal(err) || err == nil {
		return body, t, err
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return body, t, score.Unclear("%q has the wrong kind of value.", wrong.Field)
	}
	return body, t, score.Unclear("The body must be one JSON object.")
}

// clientFor is the keeper as a request asks for it. The game that it names, if
// any, must be on the scoreboard, unless this is the resend of a change that
// took it off.
func (s *Server) clientFor(r *http.Request, f *frame, key string) (keeper.Client, error) {
	c := s.client
	if c.Request = key; c.League != "" {
		c.League = f.League.Name // it may have been renamed
	}
	word := r.PathValue("id")
	id, _ := strconv.ParseInt(word, 10, 64) // what is not a number is no game's
	c.Game = score.GameID(id)
	if word == "" || slices.ContainsFunc(f.Games, func(g view.Live) bool { return g.ID.String() == word }) {
		return c, nil
	}
	if resent, err := c.Repeats(r.Context()); resent || err != nil {
		return c, err
	}
	return c, errNotOnShow
}

// requestKey is the same for a change and for its resend, with a yes or without.
func requestKey[B any](r *http.Request, body B, t terms) (string, error) {
	once, lack := string(t.Version), `A change needs a "version". Send the one that came with the game.`
	if r.PathValue("id") == "" {
		once, lack = t.Key, `A start needs a "key". Make one up for each game, and send the same again with a resend.`
	}
	if once == "" {
		return "", statusError{http.StatusUnprocessableEntity, lack}
	}
	said, err := json.Marshal(body)
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %s", r.URL.Path, once, said))), err
}
