package colorama

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
)

// The pieces that several sayings share.
const (
	// claim matches cards that are joined, and ending the last of a player's words.
	claim  = `\S+[-+,]\S+`
	ending = `left #|# left|out`
)

var idiom = score.NewIdiom([]score.Saying{
	{Said: `she|he|they`},
	{Said: `(#|w) / (#)`, Means: "$1/$2"},
	{Said: `/ ;`},
	{Said: `w|white_out|white-out|(?:white|whites|whited|whiting) out|whiteouts`, Means: whiteOut},
	{Said: `(?:6 7 2|6-7-2|6\+7\+2) whiteout|whiteout with 6 7 2`, Means: whiteOut},
	{Said: `whiteout for (@)(?: &)?`, Means: "$1 whiteout"},
	{Said: `w(#)`, Means: "whiteout $1 more"},
	{Said: `(laid|left)(#)`, Means: "$1 $2"},
	{Said: `(?:finished|finishes|ended|ends|ended up|wound up) with (#(?: cards| card)? left)`, Means: "$1"},
	{Said: `(?:finished|finishes) with #(?: cards| card)? ;`, Unsure: "does not say whether they were laid or left.", Fix: "Type laid or left beside the number."},
	{Said: `finished|finishes|empty hand`, Means: out},
	{Said: `(?:didn't|didnt|did not|never) (?:lay|laid|put|meld|melded)(?: down)?(?: any| anything)?(?: cards)?(?: down)?|(?:didn't|didnt|did not|never) (?:get|got) (?:any cards|anything|any) down|skips (?:any cards|anything)`, Means: "laid 0"},
	{Said: `(?:laid|lays|lay|layed|laying|played|plays|play|playing|melded|melds|meld|melding|put|puts|putting|placed|places)(?: down)?|(?:set|sets) down`, Means: laid},
	// Cards that are "laid out" leave others in the hand.
	{Said: `laid out (#|` + claim + `)(?: cards)?((?: with| has)? # left| left #) ;`, Means: "laid $1$2"},
	{Said: `(laid #)(?: cards| card)? (?:down|on table)`, Means: "$1 cards"},
	{Said: `laid all (#)(?: cards| of cards| of them)?(?: out)? ;`, Means: "laid $1 out"},
	{Said: `all (#)`, Means: "$1"},
	{Said: `(#)(?: cards| card)? (?:down|on table)`, Means: "$1 laid"},
	{Said: `(?:held|kept) ;`, Means: left},
	{Said: `(laid #)(?: cards)?(?: with| has| had)? (#)(?: cards| card)? to go ;`, Means: "$1 left $2"},
	{Said: `(@) pass(?: down)?(?: any cards| anything)?(?: down)? (?:has|had|with) (#)(?: cards)? left ;`, Means: "$1 left $2"},
	{Said: `(@ laid #)(?: cards| card)? (?:(?:has|have|had) (#) (?:cards|card)|pass (#)(?: cards| card)?) ;`, Means: "$1 left $2$3"},
	{Said: `(?:keeps|keep|kept|(?:holds|hold|held|holding)(?: on to| onto)?|leaves|(?:stuck|caught|left) with) (#)(?: cards| card)?(?: left)?`, Means: "left $1"},
	{Said: `(#) (?:cards|card) (laid|left|more)`, Means: "$1 $2"},
	{Said: `(?:has|have|had|got|with) (#) left ;`, Means: "left $1"},
	{Said: `out with (#) (?:cards|laid) ;`, Means: "laid $1 out"},
	// One card is no combination, and only 10 or 15 could be the points of a hand that goes out.
	{Said: `(@) out with ([3-9]|1[1-4]) ;`, Means: "$1 laid $2 out"},
	{Said: `laid a # (?:left|out)`, Unsure: "may name a card or a sum, and not count them.", Fix: "List the cards, or say how many."},
	{Said: `(?:laid|left) # (?:for|to) @`, Unsure: "puts the name after the cards.", Fix: "Type each name first, and then what was laid and left."},
	{Said: `\+ (# more)`, Means: "$1"},
	{Said: `whiteout \+ (#) laid`, Means: "whiteout $1 more"},
	// Before a count of cards, a dash is neither a minus nor sitting out.
	{Said: `(@) - (laid|left #|# laid|# left|whiteout)`, Means: "$1 $2"},

	{Said: `(?:set of )?([3-6]) of (?:a )?kind (#s)|set of ([3-6] #s)`, Means: "$1 $2 $3"},
	{Said: `triple (#)s?`, Means: "3 ${1}s"},
	{Said: `(?:2|pair of) (#)s`, Means: "$1 $1"},
	{Said: `3 (#)s`, Means: "$1+$1+$1"},
	{Said: `4 (#)s`, Means: "$1+$1+$1+$1"},
	{Said: `5 (#)s`, Means: "$1+$1+$1+$1+$1"},
	{Said: `6 (#)s`, Means: "$1+$1+$1+$1+$1+$1"},
	{Said: `(#) (?:to|through|thru) (#)`, Means: "$1-$2"},
	{Said: `(?:#|` + claim + `) (?:has|have|had)(?: a)? #`, Unsure: "may be about cards laid, or cards left.", Fix: "Type laid or left before them."},
}, hands.Scoring, []score.Saying{
	{Said: `(@)(?: laid)? (?:([3-6]) of kind|(?:straight|run) of ([3-9])) (` + ending + `) ;`, Means: "$1 laid $2$3 $4"},
	{Said: `(@)(?: laid)? 2 (?:sets|runs|straights) of 3 (` + ending + `) ;`, Means: "$1 laid 6 $2"},
	{Said: `(?:straight|run) of (` + claim + `)`, Means: "$1"},
	{Said: `(?:straight|run) of (#) (#) (#) (` + ending + `) ;`, Means: "$1-$2-$3 $4"},
	{Said: `(?:@|laid) 1 (?:straight|run)`, Unsure: "does not say how many cards.", Fix: "List the cards, or say how many."},
	{Said: `straight|run|did`},

	// "Laid 3 cards 4 5 6" must not become four cards.
	{Said: `(laid #) (?:cards|card)((?: #)? left| out)`, Means: "$1$2"},
	{Said: `(laid #|left #|more) (?:cards|card) ;`, Means: "$1"},
	{Said: `(left #|more) (?:cards|card)`, Means: "$1"},
	{Said: `[-+]?# (?:cards|card)`, Unsure: "does not say whether they were laid or left.", Fix: "Type laid or left beside the number."},
	{Said: `cards|card`},

	// A number before its word.
	{Said: `(@) (#) laid (#) left ;`, Means: "$1 laid $2 left $3"},
	{Said: `(@) (#) left (#) laid ;`, Means: "$1 left $2 laid $3"},
	{Said: `(@) (#) left laid`, Means: "$1 left $2 laid"},
	{Said: `(@) (#) laid (left|out)`, Means: "$1 laid $2 $3"},
	{Said: `(@|out|left #) (#) laid ;`, Means: "$1 laid $2"},
	{Said: `(@|laid #|whiteout|more|\+ #|` + claim + `) (#) left ;`, Means: "$1 left $2"},
	{Said: `whiteout (#) left laid`, Means: "whiteout left $1 laid"},
	{Said: `(left #) laid (# more) ;`, Means: "$2 $1"},
	{Said: `(#|\S+/\S+) 0 left ;`, Means: "$1 out"},
	{Said: `(?:#|\S+/\S+) # left ;`, Unsure: "could end with a card laid, or with the number left.",
		Fix: "Put that number after left."},
})
