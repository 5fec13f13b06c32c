package cmd

import (
	"context"
	"io"
)

// stoppable runs something that takes no context, such as reading a pipe, and
// gives up waiting for it at Ctrl-C. It must change nothing, since it may go on.
func stoppable[T any](ctx context.Context, fn func() (T, error)) (T, error) {
	var (
		result, none T
		done         = make(chan error, 1)
	)
	go func() {
		var err error
		result, err = fn()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// A stoppableReader gives up waiting for its input at Ctrl-C.
type stoppableReader struct {
	ctx   context.Context
	input io.Reader
}

func (r stoppableReader) Read(p []byte) (int, error) {
	piece := make([]byte, min(len(p), 64<<10)) // a read that is given up on must not fill p later
	n, err := stoppable(r.ctx, func() (int, error) { return r.input.Read(piece) })
	return copy(p, piece[:n]), err
}
