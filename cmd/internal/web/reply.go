package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A statusError is an answer that the server gives without asking the keeper.
type statusError struct {
	status int
	text   string
}

func (e statusError) Error() string { return e.text }

var (
	errOtherSite  = statusError{http.StatusForbidden, "Another site may not keep score."}
	errNotOnShow  = statusError{http.StatusNotFound, "That game is not on the scoreboard."}
	errTooLarge   = statusError{http.StatusRequestEntityTooLarge, "A request may be 64 KiB at most."}
	errUnreadable = statusError{http.StatusInternalServerError, "Something went wrong. The computer that keeps the score says what."}
)

// A problem is the body of any answer but 200.
type problem struct {
	Error string `json:"error"`
	// Doubt is a question, which "yes" answers.
	Doubt   string         `json:"doubt,omitempty"`
	Advice  []score.Advice `json:"advice,omitempty"`
	Missing []score.Seat   `json:"missing,omitempty"`
	// Live is the game as it is now, for a stale change.
	*view.Live
}

// fail answers with an error. It is the one place where kinds of error become statuses.
func (s *Server) fail(w http.ResponseWriter, err error) {
	status, p := http.StatusUnprocessableEntity, problem{Error: err.Error()}
	_, failed := errors.AsType[*score.Failure](err)
	if own, ok := errors.AsType[statusError](err); ok {
		status = own.status
	} else if stale, ok := errors.AsType[*keeper.Stale](err); ok {
		if status = http.StatusConflict; stale.Game != nil {
			p.Live = &view.Live{Game: *stale.Game, Wait: s.await(*stale.Game)}
		}
	} else if doubt, ok := errors.AsType[*keeper.Doubt](err); ok {
		p.Doubt, p.Advice = doubt.Error(), doubt.Instead
	} else if refusal, ok := errors.AsType[*score.Refusal](err); ok && !failed {
		p.Error, p.Advice, p.Missing = strings.TrimSpace(refusal.What+" "+refusal.Fix), refusal.Offers, refusal.Missing
	} else {
		if !errors.Is(err, context.Canceled) {
			s.warn(err)
		}
		status, p.Error = errUnreadable.status, errUnreadable.text
	}
	s.reply(w, status, p)
}

func (s *Server) reply(w http.ResponseWriter, status int, answer any) {
	body, err := encode(answer)
	if err != nil {
		s.fail(w, err)
		return
	}
	send(w, status, "application/json", body)
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	// Waiting for a locked file may have used up the time that the client was given.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(patience))
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone needs no answer
}

// encode writes one line of JSON, as --json does.
func encode(value any) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return line.Bytes(), err
}
