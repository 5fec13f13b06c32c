package league

import (
	"cmp"
	"maps"
	"slices"

	"github.com/colorama/colorama/score"
)

// Careers are every player's, gathered beside one fold.
type Careers map[score.PlayerID]*Career

// Add notes a game that the table has just folded in.
func (c Careers) Add(g *Game, table *Table) {
	for i := range g.Seats {
		if seat := &g.Seats[i]; seat.Place != 0 {
			if c[seat.Player] == nil {
				c[seat.Player] = NewCareer(seat.Player)
			}
			c[seat.Player].Add(g, table)
		}
	}
}

// A Record is the best that anyone has done at something. With no holders,
// nobody has done it.
type Record struct {
	Figure  score.Total
	Holders []score.PlayerID
	// Date is when it was set, if there is one such day.
	Date score.Date
}

// LongestStreak is the most wins in a row, from two.
func (c Careers) LongestStreak() Record {
	return most(c, 1, func(p *Career) int { return p.LongestStreak })
}

// LiveStreak is the most wins since a loss, from two.
func (c Careers) LiveStreak() Record { return most(c, 1, func(p *Career) int { return p.streak }) }

// PeakRating is the highest rating that anyone has risen to.
func (c Careers) PeakRating() Record {
	return most(c, FirstRating, func(p *Career) Rating { return p.PeakRating.Rounded() })
}

// BestGame is the best total in a title that runs one way or the other.
func (c Careers) BestGame(title TitleID, lowWins bool) Record {
	return c.best(lowWins, func(p *Career) score.Maybe[Feat] { return p.title(title).Games.Best(lowWins) })
}

// BestHand is [Careers.BestGame] for one hand.
func (c Careers) BestHand(title TitleID, lowWins bool) Record {
	return c.best(lowWins, func(p *Career) score.Maybe[Feat] { return p.title(title).Hands.Best(lowWins) })
}

func (c *Career) title(id TitleID) *TitleRecord { return cmp.Or(c.Titles[id], new(TitleRecord)) }

// Tallies are the records for whatever the games count, such as White Outs.
func (c Careers) Tallies() map[string]Record {
	records := map[string]Record{}
	for _, career := range c {
		for _, tally := range career.Tallies {
			records[tally.Name] = Record{}
		}
	}
	for name := range records {
		records[name] = most(c, 0, func(p *Career) int {
			if i := slices.IndexFunc(p.Tallies, func(t score.Tally) bool { return t.Name == name }); i >= 0 {
				return p.Tallies[i].Count
			}
			return 0
		})
	}
	return records
}

// most is the record for the highest figure, of those that beat a floor.
func most[N ~int | ~float64](c Careers, floor N, figure func(*Career) N) Record {
	return c.best(false, func(p *Career) score.Maybe[Feat] {
		return score.Maybe[Feat]{Value: Feat{Score: score.Total(figure(p))}, Known: figure(p) > floor}
	})
}

func (c Careers) best(lowWins bool, entry func(*Career) score.Maybe[Feat]) (r Record) {
	for _, player := range slices.Sorted(maps.Keys(c)) {
		feat := entry(c[player])
		switch order := score.Better(feat.Value.Score, r.Figure, lowWins); {
		case !feat.Known:
		case r.Holders == nil || order < 0:
			r = Record{feat.Value.Score, []score.PlayerID{player}, feat.Value.Date}
		case order == 0:
			if r.Holders = append(r.Holders, player); feat.Value.Date != r.Date {
				r.Date = 0
			}
		}
	}
	return r
}
