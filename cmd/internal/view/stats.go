package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Stats are one player's statistics.
type Stats struct {
	Scope
	Name score.Name `json:"name"`
	// Rank is 0 for a player who is not in the standings.
	Rank int `json:"rank"`
	Figures
	PeakRating    league.Rating `json:"peakRating"`
	LongestStreak int           `json:"longestStreak"`
	// Form is the places in the latest games, oldest first.
	Form    []score.Place `json:"form"`
	Tallies []Tally       `json:"tallies"`
	Titles  []TitleStats  `json:"titles"`
	// Opponents are the most often met first. With a rival, there is only that one.
	Opponents []Opponent `json:"opponents"`
	Rival     score.Name `json:"rival,omitempty"`
	Chart     *Chart     `json:"chart,omitempty"`
}

// A Tally counts something that players boast of.
type Tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// TitleStats are a player's record in one game.
type TitleStats struct {
	Game   score.Name `json:"game"`
	Played int        `json:"played"`
	Won    int        `json:"won"`
	// Average is over the games that have a score.
	Average  score.Maybe[score.Total] `json:"average"`
	BestGame score.Maybe[league.Feat] `json:"bestGame"`
	BestHand score.Maybe[league.Feat] `json:"bestHand"`
}

// An Opponent is a player's record against one other.
type Opponent struct {
	Name score.Name `json:"name"`
	league.Rivalry
}

// NewStats reads a player's statistics, set against a rival if there is one.
func NewStats(tx *db.Tx, scope Scope, titles score.Titles, player score.PlayerID, rivals ...score.PlayerID) (Stats, error) {
	career, trend := league.NewCareer(player), league.Trend{Players: append([]score.PlayerID{player}, rivals...)}
	ranked, err := tx.Ranked(scope.Filter, league.Ranking{}, func(g *league.Game, table *league.Table) {
		if career.Add(g, table); slices.ContainsFunc(trend.Players, g.Placed) {
			trend.Add(table)
		}
	})
	if err != nil {
		return Stats{}, err
	}
	standing, names := ranked.Of(player), ranked.Names
	v := Stats{
		Scope: scope, Name: names.Player(player), Rank: standing.Rank, Figures: figures(standing),
		PeakRating: career.PeakRating.Rounded(), LongestStreak: career.LongestStreak,
		Form: append([]score.Place{}, career.Form...), Tallies: []Tally{},
		Titles: titleStats(career, ranked, titles), Opponents: opponents(career, rivals, names), Chart: newChart(&trend, names),
	}
	for _, tally := range career.Tallies {
		v.Tallies = append(v.Tallies, Tally(tally))
	}
	for _, rival := range rivals {
		v.Rival = names.Player(rival)
	}
	return v, nil
}

// lowWins says which way a title's records run: as the title does or, if nothing
// says how that is, as its games have.
func lowWins(r db.Ranked, id league.TitleID, titles score.Titles) bool {
	title := r.Names.Title(id)
	if _, stated := titles.Rules(title)[score.RuleLowWins]; stated {
		return titles.LowWins(title)
	}
	return r.Titles[id].LowWins
}

func titleStats(career *league.Career, ranked db.Ranked, rules score.Titles) []TitleStats {
	titles := []TitleStats{}
	for title, r := range career.Titles {
		low := lowWins(ranked, title, rules)
		t := TitleStats{Game: ranked.Names.Title(title), Played: r.Played, Won: r.Won, BestGame: r.Games.Best(low), BestHand: r.Hands.Best(low)}
		if r.Scored > 0 {
			t.Average = score.Some(score.Total(math.Round(float64(r.Sum)/float64(r.Scored)*10) / 10).Rounded())
		}
		titles = append(titles, t)
	}
	slices.SortFunc(titles, func(a, b TitleStats) int { return cmp.Or(b.Played-a.Played, cmp.Compare(a.Game, b.Game)) })
	return titles
}

func opponents(career *league.Career, only []score.PlayerID, names db.Names) []Opponent {
	all := []Opponent{}
	for id, rivalry := range career.Rivals {
		if len(only) == 0 || slices.Contains(only, id) {
			all = append(all, Opponent{names.Player(id), *rivalry})
		}
	}
	slices.SortFunc(all, func(a, b Opponent) int { return cmp.Or(b.Games()-a.Games(), cmp.Compare(a.Name, b.Name)) })
	return all
}
