package score

import "slices"

// A Checker is a [House] whose game has combinations of cards.
type Checker interface {
	// LooksLikeCards reports whether args are meant as this game's cards.
	LooksLikeCards(args []string) bool
	// Check judges cards as one combination. Only what is not a card is an error.
	Check(args []string) (Verdict, error)
}

// A Verdict says whether cards are one combination.
type Verdict struct {
	Legal bool `json:"legal"`
	// Kind names the combination, in its game's terms.
	Kind   string        `json:"kind,omitempty"`
	Points Maybe[Points] `json:"points,omitzero"`
	// Spaces are those that a Fundex run collects. It is nil for any other verdict.
	Spaces []string `json:"spaces,omitzero"`
	// Reason explains a no, with the nearest fix, and Summary a yes.
	Reason  string `json:"reason,omitempty"`
	Summary string `json:"-"`
}

// Check judges cards by the game that they look like, under its house rules.
// Cards that look like no other game's are the default's.
func (c Catalog) Check(args []string, rules func(*Kind) (HouseRules, error)) (Verdict, error) {
	verdict, err := c.check(args, rules)
	if err == nil {
		return verdict, nil
	}
	for _, kind := range c {
		if p, strangers, unclear := kind.retell(args); unclear == nil && len(strangers) == 0 {
			if verdict, unclear = c.check(p.Texts(), rules); unclear == nil {
				return verdict, nil
			}
		}
	}
	return Verdict{}, err
}

func (c Catalog) check(args []string, rules func(*Kind) (HouseRules, error)) (Verdict, error) {
	var checker Checker
	for _, kind := range slices.Concat(c[1:], c[:1]) {
		if _, ok := kind.House(kind.MinPlayers).(Checker); !ok {
			continue
		}
		own, err := rules(kind)
		if err != nil {
			return Verdict{}, err
		}
		house, err := kind.Adopt(own, kind.MinPlayers)
		if err != nil {
			return Verdict{}, err
		}
		if checker = house.(Checker); checker.LooksLikeCards(args) {
			break
		}
	}
	return checker.Check(args)
}
