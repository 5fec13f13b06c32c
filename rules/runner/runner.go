// Package runner holds the rules of Color Memory Runner, the second game on the
// Color deck's sheet: a race of one lap round a ring of cards, a step for each
// colour remembered.
//
// Its rulings: a rainbow lies among the face-down cards, which leaves 41 for the
// ring; and where the ring does not divide evenly, the gaps between the players
// differ by one card. The size of the ring is its one option.
package runner

// DefaultRing is the deck's 55 cards, less the 13 colours and the rainbow that
// lie face down.
const DefaultRing Ring = 55 - 13 - 1

// A Ring is the number of cards in the circle, and so of steps in a lap. Its
// cards are numbered clockwise from 1.
type Ring int

// Start is the card on which the player in a seat, from 0, begins and finishes.
func (r Ring) Start(seat, players int) int { return seat*int(r)/players + 1 }

// Card is where some steps lead from a starting card.
func (r Ring) Card(start, steps int) int { return (start-1+steps)%int(r) + 1 }

// Run is how many of a turn's steps count for a player who has taken some
// already: the race stops at the end of the lap.
func (r Ring) Run(taken, steps int) int { return min(steps, int(r)-taken) }
