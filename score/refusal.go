package score

import (
	"errors"
	"fmt"
	"strings"
)

// A Refusal says what is wrong with some input and how to put it right.
type Refusal struct {
	// Illegal is set when the input was understood and the rules say no.
	// Otherwise it was ambiguous or could not be understood.
	Illegal bool
	// What and Fix are whole sentences.
	What, Fix string
	// Words echoes the input, and At marks the words at fault in it.
	Words []string
	At    Span
	// Missing lists the players that an entry has yet to mention.
	Missing []Seat
	// Corrects is set when the entry meant to put the last hand right, so that
	// the game being over is not what is wrong with it.
	Corrects bool
	// Cause is the error behind this refusal, if there is one.
	Cause error
}

// Illegal refuses input that the rules forbid.
func Illegal(format string, args ...any) *Refusal {
	return &Refusal{Illegal: true, What: fmt.Sprintf(format, args...)}
}

// Unclear refuses input that is ambiguous or cannot be understood.
func Unclear(format string, args ...any) *Refusal {
	return &Refusal{What: fmt.Sprintf(format, args...)}
}

// Try adds what to do instead.
func (r *Refusal) Try(format string, args ...any) *Refusal {
	r.Fix = fmt.Sprintf(format, args...)
	return r
}

// Mark points at the words at fault.
func (r *Refusal) Mark(at Span) *Refusal {
	r.At = at
	return r
}

// Error implements error.
func (r *Refusal) Error() string { return strings.TrimSpace(r.What + " " + r.Fix) }

// Unwrap returns the cause.
func (r *Refusal) Unwrap() error { return r.Cause }

// AsRefusal returns the refusal in err, or makes an unclear one of its text.
func AsRefusal(err error) *Refusal {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r
	}
	return &Refusal{What: err.Error(), Cause: err}
}

// A Span is the words From up to, but not including, To. The zero Span marks
// nothing, which is what a move read back from storage has.
type Span struct{ From, To int }

// Through extends s to the end of last.
func (s Span) Through(last Span) Span { return Span{s.From, last.To} }
