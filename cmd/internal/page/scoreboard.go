package page

import (
	"html/template"
	"sync"

	"github.com/colorama/colorama/cmd/internal/view"
)

// A Drawing is the scoreboard at one moment. As JSON it is what live.js is sent.
type Drawing struct {
	Title   string        `json:"title"`
	Body    template.HTML `json:"body"`
	Trouble bool          `json:"trouble,omitempty"`
}

var scoreboardShell = sync.OnceValue(func() document {
	return newDocument(liveScript, baseStyle, boardStyle, televisionStyle, piecesStyle)
})

// ScoreboardPolicy is the Content-Security-Policy to serve the scoreboard with.
var ScoreboardPolicy = sync.OnceValue(func() string { return scoreboardShell().Policy() + "; frame-ancestors 'none'" })

// DrawScoreboard draws the part of the page that changes.
func DrawScoreboard(v view.Scoreboard) (Drawing, error) {
	body, err := execute("board", newScoreboard(v))
	return Drawing{string(v.League.Name) + " · Colorama scoreboard", template.HTML(body), v.Trouble}, err
}

// Document is the whole page, which then keeps itself up to date.
func (d Drawing) Document() ([]byte, error) {
	whole := scoreboardShell()
	whole.Title, whole.Body = d.Title, d.Body
	return execute("document", whole)
}
