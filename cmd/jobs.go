package cmd

import (
	"context"
	"sync"
)

// jobs are what a prompt runs in the background, such as the scoreboard.
type jobs struct {
	running sync.WaitGroup
	stops   []context.CancelFunc
}

// background runs a job until the prompt closes, whatever Ctrl-C does to a line.
// Outside a prompt it does nothing, and reports false.
func (a *app) background(job func(context.Context) error) bool {
	if !a.atPrompt() {
		return false
	}
	ctx, stop := context.WithCancel(context.Background())
	a.jobs.stops = append(a.jobs.stops, stop)
	a.jobs.running.Go(func() {
		if err := job(ctx); err != nil {
			a.complain(err)
		}
	})
	return true
}

func (a *app) stopJobs() {
	for _, stop := range a.jobs.stops {
		stop()
	}
	a.jobs.running.Wait()
}
