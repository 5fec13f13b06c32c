package score

import (
	"encoding/json"
	"slices"
	"strings"
)

// Plus joins the names of partners: Ann+Cy.
const Plus = "+"

// A Side is whoever holds one seat: one player, or partners who score as one.
// In JSON it is a name, or a list of them.
type Side []Player

// Name is the player's name, or the partners' joined by [Plus].
func (s Side) Name() Name {
	if len(s) == 1 {
		return s[0].Name
	}
	return Name(strings.Join(Spelt(s.Names()), Plus))
}

// Names lists the side's players by name.
func (s Side) Names() []Name {
	names := make([]Name, len(s))
	for i, player := range s {
		names[i] = player.Name
	}
	return names
}

// Has reports whether a player is on the side.
func (s Side) Has(player Player) bool { return slices.ContainsFunc(s, player.Is) }

// Is reports whether two sides have the same players, in any order.
func (s Side) Is(other Side) bool {
	return len(s) == len(other) && !slices.ContainsFunc(s, func(p Player) bool { return !other.Has(p) })
}

// Answers reports whether a folded name means the side: it is any one player's,
// present or former, or all of theirs joined by [Plus].
func (s Side) Answers(key string) bool {
	has := func(key string) bool {
		return slices.ContainsFunc(s, func(p Player) bool { return p.Answers(key) })
	}
	if has(key) {
		return true
	}
	partners := Name(key).Partners()
	return len(s) > 1 && len(partners) == len(s) && !slices.ContainsFunc(partners, func(n Name) bool { return !has(n.Key()) })
}

// MarshalJSON implements json.Marshaler.
func (s Side) MarshalJSON() ([]byte, error) {
	if len(s) == 1 {
		return json.Marshal(s[0].Name)
	}
	return json.Marshal(s.Names())
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *Side) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[]Player)(s))
	}
	*s = make(Side, 1)
	return json.Unmarshal(data, &(*s)[0])
}

// Partners cuts Ann+Cy into its names. A name such as C++, which has nothing on
// one side of a plus, is one name.
func (n Name) Partners() []Name {
	var names []Name
	for part := range strings.SplitSeq(string(n), Plus) {
		if part = strings.TrimSpace(part); part == "" {
			return []Name{n}
		}
		names = append(names, Name(part))
	}
	return names
}

// ParseSide is [ParseName] for what may be partners, whose names are each
// within the limit though together they are longer.
func ParseSide(text string) (Name, error) {
	partners := Name(text).Partners()
	if len(partners) > MaxResultPlayers {
		return "", Unclear("That is too many partners.").Try("A game has at most %d players.", MaxResultPlayers)
	}
	for _, partner := range partners {
		if _, err := ParseName(string(partner)); err != nil {
			return "", err
		}
	}
	return Name(strings.TrimSpace(text)), nil
}

// A Directory finds the side with a name, and makes those of its players who are new.
type Directory func(Name) (Side, error)

// Nobody is the Directory of a program that keeps no players.
func Nobody(name Name) (side Side, err error) {
	for _, partner := range name.Partners() {
		side = append(side, Player{Name: partner})
	}
	return side, nil
}

// A Seat is a side's number within one game, from 0, in order of arrival.
// Entries hold seats rather than names, so a rename never rewrites one.
type Seat int

// A Roster is the sides of a game, by seat.
type Roster []Side

// Name is the name of the side in a seat.
func (r Roster) Name(seat Seat) Name { return r[seat].Name() }

// Names is the names of the sides in some seats.
func (r Roster) Names(seats []Seat) []Name {
	names := make([]Name, len(seats))
	for i, seat := range seats {
		names[i] = r.Name(seat)
	}
	return names
}

// Everyone lists the players of all the sides.
func (r Roster) Everyone() Side { return slices.Concat(r...) }

// Has reports whether the seat exists. A move from a file may hold any number.
func (r Roster) Has(seat Seat) bool { return seat >= 0 && int(seat) < len(r) }

// Fitting lists the seat that text names in full, or else those that it is the start of.
func (r Roster) Fitting(text string) (seats []Seat) {
	key := Fold(text)
	if i := slices.IndexFunc(r, func(s Side) bool { return s.Answers(key) }); i >= 0 {
		return []Seat{Seat(i)}
	}
	for seat, side := range r {
		if key != "" && slices.ContainsFunc(side, func(p Player) bool { return strings.HasPrefix(p.Name.Key(), key) }) {
			seats = append(seats, Seat(seat))
		}
	}
	return seats
}

// Find is the one seat that text names, in full or by a prefix.
func (r Roster) Find(text string) (Seat, error) {
	switch seats := r.Fitting(text); len(seats) {
	case 0:
		return 0, Unclear("%.60q is not one of the players.", text).Try("Name one who is, in full or by the start of the name.")
	case 1:
		return seats[0], nil
	default:
		return 0, Unclear("%q could be %s.", text, List(r.Names(seats), "or")).Try("Type more of the name.")
	}
}

// A Lineup is how a game begins.
type Lineup struct {
	Players Roster
	// Dealer deals, or moves, first.
	Dealer Seat
	// HeadStarts is empty, or has the total that each seat begins with.
	HeadStarts []Points
}
