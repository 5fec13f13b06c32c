package view

import (
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// A Receipt says what an import did.
type Receipt struct {
	// Imported counts the games added and updated, and Skipped all the others.
	Imported int `json:"imported"`
	Skipped  int `json:"skipped"`
	// Updated counts those that were CaughtUp with the file, or Replaced by choice.
	Updated  int            `json:"updated"`
	CaughtUp []score.GameID `json:"caughtUp"`
	Replaced []score.GameID `json:"replaced"`
	// Present counts the games skipped for being here already, and Skips the rest.
	Present    int          `json:"present"`
	Skips      []Skip       `json:"skips"`
	NewPlayers []score.Name `json:"newPlayers"`
	NewLeagues []score.Name `json:"newLeagues"`
	// Elsewhere is a league that got games, if the league in use got none.
	Elsewhere score.Name `json:"-"`
	// Reading is set for a sheet.
	Reading    *Reading `json:"reading,omitempty"`
	SafetyCopy string   `json:"safetyCopy,omitempty"`
	DryRun     bool     `json:"dryRun,omitempty"`
	Notes      Notes    `json:"notes"`
}

// A Skip is the games that an import left out for one reason.
type Skip struct {
	Why   string   `json:"why"`
	Games []string `json:"games"`
	// IDs are those of our copies, if it is what is here that keeps them out.
	IDs []score.GameID `json:"ids,omitempty"`
	// Offers are the ways to take them all the same.
	Offers Notes `json:"offers,omitempty"`
}

// NewReceipt presents an import, in the transaction that made it.
func NewReceipt(tx *db.Tx, r db.Receipt) (Receipt, error) {
	updated := len(r.CaughtUp) + len(r.Replaced)
	v := Receipt{
		Imported: r.Added + updated, Skipped: r.Present + len(r.Skipped) + len(r.Differences), Present: r.Present,
		Updated: updated, CaughtUp: append([]score.GameID{}, r.CaughtUp...), Replaced: append([]score.GameID{}, r.Replaced...),
		Skips: []Skip{}, NewLeagues: append([]score.Name{}, r.Leagues...), Elsewhere: r.Elsewhere, Notes: r.Notes,
	}
	for _, skip := range r.Skipped {
		v.skip(skip)
	}
	for _, difference := range r.Differences {
		if skip := v.skip(difference.Skip); difference.Game != 0 {
			skip.IDs = append(skip.IDs, difference.Game)
		}
	}
	players, err := Newcomers(tx, &v.Notes)
	v.NewPlayers = append([]score.Name{}, players...)
	return v, err
}

// skip lists a game under its reason.
func (r *Receipt) skip(game exchange.Skip) *Skip {
	i := slices.IndexFunc(r.Skips, func(s Skip) bool { return s.Why == game.Why })
	if i < 0 {
		i, r.Skips = len(r.Skips), append(r.Skips, Skip{Why: game.Why})
	}
	r.Skips[i].Games = append(r.Skips[i].Games, game.What)
	return &r.Skips[i]
}

// OfferChoices says how to settle the games that differ.
func (r *Receipt) OfferChoices() {
	for i, skip := range r.Skips {
		offers := &r.Skips[i].Offers
		if skip.Why == db.WhyDiffers || skip.Why == db.WhyCorrected {
			offers.Offer(score.Again.With("replace", ""), "To take the file's")
		}
		if skip.Why == db.WhyCorrected {
			offers.Offer(score.Again.With("add", ""), "To keep both")
		}
	}
}

// An ImportUndone says what taking an import back did.
type ImportUndone struct {
	File       string         `json:"file"`
	Removed    int            `json:"removed"`
	Reverted   int            `json:"reverted"`
	Kept       []score.GameID `json:"kept"`
	SafetyCopy string         `json:"safetyCopy,omitempty"`
	DryRun     bool           `json:"dryRun,omitempty"`
}

// NewImportUndone presents the taking back of an import.
func NewImportUndone(u db.ImportUndone, dryRun bool) ImportUndone {
	return ImportUndone{u.File, u.Removed, u.Reverted, append([]score.GameID{}, u.Kept...), u.SafetyCopy, dryRun}
}
