// Package sorter holds the rules of Paint Factory Color Sorter, the first game
// on the Color deck's sheet: players lay one card a turn, to make sets of four.
//
// It follows what is on the table, and never sees a hand. Its rulings:
//
//   - A rainbow cannot open a colour.
//   - A steal comes before the turn's lay, and is not that lay.
//   - A set's rainbows cannot be stolen, and its colour may be opened again.
//   - A set is still on the table, so its cards count towards the four of a
//     colour and the three rainbows.
//
// The number of sets that win is its one option.
package sorter
