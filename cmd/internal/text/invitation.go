package text

import (
	"strings"

	"github.com/mdp/qrterminal/v3"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Invitation prints the scoreboard's address alone on the first line, for a
// script to read. The scoring address comes last, where its code stays in sight.
func (s *Screen) Invitation(i view.Invitation) {
	s.address(i.URL, i.Others, i.LAN, "That is the scoreboard, which anyone with the address can watch.")
	if i.ScoreURL != "" {
		s.WriteString("\n")
		s.address(i.ScoreURL, i.ScoreOthers, i.LAN, "That one keeps score: give it only to the players.")
	}
	again, stops := score.Again, "Ctrl-C stops it."
	if s.AtPrompt { // this one keeps its port
		again, stops = again.With("port", "0"), "It runs until you quit."
	}
	s.Tip("%s", stops)
	switch {
	case !i.LAN:
		s.Offer("To let phones in", again.With("lan", ""))
	case i.ScoreURL == "":
		s.Offer("To keep score from phones", again.With("score", ""))
	}
}

func (s *Screen) address(url string, others []string, withCode bool, purpose string) {
	s.WriteString(url + "\n")
	if withCode {
		var code strings.Builder
		qrterminal.GenerateHalfBlock(url, qrterminal.L, &code)
		// One that wraps cannot be scanned.
		if top, _, _ := strings.Cut(code.String(), "\n"); width(top) <= s.Width {
			s.WriteString(code.String())
		}
	}
	s.Say("%s", purpose)
	for _, other := range others {
		s.WriteString("On another network: " + other + "\n")
	}
}
