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
	// Details are lines that list what it is about, such as a sheet's columns.
	Details []string
	// Offers are the things to do instead.
	Offers []Advice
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

// Offer adds an action to take instead, after the words that lead up to it.
func (r *Refusal) Offer(text string, action Action) *Refusal {
	r.Offers = append(r.Offers, Advice{text, action})
	return r
}

// Mark points at the words at fault.
func (r *Refusal) Mark(at Span) *Refusal {
	r.At = at
	return r
}

// Echo makes a refusal point at one of a command's words.
func Echo(refusal *Refusal, words []string, i int) *Refusal {
	refusal.Words = words
	return refusal.Mark(Span{i, i + 1})
}

// Error implements error.
func (r *Refusal) Error() string {
	if len(r.Details) == 0 {
		return message(r.What, r.Fix, r.Offers)
	}
	return r.What + "\n" + strings.Join(r.Details, "\n") + "\n" + strings.TrimSpace(message("", r.Fix, r.Offers))
}

func message(what, fix string, offers []Advice) string {
	text, gap := strings.TrimSpace(what+" "+fix), " "
	for _, offer := range offers {
		text, gap = text+gap+offer.String(), "\n" // nothing may run on from a command
	}
	return text
}

// Unwrap returns the cause.
func (r *Refusal) Unwrap() error { return r.Cause }

// AsRefusal is for an error that is known to be the input's fault. It returns the
// refusal in err, or makes an unclear one of its text.
func AsRefusal(err error) *Refusal {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r
	}
	return &Refusal{What: err.Error(), Cause: err}
}

// IsRefusal reports whether an error is, or wraps, a [Refusal].
func IsRefusal(err error) bool {
	_, ok := errors.AsType[*Refusal](err)
	return ok
}

// A Failure is no fault of the input: the disk is full, or a file is damaged.
// Any error that is not a [Refusal] is a failure, and this is one explained.
type Failure struct {
	// What and Fix are whole sentences.
	What, Fix string
	Offers    []Advice
	Cause     error
}

// Failed explains an error.
func Failed(cause error, format string, args ...any) *Failure {
	return &Failure{What: fmt.Sprintf(format, args...), Cause: cause}
}

// Try adds what to do about it.
func (f *Failure) Try(format string, args ...any) *Failure {
	f.Fix = fmt.Sprintf(format, args...)
	return f
}

// Offer adds an action that may help, after the words that lead up to it.
func (f *Failure) Offer(text string, action Action) *Failure {
	f.Offers = append(f.Offers, Advice{text, action})
	return f
}

// Error implements error.
func (f *Failure) Error() string { return message(f.What, f.Fix, f.Offers) }

// Unwrap returns the cause.
func (f *Failure) Unwrap() error { return f.Cause }

// A Span is the words From up to, but not including, To. The zero Span marks
// nothing, which is what a move read back from storage has.
type Span struct{ From, To int }

// Through extends s to the end of last.
func (s Span) Through(last Span) Span { return Span{s.From, last.To} }
