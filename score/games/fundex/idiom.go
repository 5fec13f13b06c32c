package fundex

import "github.com/colorama/colorama/score"

// The pieces that several sayings share.
const (
	suitWord = `[♣♦♥♠]`
	cardWord = `kq\S*|k-q|789|7-8-9|(?:#|[jqka])[cdhs♣♦♥♠]\S*`
	pileWord = `#[ybr]\S*(?: #[ybr]\S*)*`
	taking   = `takes|take|took|taken|claims|claimed|wins|won|collects|collected|gets|got`
	having   = `has|have|had|got|gets|with`
)

// alsoLeft reads a small number as cards, once the entry is about the end of a deal.
// Each use reaches one more player.
var alsoLeft = score.Saying{Said: `(out|left #) ((?:@ (?:& )?)+)(?:(?:` + having + `) )?([1-9]|1[0-7])(?: cards| card)? ;`, Means: "$1 $2 left $3"}

var idiom = score.NewIdiom([]score.Saying{
	{Said: `now|still|she|he`},
	{Said: `(?:EVERYONE )?(?:ante|antes|anted)(?: up)?`, Means: "ante"},
	{Said: `(?:doesn't|doesnt|didn't|didnt|does not|did not|don't|dont) (?:next card|next 1|card|it)`, Means: "pass"}, // "have" has been dropped
	{Said: `^((?:@ (?:& )?)+)(?:pass (?:so )?)?(?:(?:pay|pays|paid) (?:a|1) chip|(?:pay|pays|paid|puts|put|feeds|fed) kitty(?: (?:a|1) chip)?|(?:pay|pays|paid|puts|put|adds|added) (?:a|1) chip (?:in|into|to) kitty) $`, Means: "$1 pass"},
	{Said: `pass(?: so)? (?:pay|pays|paid) (?:a|1) chip ;`, Means: "pass"},
	{Said: `pass (#) (?:times|time)`, Means: "pass $1"},
	{Said: `(@) (#) pass ;`, Means: "$1 pass $2"},
	{Said: `EVERYONE pass`, Means: "all pass"},
	{Said: `out (?:` + taking + `) (?:pot kitty|kitty pot|pot)`, Means: "out"},
	{Said: `^(@) (?:` + taking + `) (?:pot kitty|kitty pot|pot) (@)`, Means: "$1 out $2"},
	{Said: `(?:buys|buy|bought)(?: extra| spare)?(?: hand| widow| it)?(?: for)?`, Means: "buys"},
	{Said: `(?:swaps|swap|swapped|exchanges|exchanged|trades|traded|switches|switched)(?: hand| hands)?(?: for| with)?(?: extra| spare)?(?: hands| hand| widow)?|(?:takes|took) (?:extra hand|spare hand|widow)`, Means: "swaps"},

	// Cards. Only hearts win anything, so one that is taken needs no suit.
	{Said: `(?:` + taking + `)(?: all)? chips (?:on|from|off|for)`, Means: "takes"},
	{Said: `a of (clubs|diamonds|hearts|spades)`, Means: "ace $1"},
	{Said: `(?:of )?clubs`, Means: "♣"},
	{Said: `(?:of )?diamonds`, Means: "♦"},
	{Said: `(?:of )?hearts|of heart`, Means: "♥"},
	{Said: `(?:of )?spades`, Means: "♠"},
	{Said: `(?:king queen|queen king|king-queen)(?: ♥)?|(?:k-q|kq) ♥`, Means: "kq"},
	{Said: `(?:` + taking + `) (ace|king|queen|jack)( out| pass)? ;`, Means: "$1 ♥$2"},
	{Said: `ace (` + suitWord + `)`, Means: "a$1"},
	{Said: `king (` + suitWord + `)`, Means: "k$1"},
	{Said: `queen (` + suitWord + `)`, Means: "q$1"},
	{Said: `jack (` + suitWord + `)`, Means: "j$1"},
	{Said: `ace|king|queen|jack`, Unsure: "needs its suit.", Fix: "Type it as in queen of hearts, or QH."},
	{Said: `7 8 9`, Means: "789"},
	{Said: `(?:789|7-8-9) (` + suitWord + `)`, Means: "7$1-8$1-9$1"},
	{Said: `([2-9jqk]|10) (` + suitWord + `)`, Means: "$1$2"},
	{Said: `(?:` + taking + `|plays|play|played|lays|lay|laid|puts|put|has)(?: down)?(?: a| an)? (` + cardWord + `)(?: space)?`, Means: "$1"},
	{Said: `a (` + cardWord + `)`, Means: "$1"},
	{Said: `(kq|789|7-8-9|(?:10|[jqka])[h♥])(?: so)? (?:` + taking + `)(?: all)? (?:chips|those chips|its chips) ;`, Means: "$1"},
	{Said: `^(` + cardWord + `)(?: goes| went)? (?:to|for) (@)(?: &)?`, Means: "$2 $1"},

	// Chips.
	{Said: `(?:a|another) (yellow|red|blue)`, Means: "1 $1"},
	{Said: `(#) (?:yellows|yellow)(?: chips| chip)?`, Means: "${1}y"},
	{Said: `(#) (?:reds|red)(?: chips| chip)?`, Means: "${1}r"},
	{Said: `(#) (?:blues|blue)(?: chips| chip)?`, Means: "${1}b"},
	{Said: `# (?:chips|chip)`, Unsure: "does not say what they are worth.", Fix: "Give their colours, as in 8y10r5b. For a whole stack, its value will do."},
	// Later in an entry, "pays" may only repeat what a pass or an ending costs.
	{Said: `^(@|kitty|pot) (?:pays|paid)`, Means: "$1 gives"},
	{Said: `^(@) (?:puts|put) (` + pileWord + `) (?:in|into) (kitty|pot)`, Means: "$1 gives $3 $2"},
	{Said: `give|gave`, Means: "gives"},
	{Said: `lend|lent|loans|loaned`, Means: "lends"},
	{Said: `(gives|lends) (` + pileWord + `) (?:to|into) (@|kitty|pot)(?: &)?`, Means: "$1 $3 $2"},
	{Said: `pass(?: #)? gives kitty`, Unsure: "may pay twice, since a pass pays the kitty by itself.", Fix: "Type only the pass."},
	{Said: `(@) (?:borrows|borrowed) (` + pileWord + `) from (@)(?: &)?`, Means: "$3 lends $1 $2"},

	// The end of a deal.
	{Said: `(?:wins|won)(?: hand| deal| round)? ;`, Means: "out"},
	{Said: `(?:(?:` + having + `|holding) )?(#)(?: cards| card)? left ;`, Means: "left $1"},
	{Said: `(?:left|holds|held|holding|(?:stuck|caught|left) with) (#)(?: cards| card)?`, Means: "left $1"},
	{Said: `(@)(?: has| had)? (#) (?:cards|card) ;`, Means: "$1 left $2"},
	alsoLeft, alsoLeft, alsoLeft,
	// Only before cards left, since bare numbers would be taken for stacks.
	{Said: `^(?:(?:nobody|no 1|no-one) (?:(?:can|could) (?:go|play|move)|out)|(?:we're |we |EVERYONE |game )?(?:got )?(?:stuck|blocked)) ((?:@ (?:& )?)+left)`, Means: "$1"},
	{Said: `(@)(?: (?:` + having + `|scored|scores|worth))? (#)(?: points)? ;`, Means: "$1 $2"},
	{Said: `(?:` + having + `) (` + pileWord + `)`, Means: "has $1"},
})
