package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// maxOpponents bounds the opponents shown; a rival can always be asked for by name.
const maxOpponents = 15

// Stats prints one player's story.
func (s *Screen) Stats(v view.Stats) {
	s.hang("", bold, fmt.Sprintf("%s (%s)", v.Name, v.Describe()))
	if v.Played == 0 {
		s.Say("%s has finished none of these games.", v.Name)
		return
	}
	fact := func(label, format string, args ...any) {
		s.hang(s.paint(dim, pad(label, 12)), plain, fmt.Sprintf(format, args...))
	}
	if v.Rank > 0 {
		fact("Rank", "%s", view.Ordinal(v.Rank))
	}
	fact("Record", "%d played, %d won, %s league points, %s of opponents beaten", v.Played, v.Won, view.Points(v.Points), v.Beaten)
	fact("Rating", "%s, at best %s", rating(v.Rating), rating(v.PeakRating))
	fact("Form", "%s (latest last)", strings.Join(each(v.Form, view.Ordinal), " "))
	fact("Streak", "%s in a row now, at best %d", score.Count(v.Streak, "win"), v.LongestStreak)
	for _, tally := range v.Tallies {
		fact(strings.ToUpper(tally.Name[:1])+tally.Name[1:]+" ", "%d", tally.Count)
	}
	s.Gap()
	s.titles(v.Titles)
	s.Gap()
	s.opponents(v)
	if v.Chart != nil {
		s.Gap()
		s.chart(*v.Chart)
	}
	if v.Rival == "" && len(v.Opponents) > 0 {
		s.Offer("Head to head", score.Do("stats", string(v.Name), string(v.Opponents[0].Name)))
	}
}

func (s *Screen) titles(titles []view.TitleStats) {
	type row = view.TitleStats
	feat := func(f league.Feat) string { return f.Score.String() + s.paint(dim, fmt.Sprintf(" in #%d", f.Game)) }
	s.columns(
		names("Game", titles, func(t row) score.Name { return t.Game }),
		right("Played", titles, func(t row) string { return number(t.Played) }),
		right("Won", titles, func(t row) string { return number(t.Won) }),
		right("Average", titles, func(t row) string { return known(t.Average, score.Total.String, "") }).ifRoom(),
		right("Best game", titles, func(t row) string { return known(t.BestGame, feat, "") }).ifRoom(),
		right("Best hand", titles, func(t row) string { return known(t.BestHand, feat, "") }).ifRoom(),
	)
}

func (s *Screen) opponents(v view.Stats) {
	if len(v.Opponents) == 0 && v.Rival != "" {
		s.Say("%s and %s have not finished a game together.", v.Name, v.Rival)
	}
	type row = view.Opponent
	rows := v.Opponents[:min(len(v.Opponents), maxOpponents)]
	s.columns(
		names("Against", rows, func(o row) score.Name { return o.Name }),
		right("Games", rows, func(o row) string { return number(o.Games()) }).ifRoom(),
		right("Above", rows, func(o row) string { return number(o.Won) }),
		right("Level", rows, func(o row) string { return number(o.Tied) }),
		right("Below", rows, func(o row) string { return number(o.Lost) }),
		left("", rows, func(o row) string {
			won, lost := barRoom*o.Won/o.Games(), barRoom*o.Lost/o.Games()
			return s.paint(green, strings.Repeat("█", won)) + strings.Repeat("▒", barRoom-won-lost) + s.paint(red, strings.Repeat(blank, lost))
		}).ifRoom(),
	)
	if rest := len(v.Opponents) - len(rows); rest > 0 {
		s.Tip("And %s, met less often.", score.Count(rest, "other"))
	}
}
