package keeper

import (
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
)

// Verify checks every stored figure against a replay, and may derive them again.
func (c Client) Verify(ctx context.Context, repair bool) (view.Audit, error) {
	var audit db.Audit
	transact := c.Store.View
	if repair && c.Store.Exists() {
		transact = c.update
	}
	err := transact(ctx, func(tx *db.Tx) (err error) {
		audit, err = tx.Verify(repair)
		return err
	})
	return view.NewAudit(audit, repair), err
}

// Restore checks a backup, and puts it in the database's place.
func (c Client) Restore(ctx context.Context, backup string) (view.Restored, error) {
	restored, err := c.Store.Restore(ctx, backup)
	if err != nil {
		return view.Restored{}, err
	}
	receipt := view.NewRestored(backup, restored)
	// The backup is in place, whether or not undo can be told of it.
	_ = c.Store.Update(ctx, func(tx *db.Tx) error {
		return tx.Did(db.Deed{What: "the restoring of " + backup, Inverse: view.Restoring(restored.SafetyCopy)})
	})
	return receipt, nil
}
