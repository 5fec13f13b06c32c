package web

import (
	"bytes"
	"fmt"
	"net/http"
	"time"
)

const (
	// pulseEvery is how often a stream shows that it is alive. A page gives up on
	// one that misses two pulses.
	pulseEvery = 3 * time.Second
	pulse      = "event: pulse\ndata:\n\n"
)

// asEvent makes a server-sent event of JSON, which has no line break to end it early.
func asEvent(data []byte, err error) ([]byte, error) {
	return fmt.Appendf(nil, "data: %s\n\n", bytes.TrimSpace(data)), err
}

// stream sends one form of the latest frame, and then of each that differs, for
// as long as the token holds. There is no queue: a slow client skips frames, and
// one that stops reading is dropped.
func (s *Server) stream(token Token, form func(*frame) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		// In chunks, each event would take three writes to the network instead of one.
		w.Header().Set("Transfer-Encoding", "identity")
		if r.Method == http.MethodHead {
			return
		}
		control := http.NewResponseController(w)
		write := func(event []byte) bool {
			_ = control.SetWriteDeadline(time.Now().Add(patience)) // if it fails, so does the write
			_, err := w.Write(event)
			return err == nil && control.Flush() == nil
		}
		pulses := time.NewTicker(pulseEvery)
		defer pulses.Stop()
		for sent := []byte(nil); ; {
			f := s.latest.Load()
			event, err := form(f)
			if err != nil {
				s.warn(err)
				return
			}
			if !bytes.Equal(event, sent) && !write(event) {
				return
			}
			sent = event
			select {
			case <-r.Context().Done():
				return
			case <-f.stale:
			case <-pulses.C:
				if !token.holds() || !write([]byte(pulse)) {
					return
				}
			}
		}
	}
}
