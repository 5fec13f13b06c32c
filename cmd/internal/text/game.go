package text

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Update prints what a command did to a game, and then the game.
func (s *Screen) Update(u view.Update) {
	for _, sentence := range u.Done {
		s.Say("%s", sentence)
	}
	s.newPlayers(u.NewPlayers)
	s.Gap()
	s.lines(u.Lines)
	switch s.Gap(); {
	case u.Game == nil:
		s.Tip("Type redo to bring it back, or new to start another.")
	case u.Example != "":
		s.opening(u)
	default:
		s.Game(*u.Game)
		s.shifts(u.Shifts)
		s.next(u)
	}
	for _, tip := range u.Tips {
		s.advise("", dim, tip)
	}
}

func (s *Screen) newPlayers(names []score.Name) {
	switch len(names) {
	case 0:
	case 1:
		s.Say("New player: %s.", names[0])
	default:
		s.Say("New players: %s.", some(names, 20))
	}
}

// some lists the first of many items, and counts the rest.
func some[S ~string](items []S, most int) string {
	if len(items) > most {
		items = append(items[:most-1:most-1], S(fmt.Sprintf("%d more", len(items)-most+1)))
	}
	return score.List(items, "and")
}

// lines prints what an entry was worth, with the players' sums lined up.
func (s *Screen) lines(lines []score.Line) {
	widest := 0
	for _, line := range lines {
		widest = max(widest, width(clip(line.Who, nameRoom)))
	}
	for _, line := range lines {
		label := ""
		if line.Who != "" {
			label = pad(s.paint(bold, clip(line.Who, nameRoom)), widest+gutter)
		}
		s.hang(label, plain, line.Text)
	}
}

func (s *Screen) opening(u view.Update) {
	s.heading(*u.Game)
	for i, step := range u.Setup {
		s.hang(strconv.Itoa(i+1)+". ", plain, step)
	}
	s.Gap()
	s.Say("Then type each %s, like this:", u.Hand)
	command := "colorama score "
	if s.AtPrompt {
		command = ""
	}
	s.hang("  ", cyan, command+u.Example)
}

// next names the command that is most likely to be wanted.
func (s *Screen) next(u view.Update) {
	switch {
	case u.DryRun:
		s.DryRun()
	case u.Status == score.Finished:
		s.Tip("Type new for a rematch, or standings for the league table.")
	case u.Status == score.Open && len(u.Entries) == 1 && len(u.Lines) > 0:
		s.Tip("A slip? Type undo, or amend %s and the right words.", u.Entries[0].N)
	}
}

// Show prints a game with its entries, and every hand of its sheet.
func (s *Screen) Show(g view.Game) {
	s.heading(g)
	if len(g.Rules) > 0 {
		s.hang("", dim, "House rules: "+g.Rules.String()+".")
	}
	s.Gap()
	widest := 0
	for _, entry := range g.Entries {
		widest = max(widest, len(entry.N))
	}
	for _, entry := range g.Entries {
		s.hang(pad(s.paint(cyan, entry.N), widest+gutter), plain, entry.Text)
	}
	s.Gap()
	s.sheet(g, true)
	if len(g.Entries) > 0 {
		s.Tip("To put an entry right, type amend, its number and the right words.")
	}
}

// Game prints a game's sheet, with as many of the latest hands as fit.
func (s *Screen) Game(g view.Game) {
	s.heading(g)
	s.sheet(g, false)
}

func (s *Screen) heading(g view.Game) {
	parts := []string{g.Title}
	switch {
	case g.Players[0].Colors != nil:
		parts = append(parts, "first to "+score.Count(g.Goal, "set"))
	case g.Ring > 0:
		parts = append(parts, "a lap of "+number(g.Ring))
	case g.Goal > 0:
		parts[0] += " to " + number(g.Goal)
	}
	if g.LowWins {
		parts = append(parts, "lowest wins")
	}
	s.hang("", bold, fmt.Sprintf("%s (game %d, %s, %s)", strings.Join(parts, ", "), g.ID, g.League, g.Date))
}
