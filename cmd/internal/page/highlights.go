package page

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// maxHolders is the most players named for a shared record.
const maxHolders = 3

// A highlight is a record, and who holds it.
type highlight struct {
	Record  string
	Figure  score.Total
	Holders string
	// Date is when it was set, if there is one such day.
	Date score.Date
}

// careers are every player's, gathered in one fold.
type careers struct {
	table    *league.Table
	byPlayer map[score.PlayerID]*league.Career
	titles   map[league.TitleID]titlePlays
	names    db.Names
	catalog  score.Catalog
}

type titlePlays struct {
	games   int
	lowWins bool
}

func readCareers(tx *db.Tx, filter db.Filter) (c careers, err error) {
	c.byPlayer, c.titles = map[score.PlayerID]*league.Career{}, map[league.TitleID]titlePlays{}
	c.table, err = tx.Fold(filter, func(g *league.Game, table *league.Table) {
		c.titles[g.Title] = titlePlays{c.titles[g.Title].games + 1, g.LowWins}
		for _, seat := range g.Seats {
			career := c.byPlayer[seat.Player]
			if career == nil {
				career = league.NewCareer(seat.Player)
				career.Trend.Players = nil // the chart has a trend of its own
				c.byPlayer[seat.Player] = career
			}
			career.Add(g, table)
		}
	})
	if err == nil {
		c.names, err = tx.Names()
	}
	if err == nil {
		c.catalog, err = tx.Catalog()
	}
	return c, err
}

// A contest is something to be best at. Its feat is a player's entry, if they have one.
type contest struct {
	name    string
	lowWins bool
	feat    func(*league.Career) score.Maybe[league.Feat]
}

// above is a contest for the highest figure, of those that beat a floor.
func above[N ~int | ~float64](floor N, name string, figure func(*league.Career) N) contest {
	return contest{name: name, feat: func(career *league.Career) score.Maybe[league.Feat] {
		n := figure(career)
		return score.Maybe[league.Feat]{Value: league.Feat{Score: score.Total(n)}, Known: n > floor}
	}}
}

func (c careers) highlights() []highlight {
	contests := slices.Concat([]contest{
		above(1, "Most wins in a row", func(p *league.Career) int { return p.LongestStreak }),
		above(1, "Best streak still going", func(p *league.Career) int { return c.table.Line(p.Player).Streak }),
		above(league.FirstRating, "Highest rating ever", func(p *league.Career) league.Rating { return p.PeakRating.Rounded() }),
	}, c.bestScores(), c.tallies())
	var highlights []highlight
	for _, contest := range contests {
		if h, ok := c.judge(contest); ok {
			highlights = append(highlights, h)
		}
	}
	return highlights
}

// bestScores are the contests for the best game and hand of the most played games.
func (c careers) bestScores() []contest {
	var contests []contest
	byPlays := slices.SortedFunc(maps.Keys(c.titles), func(a, b league.TitleID) int {
		return cmp.Or(c.titles[b].games-c.titles[a].games, cmp.Compare(c.names.Title(a), c.names.Title(b)))
	})
	for _, id := range first(byPlays, reportTitles) {
		title, hand, lowWins := c.names.Title(id), "hand", c.titles[id].lowWins
		if kind, ours := c.catalog.Find(title); ours {
			hand = kind.Hand
		}
		if hand == "turn" {
			continue // every winner of such a race has the same score
		}
		record := func(p *league.Career) *league.TitleRecord { return cmp.Or(p.Titles[id], new(league.TitleRecord)) }
		contests = append(contests,
			contest{fmt.Sprintf("Best game of %s", title), lowWins, func(p *league.Career) score.Maybe[league.Feat] { return record(p).BestGame }},
			contest{fmt.Sprintf("Best %s of %s", hand, title), lowWins, func(p *league.Career) score.Maybe[league.Feat] { return record(p).BestHand }},
		)
	}
	return contests
}

// tallies are the contests for whatever the games count, such as White Outs.
func (c careers) tallies() []contest {
	counts := map[string]map[score.PlayerID]int{}
	for player, career := range c.byPlayer {
		for _, tally := range career.Tallies {
			if counts[tally.Name] == nil {
				counts[tally.Name] = map[score.PlayerID]int{}
			}
			counts[tally.Name][player] = tally.Count
		}
	}
	var contests []contest
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		contests = append(contests, above(0, "Most "+name, func(p *league.Career) int { return counts[name][p.Player] }))
	}
	return contests
}

// judge finds who wins a contest, if anyone does.
func (c careers) judge(contest contest) (highlight, bool) {
	var (
		best    league.Feat
		holders []score.Name
	)
	for _, line := range c.table.Lines {
		feat := contest.feat(c.byPlayer[line.Player])
		switch order := score.Better(feat.Value.Score, best.Score, contest.lowWins); {
		case !feat.Known:
		case holders == nil || order < 0:
			best, holders = feat.Value, []score.Name{c.names.Player(line.Player)}
		case order == 0:
			best.Date, holders = 0, append(holders, c.names.Player(line.Player))
		}
	}
	if len(holders) > maxHolders {
		holders = append(holders[:maxHolders-1], score.Name(score.Count(len(holders)-maxHolders+1, "other")))
	}
	return highlight{contest.name, best.Score, score.List(holders, "and"), best.Date}, holders != nil
}
