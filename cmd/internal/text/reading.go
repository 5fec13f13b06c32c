package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Reading prints how a sheet was read, in words and as flags, and its first games.
func (s *Screen) Reading(r view.Reading) {
	s.Say("%s", r.Words)
	s.Offer("As flags", r.Flags())
	if len(r.PassedOver) > 0 {
		s.Say("Columns passed over: %s.", some(r.PassedOver, 30))
	}
	s.FirstGames(r)
}

// FirstGames prints the way that each title of a sheet runs, and its first games, winners first.
func (s *Screen) FirstGames(r view.Reading) {
	titles := map[bool][]score.Name{}
	for _, t := range r.Titles {
		titles[t.LowWins] = append(titles[t.LowWins], t.Title)
	}
	if high := titles[false]; high != nil {
		s.Say("Highest wins: %s.", some(high, 100))
	}
	if low := titles[true]; low != nil {
		s.Say("Lowest wins: %s.", some(low, 100))
	}
	s.Gap()
	for _, g := range r.First {
		label := string(g.Title)
		if g.Date != 0 {
			label = g.Date.String() + " " + label
		}
		var players []string
		for _, p := range slices.SortedStableFunc(slices.Values(g.Players), func(a, b view.SheetSeat) int { return int(a.Place - b.Place) }) {
			if players = append(players, view.Ordinal(p.Place)+" "+string(p.Name)); p.Total.Known {
				players[len(players)-1] += " " + p.Total.Value.String()
			}
		}
		s.hang(margin, plain, label+": "+strings.Join(players, ", "))
	}
	s.Gap()
}

// Choices prints the answers that a question may have, numbered from 1.
func (s *Screen) Choices(choices []string) {
	s.line("")
	for i, choice := range choices {
		s.hang(s.paint(bold, fmt.Sprintf("%3d", i+1))+"  ", plain, choice)
	}
}
