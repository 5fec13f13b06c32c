package text

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// What is left of the line for typing: at the prompt, enough for a hand of four.
const typingRoom, answerRoom = 20, 12

// Prompt gives the label of the prompt, which is the order of the seats, and
// prints the line above it. Seats that would leave too little room go there.
func (s *Screen) Prompt(seats []score.Name) (label string) {
	if len(seats) == 0 {
		s.line("")
		return "colorama> "
	}
	words := names("", seats, func(name score.Name) score.Name { return name }).within(s.Width - len(",")).cells
	if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, " ") }) {
		words = commas(words)
	}
	if label = strings.Join(words, " ") + "> "; width(label)+typingRoom <= s.Width {
		s.line("")
		return label
	}
	s.fill("", cyan, words)
	return "> "
}

// Question gives the label with which a player is asked for something.
func (s *Screen) Question(who score.Name, seats []score.Name, what string) (label string) {
	if what != "" {
		what = " " + what
	}
	return view.ShortNames(seats, s.Width-answerRoom-width(what+": "))[who] + what + ": "
}

// Label fits a question to the line that it is answered on. One that would leave
// too little room is printed above.
func (s *Screen) Label(question string) string {
	if width(question)+answerRoom <= s.Width {
		return question
	}
	s.Say("%s", question)
	return "> "
}

// Welcome shows the game that a prompt opens on, and says what to type.
func (s *Screen) Welcome(g *score.Game) {
	s.Game(view.NewGame(g))
	s.Gap()
	_, example := g.Opening()
	s.Say("Type each %s, like this:", g.Kind.Hand)
	s.command(cyan, clean(example))
	s.Tip("Or type score, to be asked. Also: oops, totals, done, help, quit.")
}

// HowToStart says how to start a game at the prompt.
func (s *Screen) HowToStart(playedBefore bool) {
	s.Say("No game is under way. To start one, name the players in the order that they sit:")
	var ways Terms
	ways.Add("new Ann Bob Cy", "Colorama")
	ways.Add("new fundex Ann Bob", "or sorter, runner")
	ways.Add("new hearts Ann Bob", "or another game")
	if playedBefore {
		ways.Add("rematch", "the last one again")
	}
	s.terms(ways)
	s.Tip("Tab completes. Also: rules, help, quit.")
}

// PromptHelp is one screen on what to type in the current game, which may be nil.
func (s *Screen) PromptHelp(g *score.Game) {
	if g == nil || g.Status() != score.Open {
		s.HowToStart(g != nil)
	} else {
		s.hang("", bold, g.FullTitle())
		var entries Terms
		for _, example := range g.Help() {
			entries.Add(example.Words, example.Means)
		}
		s.terms(entries)
		s.Gap()
		var commands Terms
		commands.Add("score", "be asked for each player")
		commands.Add("oops", "take the last line back")
		commands.Add("totals", "see the whole sheet")
		commands.Add("done", "end the game now")
		commands.Add("rematch", "play it again")
		commands.Add("rules", "learn how to play")
		commands.Add("quit", "leave; everything is saved")
		s.terms(commands)
	}
	s.Offer("For every command", score.Do("help", "all"))
}
