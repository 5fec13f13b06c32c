// Package fundex has the cards, chips and sheet of Fundex Michigan Rummy, after
// the rule sheet of 2001.
//
// Chips are yellow, red and blue, worth 1, 2 and 3. A debt is a [Count] of
// chips and not a [Value]: it is paid lowest chip first, with no change given.
//
// Two things are rulings of ours. Ace is high. And the sheet has nine spaces:
// the rule sheet names only the king and queen of hearts, the 7-8-9, the kitty
// and the pot, and the five hearts come from the game's usual board.
package fundex
