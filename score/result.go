package score

import (
	"cmp"
	"math"
	"slices"
)

// MaxResultPlayers bounds the players of a game played without us.
const MaxResultPlayers = 500

// A Result is how a game played without us came out. It is that game's one entry.
type Result struct {
	Title   Name `json:"title"`
	LowWins bool `json:"lowWins,omitempty"`
	// Placings has an item for each seat.
	Placings []Placing `json:"placings"`
}

// A Placing is how one side came out of a game.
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

// Clone copies the result, to be changed.
func (r *Result) Clone() *Result { return &Result{r.Title, r.LowWins, slices.Clone(r.Placings)} }

// Scored reports whether everyone has a total.
func (r *Result) Scored() bool {
	return !slices.ContainsFunc(r.Placings, func(p Placing) bool { return !p.Total.Known })
}

// Rank places the seats by their totals, if everyone has one.
func (r *Result) Rank() bool {
	scored := r.Scored()
	if scored {
		r.place(r.byTotal)
	}
	return scored
}

// Rerank is Rank for a result whose totals or direction were once those of
// another. A tie that was broken there stays broken, if it is still a tie.
func (r *Result) Rerank(was *Result) {
	if !r.Scored() {
		return
	}
	r.place(func(a, b Seat) int {
		x, y := was.Placings[a], was.Placings[b]
		if x.Total.Known && x.Total == y.Total {
			return cmp.Or(r.byTotal(a, b), cmp.Compare(x.Place, y.Place))
		}
		return r.byTotal(a, b)
	})
}

// Overruled reports whether stated places put somebody above a better total.
func (r *Result) Overruled() bool {
	ranked := r.Clone()
	ranked.Rerank(r)
	return !ranked.same(r)
}

// Crown puts a stated winner first, alone, and keeps the others in their order.
func (r *Result) Crown(winner Seat) {
	r.Placings[winner].Place = 0
	r.place(func(a, b Seat) int { return cmp.Compare(r.Placings[a].Place, r.Placings[b].Place) })
}

func (r *Result) byTotal(a, b Seat) int {
	return Better(r.Placings[a].Total.Value, r.Placings[b].Total.Value, r.LowWins)
}

func (r *Result) place(compare func(a, b Seat) int) {
	for seat, place := range Places(r.seats(), compare) {
		r.Placings[seat].Place = place
	}
}

func (r *Result) seats() []Seat {
	seats := make([]Seat, len(r.Placings))
	for i := range seats {
		seats[i] = Seat(i)
	}
	return seats
}

// entry spells the result as it would be typed: by its scores, or else in finishing order.
func (r *Result) entry(players Roster) Entry {
	seats := r.seats()
	if !r.Scored() {
		slices.SortStableFunc(seats, func(a, b Seat) int { return cmp.Compare(r.Placings[a].Place, r.Placings[b].Place) })
	}
	text := make([]byte, 0, 128)
	for _, seat := range seats {
		text = append(append(text, ' '), players.Name(seat).Typed()...)
		if total := r.Placings[seat].Total; total.Known {
			text = append(append(text, Equals...), total.Value.String()...)
		}
	}
	return Entry{N: "1", Text: string(text[1:])}
}

// Options are the house rules that apply to a result.
func (r *Result) Options() []Option {
	return []Option{
		{Name: RuleTitle, Help: "the game's name in the league", Value: Titled(&r.Title)},
		{Name: RuleLowWins, Help: "the lowest total wins", Value: Switch(&r.LowWins)},
	}
}

// Under returns a copy of the result with rules laid over it.
func (r *Result) Under(rules HouseRules) (*Result, error) {
	next := r.Clone()
	if err := rules.Apply("A result", next.Options()); err != nil {
		return nil, err
	}
	if next.LowWins != r.LowWins {
		next.Rerank(r)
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

// BestHand is the side's best score for one hand.
func (f Finish) BestHand(lowWins bool) Maybe[Points] {
	var best Maybe[Points]
	for _, hand := range f.Scores {
		if hand.Known && (!best.Known || Better(hand.Value, best.Value, lowWins) < 0) {
			best = hand
		}
	}
	return best
}
