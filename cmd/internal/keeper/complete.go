package keeper

import (
	"context"

	"github.com/colorama/colorama/score"
)

// LeagueNames lists the leagues, without counting their games.
func (c Client) LeagueNames(ctx context.Context) (names []score.Name, err error) {
	leagues, err := read(ctx, c, (*leagueTx).Leagues)
	for _, league := range leagues {
		names = append(names, league.Name)
	}
	return names, err
}

// PlayedTitles lists the titles of the games that have been played.
func (c Client) PlayedTitles(ctx context.Context) ([]score.Name, error) {
	return read(ctx, c, (*leagueTx).Titles)
}

// KnownTitles lists the titles that can stand for a game on the pad.
func (c Client) KnownTitles(ctx context.Context) ([]score.Name, error) {
	return read(ctx, c, (*leagueTx).knownTitles)
}
