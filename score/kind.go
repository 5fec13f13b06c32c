package score

import (
	"bytes"
	"encoding/json"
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
	// Seating words are reserved, and follow the name of a player who may be new.
	Seating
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

// CanSeat refuses a name that an entry could not tell from the game's words.
func (k *Kind) CanSeat(name Name) error {
	if k.reserves(termKey(string(name))) {
		return Unclear("%s cannot be a player's name here: it is a word or a card in this game.", name).
			Try("Spell it another way, such as %s_.", name)
	}
	return nil
}

func (k *Kind) reserves(key string) bool {
	class := k.Classify(key)
	return class == Reserved || class == Seating || key == filler || key == Equals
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

// A Referee follows one game, whose entries are moves of type M. Moves are
// stored as JSON, so M's encoding is part of the file format.
type Referee[M any] interface {
	// Parse reads an entry and changes nothing. When the entry amends another,
	// old is that move. An entry that leaves players out, as an empty one
	// does, is refused with [Phrase.LeavesOut] once its words have been checked.
	Parse(p Phrase, old *M) (M, error)
	// Apply plays a move, or refuses it. Moves can come from a file, so it
	// trusts nothing in them. A referee that has refused is not used again.
	Apply(move M, players Roster) (Outcome, error)
	// Spell writes an applied move in words that Parse reads back as that move.
	Spell(move M, players Roster) string
	Watcher
}

// A Watcher is the part of a referee that does not depend on its type of move.
type Watcher interface {
	// Opening says how to set the table up, and gives a legal first entry.
	Opening(players Roster) (steps []string, example string)
	// Expect lists the game's words that may follow p, and says whether a
	// player's name may.
	Expect(p Phrase) (words []string, names bool)
	// Sheet is the score as it stands.
	Sheet() Sheet
}

// A Glossary is a referee whose house rules can add words to the game, which
// [Kind.Classify] cannot know of. Such words are [Shared].
type Glossary interface {
	// Knows reports whether a folded word is one of the table's.
	Knows(key string) bool
}

// A Table is a [Referee] with its type of move hidden. Make one with [Seated].
type Table interface {
	Watcher
	knows(key string) bool
	parse(p Phrase, old Move) (played, error)
	load(move Move) (played, error)
}

// A Move is an entry in its stored form.
type Move = json.RawMessage

// played is a move, ready to be applied to the table that made it.
type played struct {
	move  Move
	apply func(Roster) (Entry, error)
}

// Seated puts a referee at a table.
func Seated[M any](referee Referee[M]) Table { return table[M]{referee} }

type table[M any] struct{ Referee[M] }

func (t table[M]) knows(key string) bool {
	glossary, ok := t.Referee.(Glossary)
	return ok && glossary.Knows(key)
}

func (t table[M]) parse(p Phrase, old Move) (played, error) {
	var previous *M
	if old != nil {
		previous = new(M)
		if err := decode(old, previous); err != nil {
			return played{}, err
		}
	}
	move, err := t.Parse(p, previous)
	if err != nil {
		return played{}, err
	}
	stored, err := json.Marshal(move)
	return t.ready(move, stored), err
}

func (t table[M]) load(stored Move) (played, error) {
	var move M
	err := decode(stored, &move)
	return t.ready(move, stored), err
}

func (t table[M]) ready(move M, stored Move) played {
	return played{stored, func(players Roster) (Entry, error) {
		outcome, err := t.Apply(move, players)
		if err != nil {
			return Entry{}, err
		}
		return Entry{Text: t.Spell(move, players), Outcome: outcome, move: stored}, nil
	}}
}

func decode[M any](stored Move, move *M) error {
	decoder := json.NewDecoder(bytes.NewReader(stored))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(move); err != nil {
		return Unclear("The stored entry cannot be read: %v.", err)
	}
	return nil
}
