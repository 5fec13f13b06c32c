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
	s.address(i.URL, i.Others, i.Reachable, "That is the scoreboard, which anyone with the address can watch.")
	if i.ScoreURL != "" {
		s.WriteString("\n")
		s.address(i.ScoreURL, i.ScoreOthers, i.Reachable, "That one keeps score: give it only to the players.")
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
		s.qrCode(url)
	}
	s.Say("%s", purpose)
	for _, other := range others {
		s.WriteString("On another network: " + other + "\n")
	}
}

// whiteOnBlack keeps a light terminal from showing a QR code in negative, since
// it is the white squares that are drawn.
const whiteOnBlack style = "97;40"

// qrCode draws a code with the standard border or a thinner one, but never one
// that would wrap, which cannot be scanned.
func (s *Screen) qrCode(text string) {
	for _, border := range []int{qrterminal.QUIET_ZONE, 2} {
		var code strings.Builder
		qrterminal.GenerateWithConfig(text, qrterminal.Config{Writer: &code, Level: qrterminal.L, HalfBlocks: true, QuietZone: border})
		if rows := strings.Split(strings.TrimSuffix(code.String(), "\n"), "\n"); width(rows[0]) <= s.Width {
			for _, row := range rows {
				s.line(s.paint(whiteOnBlack, row))
			}
			return
		}
	}
}
