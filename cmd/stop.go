package cmd

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// interruptible is cancelled by Ctrl-C or SIGTERM. A second one does not wait for the rollback.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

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
