package sorter

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

// The pieces that several sayings share.
const (
	hue    = `(?:sky|sea|slate|steel)?(?:blue|green|red|pink|yellow|gray|grey|orange|purple|violet|cyan|magenta|turquoise|khaki|salmon|coral|orchid|white|black|brown)`
	laying = `plays|play|played|lays|lay|laid|layed|puts|put|adds|add|added|starts|start|started|opens|opened|place|places|placed|use|uses|used|begins|began|playing|laying|putting|adding|starting`
	// anyWord stands where only a colour makes sense. The referee knows which there are.
	anyWord = `[^A-Z& ]\S*`
)

var idiom = score.NewIdiom([]score.Saying{
	{Said: `(sky|sea|slate|steel|royal|forest|powder|midnight)[ -](` + hue + `)`, Means: "$1$2"},
	{Said: `(light|dark|pale|deep|hot|medium)[ -](` + hue + `)`, Means: "$1$2"},
	{Said: `navy blue`, Means: "navy"},
	{Said: `a|an|another|1|second|third|fourth|card|down|with|full|now|she|he|new color|new colour|on table`},
	{Said: `(` + hue + `) (?:pile|stack|row)`, Means: "$1"},
	{Said: `(@) turn`, Means: "$1"},
	{Said: `^(` + anyWord + `) for (@) $`, Means: "$2 $1"},
	// Every lay ends with a draw of two; a new hand is for one who has nothing to lay.
	{Said: `(?:draws|drew|picks up|picked up) 2(?: new| more)?(?: cards)? ;`},
	// No score depends on the card that is thrown away.
	{Said: `(` + hue + `) (?:discards|discarded|(?:throws|threw)(?: away| out)?)(?: ` + hue + `)?(?: away)? ;`, Means: "$1"},
	{Said: `(@) (?:draw|draws|drew)(?: 5)? new (?:cards|hand) ;`, Means: "$1 pass"},
	{Said: `wild|wildcard|joker`, Means: rainbow},
	{Said: `skips|(?:has|had) 0(?: cards)? to (?:play|lay)`, Means: pass},
	// A set that is only being built is no score.
	{Said: `(?:starts|start|started|opens|opened|(?:adds|added) to)(?: new)? (?:set of (` + anyWord + `)|(` + anyWord + `) set)`, Means: "$1$2"},
	{Said: `(?:starts|start|started|opens|opened)(?: new)? set|` + hue + ` set`, Unsure: "may be one card laid, or a finished set.",
		Fix: "Type only the colour for a card, or only set for a finished set."},
	{Said: `(` + hue + `) to set ;`, Means: "$1"},
	{Said: `(?:got|gets|made|makes|won|wins|finished|finishes|completed|completes) set`, Means: set},
	{Said: `set of ` + anyWord, Means: set},

	{Said: `steal|stole|stealing`, Means: steals},
	{Said: `(?:steals|takes|took) rainbow (?:from|on|off) (@) (` + anyWord + `)`, Means: "steals $2 from $1"},
	{Said: `(?:takes|took) (` + hue + `) rainbow from`, Means: "steals $1 from"},
	{Said: `(?:steals|takes|took) rainbow (?:from|on|off)`, Means: steals},
	{Said: `(?:swaps|swapped|trades|traded) (` + anyWord + `) for (@) rainbow`, Means: "steals $1 from $2"},
	{Said: `steals (@) rainbow (` + anyWord + `) ;`, Means: "steals $2 from $1"},
	{Said: `steals (@) (` + anyWord + `) rainbow ;`, Means: "steals $2 from $1"},
	{Said: `steals (@) (` + anyWord + `)`, Means: "steals $2 from $1"},
	{Said: `(steals \S+) rainbow ;`, Means: "$1"},
	{Said: `(steals \S+) rainbow (from|` + laying + `)`, Means: "$1 $2"},
	{Said: `rainbow (?:on|onto|to|as|for)`, Means: "rainbow-on"},
	{Said: `steals \S+ rainbow`, Unsure: "could name the rainbow that is stolen, or one that is laid next.",
		Fix: "For a lay, type rainbow on."},
	{Said: `rainbow-on (` + hue + `)s`, Means: "rainbow $1"},
	{Said: `rainbow-on`, Means: rainbow},
	{Said: `(from @) &`, Means: "$1"},
	{Said: laying},
	{Said: `(@) (` + hue + `) rainbow ;`, Means: "$1 rainbow $2"},
}, turns.Winning)
