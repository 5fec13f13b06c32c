package text

import (
	"slices"
	"strconv"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// promptRows are kept free under an answer, for a blank line and the next prompt.
const promptRows = 2

// Update prints what a command did to a game, and then the game. If that is too
// tall for the screen, the sheet stays and the working gives way: first the
// players' sums, whose results are on the sheet, and then the earliest lines.
func (s *Screen) Update(u view.Update) {
	lines, skipped := u.Lines, 0
	tooTall := func() bool {
		return s.rows(func(s *Screen) { s.update(u, lines[skipped:], skipped); s.Notes(u.Notes) }) > s.Height-promptRows
	}
	if len(lines) > 0 && tooTall() {
		if !s.layout(*u.Game).byTurns {
			lines = slices.DeleteFunc(slices.Clone(lines), func(line score.Line) bool { return line.Who != "" })
		}
		for skipped = max(len(lines)-s.Height, 0); skipped < len(lines) && tooTall(); {
			skipped++
		}
	}
	s.update(u, lines[skipped:], skipped)
}

func (s *Screen) update(u view.Update, lines []score.Line, skipped int) {
	for _, sentence := range u.Done {
		s.Say("%s", sentence)
	}
	s.newPlayers(u.NewPlayers)
	s.Gap()
	if skipped > 0 {
		s.Tip("(%s left out, for room)", score.Count(skipped, "line"))
	}
	s.lines(lines)
	switch {
	case u.Game == nil:
		s.Offer("To bring it back", score.Do("redo"))
	case u.Example != "":
		s.opening(u)
	case len(u.Done) == 0 && len(u.Lines) > 0 && s.layout(*u.Game).midHand:
		// The sheet waits for the end of the hand.
	default:
		s.Gap()
		s.Game(*u.Game)
		s.next(u)
	}
	if u.DryRun {
		s.DryRun()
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

// lines prints what an entry was worth, with the players' sums lined up.
func (s *Screen) lines(lines []score.Line) {
	sums := slices.DeleteFunc(slices.Clone(lines), func(line score.Line) bool { return line.Who == "" })
	texts := left("", sums, func(line score.Line) string { return line.Text })
	who := names("", sums, func(line score.Line) score.Name { return line.Who }).
		within(min(max(s.Width-room(texts)-gutter, s.Width/4), s.Width/2-gutter))
	labels := who.cells
	for _, line := range lines {
		label := ""
		if line.Who != "" {
			label, labels = pad(s.paint(bold, labels[0]), room(who)+gutter), labels[1:]
		}
		s.hang(label, plain, line.Text)
	}
}

// opening says who sits where, how to set the table up, and what to type. Those
// who have just played the game need not be told how.
func (s *Screen) opening(u view.Update) {
	s.heading(*u.Game)
	if u.Rematch {
		s.sheet(*u.Game, false)
		return
	}
	s.hang("Seats: ", plain, score.List(u.Seated(), "and")+".")
	for i, step := range u.Setup {
		s.hang(strconv.Itoa(i+1)+". ", plain, step)
	}
	s.Gap()
	s.Say("Then type each %s, like this:", u.Hand)
	example := u.Example
	if words, err := score.Split(example); err == nil && !s.AtPrompt {
		example = s.Spell(score.Do("score", words...).On(u.Address))
	}
	s.command(cyan, clean(example))
}

// next names the command that is most likely to be wanted.
func (s *Screen) next(u view.Update) {
	switch {
	case u.DryRun || len(u.Tips) > 0:
	case u.Status == score.Finished && u.Kind != nil && u.Round == 0:
		s.Offer("For a rematch", score.Do("new").On(u.Address))
		s.Offer("For the league so far", score.Do("standings"))
	case u.Status == score.Open && len(u.Entries) == 1 && len(u.Lines) > 0 && len(u.Done) == 0 && !s.AtPrompt:
		s.Offer("If that was a slip", score.Do("undo").On(u.Address))
	}
}

// Ended says how each of the games that were ended together came out.
func (s *Screen) Ended(v view.Ended) {
	for _, g := range v.Games {
		s.Say("Game %d: %s", g.ID, g.Verdict())
	}
	if len(v.Games) == 0 {
		s.Say("No game is under way.")
	}
}
