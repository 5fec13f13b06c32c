package score

import (
	"cmp"
	"slices"
)

// A Kind is a game that we can referee.
type Kind struct {
	// Name is the game's word on the command line, and its name in the league.
	Name Name
	// Title is its name in a sentence; Aliases are other names that find it.
	Title   string
	Aliases []Name
	// MinPlayers and MaxPlayers bound the size of the table.
	MinPlayers, MaxPlayers int
	// Hand is what the game calls a row of its sheet: a hand, a deal, a turn.
	Hand string
	// Lead is what the sheet's next player does: "deals", "plays".
	Lead string
	// Asks shows, in a line, what one player's part of an entry can look like.
	Asks string
	// Joins is set if a player may join a game that is under way, and Turns if an
	// entry is some players' turns rather than a hand for everyone.
	Joins, Turns bool
	// Idiom holds the everyday ways to say the game's words.
	Idiom Idiom
	// Classify says whether a folded word belongs to the game.
	Classify func(key string) Class
	// House gives the default house rules for a number of players.
	House func(players int) House
}

// A Class is what a word is to a game.
type Class int

// The classes of word.
const (
	// Foreign words are not the game's, so they must name a player.
	Foreign Class = iota
	// Reserved words and cards are the game's alone: no player can be called so.
	Reserved
	// Shared words are the game's unless a seated player has that very name.
	// Colours are, and so is whatever looks like a mistyped card.
	Shared
	// Yielding words are shared, and give way even to the start of a name.
	Yielding
)

// Adopt returns the defaults for a number of players with rules laid over them.
func (k *Kind) Adopt(rules HouseRules, players int) (House, error) {
	house := k.House(players)
	return house, rules.Apply(k.Title, house.Options())
}

// freeze spells out every rule, so that a later default leaves the game alone.
func (k *Kind) freeze(rules HouseRules, players int) (HouseRules, error) {
	house, err := k.Adopt(rules, players)
	if err != nil {
		return nil, err
	}
	return RulesOf(house.Options()), nil
}

// Admit finds or makes the side with a name, if the game can seat them.
func (k *Kind) Admit(text string, directory Directory) (Side, error) {
	name, err := ParseSide(text)
	if err != nil {
		return nil, err
	}
	side, err := directory(name)
	for _, player := range side {
		err = cmp.Or(err, k.CanSeat(player.Name))
	}
	return side, err
}

// CanSeat refuses a name that an entry could not tell from the game's words.
func (k *Kind) CanSeat(name Name) error {
	if k.reserves(termKey(string(name))) {
		return Unclear("%s cannot be a player's name here: it is a word or a card in this game.", name).
			Try("Spell it another way, such as %s_.", name)
	}
	return nil
}

func (k *Kind) reserves(key string) bool {
	return k.Classify(key) == Reserved || key == filler || key == Equals
}

// A Catalog is the games on offer. The first is the default.
type Catalog []*Kind

// Find looks a game up by its name, its title or an alias.
func (c Catalog) Find(name Name) (*Kind, bool) {
	key := name.Key()
	for _, kind := range c {
		if string(kind.Name) == key || Fold(kind.Title) == key ||
			slices.ContainsFunc(kind.Aliases, func(alias Name) bool { return alias.Key() == key }) {
			return kind, true
		}
	}
	return nil, false
}

// Title is the league's name for a game: ours if we referee it, else as given.
func (c Catalog) Title(name Name) Name {
	if kind, ok := c.Find(name); ok {
		return kind.Name
	}
	return name
}
