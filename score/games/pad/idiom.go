package pad

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
)

// The pad takes whatever a game counts as its points.
var idiom = score.NewIdiom([]score.Saying{
	{Said: `a point`, Means: "1 points"},
	{Said: `(?:put|write|mark)(?: down)? (-?#(?: points)? for @)`, Means: "$1"},
	{Said: `(?:put|write|mark) (@) down for`, Means: "$1"},
	{Said: `(?:picked|picks) up|collected|collects`, Means: "got"},
	// With no verb, "up 10" may be a lead or a total.
	{Said: `(?:went|goes) up(?: by)? (#)`, Means: "gained $1"},
	{Said: `(?:(?:went|goes) down|dropped|drops)(?: by)? (#)`, Means: "lost $1"},
}, hands.Scoring, []score.Saying{
	{Said: `(@) (-?#) thousand(?: points)? ;`, Means: "$1 ${2}000"},
	{Said: `([-+]?#) (?:points|cards|card)`, Means: "$1"},
})
