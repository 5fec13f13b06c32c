package keeper

import (
	"context"
	"io"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// Export writes every league, or only the client's, and says how many games it
// wrote. Scoring waits until it is done, so w must not be slow.
func (c Client) Export(ctx context.Context, w io.Writer, format exchange.Format, oneLeague bool) (games int, err error) {
	return read(ctx, c, func(tx *leagueTx) (int, error) {
		if oneLeague {
			return tx.Export(w, format, tx.league)
		}
		return tx.Export(w, format, score.League{})
	})
}
