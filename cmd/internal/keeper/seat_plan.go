package keeper

import (
	"cmp"
	"slices"
	"time"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
	"github.com/colorama/colorama/score/seating"
)

// planRounds makes sure of a plan for the next round, and reports whether that took a new one.
func (n *clubNight) planRounds(s Seating, kind *score.Kind) (planned bool, err error) {
	rounds := cmp.Or(s.Rounds, len(n.Planned))
	if n.open == nil {
		rounds = max(rounds, 1)
	}
	if len(n.Played)+rounds > seating.MaxRounds {
		return false, score.Illegal("A night has %d rounds at most, and that would make %d.", seating.MaxRounds, len(n.Played)+rounds)
	}
	night := seating.Night{Players: n.Present, Size: n.Size, Played: n.Played, Draft: n.Planned}
	if err := checkSizes(night, kind); err != nil {
		return false, err
	}
	switch {
	case n.ByStandings:
		if rounds > 1 {
			n.tx.notes.Add("The standings change with every round, so each is seated only when it starts.")
		}
		if n.Planned = nil; n.open == nil {
			n.Planned, err = n.byStandings(night)
		}
	case rounds == len(n.Planned) && s.Size+len(s.Add)+len(s.Drop) == 0 || rounds == 0:
		return false, nil
	default:
		if night.Met, err = n.meetings(); err == nil {
			n.Planned = night.Plan(rounds)
		}
	}
	return true, err
}

func checkSizes(night seating.Night, kind *score.Kind) error {
	sizes := night.Sizes()
	for _, size := range []int{sizes[0], sizes[len(sizes)-1]} {
		if size < kind.MinPlayers || size > kind.MaxPlayers {
			return score.Illegal("%s is for %d to %d players, and with %d present there would be a table of %d.",
				kind.Title, kind.MinPlayers, kind.MaxPlayers, night.Players, size).Try("Change the size of the tables, or who is present.")
		}
	}
	return nil
}

// meetings counts the league's games that each two of those present have shared.
func (n *clubNight) meetings() ([][]int, error) {
	met, entrants := make([][]int, n.Present), map[score.PlayerID]int{}
	for i, side := range n.Roster(n.present()) {
		met[i] = make([]int, n.Present)
		for _, player := range side {
			entrants[player.ID] = i
		}
	}
	var table []int
	return met, n.tx.Scan(db.Filter{League: n.tx.league.ID, Counted: true}, func(g *league.Game) error {
		table = table[:0]
		for _, seat := range g.Seats {
			if a, present := entrants[seat.Player]; present && seat.Place != 0 {
				for _, b := range table {
					met[a][b]++
					met[b][a]++
				}
				table = append(table, a)
			}
		}
		return nil
	})
}

// byStandings seats one round from the top of the league down. Partners go by the
// better of them, and whoever is not listed comes last.
func (n *clubNight) byStandings(night seating.Night) ([]seating.Round, error) {
	ranked, err := n.tx.Ranked(db.Filter{League: n.tx.league.ID}, league.Ranking{MinGames: score.Some(0)}, nil)
	if err != nil {
		return nil, err
	}
	position := func(entrant int) uint { // unsigned, so that -1 for not found sorts last
		return uint(slices.IndexFunc(ranked.Rows, func(s league.Standing) bool { return n.Entrants[entrant].Side.Has(score.Player{ID: s.Player}) }))
	}
	order := n.present()
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(position(a), position(b)) })
	n.Attend(order)
	return []seating.Round{night.Neighbours()}, nil
}

// startRound starts the first of the rounds that are planned. Unless a dealer
// is named, the first deal moves one seat on with each round.
func (n *clubNight) startRound(whole plan, dealerNamed bool) error {
	round := n.Planned[0]
	n.Played, n.Planned, n.Games = append(n.Played, round), n.Planned[1:], nil
	for i, table := range round {
		p := whole
		p.players, p.setup.Round, p.setup.Table = n.Roster(table), len(n.Played), i+1
		p.setup.Dealer, p.setup.HeadStarts = score.Seat((len(n.Played)-1)%len(table)), n.headStarts(table)
		if seat := slices.Index(table, int(whole.setup.Dealer)); dealerNamed && seat >= 0 {
			p.setup.Dealer = score.Seat(seat)
		}
		g, err := n.tx.start(p)
		if err != nil {
			return err
		}
		n.tx.Now = n.tx.Now.Add(time.Microsecond) // games are in order of when they started
		if err := n.tx.Save(g, true); err != nil {
			return err
		}
		n.Games = append(n.Games, g.ID)
	}
	return nil
}

func (n *clubNight) headStarts(table []int) []score.Points {
	totals := make([]score.Points, len(table))
	for seat, entrant := range table {
		totals[seat] = n.Entrants[entrant].HeadStart
	}
	if !slices.ContainsFunc(totals, func(points score.Points) bool { return points != 0 }) {
		return nil
	}
	return totals
}
