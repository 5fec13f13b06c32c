package keeper

import (
	"context"

	"github.com/colorama/colorama/score"
)

// Titles says which way each title runs.
func (c Client) Titles(ctx context.Context) (score.Titles, error) {
	return read(ctx, c, (*leagueTx).titles)
}

func (tx *leagueTx) titles() (titles score.Titles, err error) {
	titles.Catalog = Kinds()
	pad, _ := titles.Catalog.Find(score.Pad)
	if titles.Settings, err = tx.client.houseRules(pad); err != nil {
		return titles, err
	}
	titles.Taught, err = tx.TaughtTitles()
	return titles, err
}
