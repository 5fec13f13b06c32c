package score

// Next is what may come next in an entry.
type Next struct {
	Names []Name
	// Words are the game's own.
	Words []string
	// Value is set where something may come that no list could hold.
	Value Value
}

// Choices are the names, and then the words.
func (n Next) Choices() []string { return append(Spelt(n.Names), n.Words...) }

// A Value is a kind of thing that players type rather than choose.
type Value string

// The kinds of value.
const (
	// CountValue is a number with no sign, and PointsValue one that may have one.
	CountValue  Value = "count"
	PointsValue Value = "points"
	CardsValue  Value = "cards"
	ChipsValue  Value = "chips"
)

// An Example is something to type, and what it means in a few words.
type Example struct{ Words, Means string }
