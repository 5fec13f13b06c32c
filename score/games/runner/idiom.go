package runner

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

const moving = `moves|moved|move|goes|went|go|runs|ran|steps|stepped|advances|advanced|takes|took|gets|got|finds|found|matches|matched|jumps|jumped|walks|walked|hops|hopped|advance|moving|remembers|remembered|scores|scored`

var idiom = score.NewIdiom([]score.Saying{
	{Said: `a (?:step|space|card|spot|square|match)`, Means: "1"},
	{Said: `no (?:matches|spaces|moves)|(?:didn't|didnt|did not) (?:get|find|match) (?:any|anything)(?: right)?`, Means: "0"},
	{Said: `(?:guessed|guesses|flipped|flips|turned|turns|picked|picks)(?: over)? (#)(?: cards| colors| colours)? (?:right|correctly)`, Means: "got $1 right"},
	{Said: `(# right)(?: got)? 1 wrong ;`, Means: "$1"},
	{Said: `(?:made|makes) (#) (?:matches|match|moves|steps)`, Means: "got $1"},
	{Said: `(#) (?:cards|colors|colours) (?:right|correct)`, Means: "$1"},
	{Said: `(#) (?:steps|step|spaces|space|places|place|cards|card|colors|color|colours|colour|right|correct|points|spots|spot|squares|square|matches|match)`, Means: "$1"},
	{Said: `forward|forwards|in a row`},
	// With no verb, "2 ahead" may be a lead. A miss ends every turn, so it adds nothing.
	{Said: `(?:` + moving + `)(?: on| up| ahead| along)?(?: by)? (#)(?: ahead)?(?: missed| before missing)?`, Means: "$1"},
	{Said: `(?:missed|misses|miss)(?: turn| it|(?: on)? first (?:try|card|guess))?|(?:didn't|didnt|did not|doesn't) move|(?:stays|stayed)(?: put)?|pass`, Means: "0"},
	{Said: `(?:(?:got|gets|guessed|turned|picked|flipped|guesses|turns|picks|flips)(?: it| over)? )?wrong(?: color| colour| card| guess)?`, Means: "0"},
	{Said: `^(#) for (@) $`, Means: "$2 $1"},
}, turns.Winning)
