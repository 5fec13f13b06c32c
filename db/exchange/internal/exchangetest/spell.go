// Package exchangetest holds what the tests of the file readers share.
package exchangetest

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/db/exchange"
)

// Spell writes games as "[league] date title: Ann=205#1 Bob#2 / ...", where #
// gives the place. It leaves out what is not stated, and the default title.
func Spell(games []exchange.Game) string {
	var all []string
	for _, game := range games {
		var words []string
		if game.League != "" {
			words = append(words, "["+string(game.League)+"]")
		}
		if game.Date != 0 {
			words = append(words, game.Date.String())
		}
		if game.Result.Title != "colorama" {
			words = append(words, string(game.Result.Title)+":")
		}
		for seat, placing := range game.Result.Placings {
			word := string(game.Sides[seat].Name())
			if placing.Total.Known {
				word += "=" + placing.Total.Value.String()
			}
			words = append(words, fmt.Sprintf("%s#%d", word, placing.Place))
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(all, " / ")
}
