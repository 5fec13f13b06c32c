package runner

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

const moving = `moves|moved|move|goes|went|go|runs|ran|steps|stepped|advances|advanced|takes|took|gets|got|finds|found|matches|matched|jumps|jumped|walks|walked`

var idiom = score.NewIdiom([]score.Saying{
	{Said: `a (?:step|space|card)`, Means: "1"},
	{Said: `(#) (?:steps|step|spaces|space|places|place|cards|card|colors|color|colours|colour|right|correct|points)`, Means: "$1"},
	{Said: `forward|forwards|in a row`},
	// With no verb, "2 ahead" may be a lead. A miss ends every turn, so it adds nothing.
	{Said: `(?:` + moving + `)(?: on| up| ahead)? (#)(?: ahead)?(?: missed)?`, Means: "$1"},
	{Said: `(?:missed|misses|miss)(?: turn)?|(?:didn't|didnt|did not|doesn't) move|(?:stays|stayed)(?: put)?|pass`, Means: "0"},
	{Said: `(?:(?:got|gets|guessed|turned|picked|flipped)(?: it)? )?wrong(?: color| colour| card)?`, Means: "0"},
	{Said: `^(#) for (@) $`, Means: "$2 $1"},
}, turns.Winning)
