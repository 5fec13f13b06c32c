package view

import (
	"cmp"
	"maps"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
	"github.com/colorama/colorama/score/seating"
)

// What a report has room for, however large the league.
const (
	reportTitles = 3
	reportRivals = 8
	reportGames  = 10
	// nightGames is the most that a club night can have.
	nightGames = seating.MaxPlayers / 2 * seating.MaxRounds
)

// A Report is a league on one page.
type Report struct {
	Standings
	Made score.Date
	// Adjustments are those of the players who are listed.
	Adjustments []Adjustment
	Highlights  []Highlight
	Rivals      []Rival
	// Results are the latest games, newest first. But with OneNight, they are all
	// of that night's, in order.
	Results  []Past
	OneNight bool
}

// A Highlight is a record, and who holds it.
type Highlight struct {
	Record string
	// Title is the game that it is a record of, if it is of one.
	Title   score.Name
	Figure  score.Total
	Holders []score.Name
	// Date is when it was set, if there is one such day.
	Date score.Date
}

// A Rival is a leading player, with their record against each of the others.
type Rival struct {
	Name    score.Name
	Form    []score.Place
	Against []league.Rivalry
}

// NewReport reads a report. It folds the league twice, however many players it has.
func NewReport(tx *db.Tx, scope Scope, ranking league.Ranking, titles score.Titles) (Report, error) {
	r, careers := Report{Made: score.DateOf(tx.Now)}, league.Careers{}
	ranked, err := tx.Ranked(scope.Filter, ranking, careers.Add)
	if err != nil {
		return r, err
	}
	if r.Standings, err = standingsOf(tx, ranked, scope); err != nil {
		return r, err
	}
	r.Adjustments = NewAdjustments(ranked.Season, func(id score.PlayerID) bool { return ranked.Of(id).Rank != 0 })
	// The retired keep their records, but the other reasons for not being listed hold here too.
	maps.DeleteFunc(careers, func(id score.PlayerID, _ *league.Career) bool {
		return ranked.Line(id).Played < r.Rules.MinGames || ranked.Names.Guest(id)
	})
	r.addHighlights(careers, ranked, titles)
	r.addRivals(careers)
	return r, cmp.Or(r.AddChart(tx), r.addResults(tx, ranked.Table))
}

func (r *Report) addResults(tx *db.Tx, table *league.Table) error {
	scope, limit := r.Scope, reportGames
	r.OneNight = r.Games > 0 && r.Games <= nightGames && !slices.ContainsFunc(table.Lines, func(l *league.Line) bool { return l.Day != r.Day || l.Eve.Played > 0 })
	if r.OneNight {
		limit = r.Games
	}
	scope.Filter.Counted = true
	history, err := NewHistory(tx, scope, limit)
	if r.Results = history.Games; r.OneNight {
		slices.Reverse(r.Results)
	}
	return err
}

func (r *Report) addHighlights(careers league.Careers, ranked db.Ranked, titles score.Titles) {
	add := func(record league.Record, what string, title score.Name) {
		h := Highlight{Record: what, Title: title, Figure: record.Figure, Date: record.Date}
		for _, holder := range record.Holders {
			h.Holders = append(h.Holders, ranked.Names.Player(holder))
		}
		if slices.Sort(h.Holders); h.Holders != nil {
			r.Highlights = append(r.Highlights, h)
		}
	}
	add(careers.LongestStreak(), "Most wins in a row", "")
	add(careers.LiveStreak(), "Best streak still going", "")
	add(careers.PeakRating(), "Highest rating ever", "")
	for _, id := range ranked.MostPlayed()[:min(len(ranked.Titles), reportTitles)] {
		title, hand := ranked.Names.Title(id), "hand"
		if kind, ours := titles.Catalog.Find(title); ours && kind.Turns {
			continue // every winner of such a race has the same score
		} else if ours {
			hand = kind.Hand
		}
		low := lowWins(ranked, id, titles)
		add(careers.BestGame(id, low), "Best game", title)
		add(careers.BestHand(id, low), "Best "+hand, title)
	}
	tallies := careers.Tallies()
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		add(tallies[name], "Most "+name, "")
	}
}

func (r *Report) addRivals(careers league.Careers) {
	leaders := slices.DeleteFunc(slices.Clone(r.Players), func(p Standing) bool { return p.Played == 0 })
	leaders = leaders[:min(len(leaders), reportRivals)]
	for _, leader := range leaders {
		career := careers[leader.ID]
		row := Rival{Name: leader.Name, Form: career.Form}
		for _, other := range leaders {
			row.Against = append(row.Against, *cmp.Or(career.Rivals[other.ID], new(league.Rivalry)))
		}
		r.Rivals = append(r.Rivals, row)
	}
}
