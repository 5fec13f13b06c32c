package score

import (
	"math"
	"slices"
)

// MaxResultPlayers bounds the players of a game played without us.
const MaxResultPlayers = 500

// A Result is how a game played without us came out.
type Result struct {
	Title   Name `json:"title"`
	LowWins bool `json:"lowWins,omitempty"`
	// Placings has an item for each seat.
	Placings []Placing `json:"placings"`
}

// A Placing is how one player came out of a game.
type Placing struct {
	Total Maybe[Total] `json:"total,omitzero"`
	Place Place        `json:"place"`
}

func (r *Result) same(other *Result) bool {
	if r == nil || other == nil {
		return r == other
	}
	return r.Title.Key() == other.Title.Key() && r.LowWins == other.LowWins && slices.Equal(r.Placings, other.Placings)
}

func (r *Result) check(players int) error {
	if players < 2 || players > MaxResultPlayers {
		return Illegal("A result needs 2 to %d players, not %d.", MaxResultPlayers, players).Try("Name everyone who played.")
	}
	valid := r.Title != "" && len(r.Placings) == players &&
		slices.ContainsFunc(r.Placings, func(p Placing) bool { return p.Place == 1 })
	for _, p := range r.Placings {
		valid = valid && p.Place >= 1 && int(p.Place) <= players && math.Abs(float64(p.Total.Value)) < Billion*Billion
	}
	if !valid {
		return Unclear("The result does not give each player a place, and a score that can be.")
	}
	return nil
}

// Rank places the players by their totals, if everyone has one.
func (r *Result) Rank() bool {
	if slices.ContainsFunc(r.Placings, func(p Placing) bool { return !p.Total.Known }) {
		return false
	}
	places := Places(r.Placings, func(a, b Placing) int { return Better(a.Total.Value, b.Total.Value, r.LowWins) })
	for i, place := range places {
		r.Placings[i].Place = place
	}
	return true
}

// Options are the house rules that apply to a result.
func (r *Result) Options() []Option {
	return []Option{
		{Name: "title", Help: "the game's name in the league", Value: Titled(&r.Title)},
		{Name: "low-wins", Help: "the lowest total wins", Value: Switch(&r.LowWins)},
	}
}

// Under returns a copy of the result with rules laid over it.
func (r *Result) Under(rules HouseRules) (*Result, error) {
	next := &Result{r.Title, r.LowWins, slices.Clone(r.Placings)}
	if err := rules.Apply("A result", next.Options()); err != nil {
		return nil, err
	}
	if next.LowWins != r.LowWins {
		next.Rank()
	}
	return next, nil
}

// A Finish is where one side stands in a game, finished or not.
type Finish struct {
	Seat Seat
	Side Side
	Placing
	Scores  []Maybe[Points]
	Tallies []Tally
}

// BestHand is the player's best score for one hand.
func (f Finish) BestHand(lowWins bool) Maybe[Points] {
	var best Maybe[Points]
	for _, hand := range f.Scores {
		if hand.Known && (!best.Known || Better(hand.Value, best.Value, lowWins) < 0) {
			best = hand
		}
	}
	return best
}
