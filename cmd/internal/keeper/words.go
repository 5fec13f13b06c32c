package keeper

import (
	"errors"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// The words that may stand between two names.
var (
	versus = []string{"vs", "vs.", "v", "v.", "versus", "against"}
	beat   = []string{"beat", "beats", "defeated", "defeats"}
)

// Names drops the punctuation from a list such as "Ann, Bob and Cy".
func Names(args []string) (list []string) {
	for _, arg := range args {
		if name := strings.TrimRight(arg, ",;: "); !strings.EqualFold(name, "and") && (name != "" || strings.TrimSpace(arg) == "") {
			list = append(list, name)
		}
	}
	return list
}

// between drops linking words, if one stands between every two others, as in
// "Ida vs Olaf". In "Ida Pia vs Olaf Rex" it may part two sides, so it is kept.
func between(words []string, links []string) []string {
	var kept []string
	for i, word := range words {
		if slices.Contains(links, score.Fold(word)) != (i%2 == 1) || len(words)%2 == 0 {
			return words
		}
		if i%2 == 0 {
			kept = append(kept, word)
		}
	}
	return kept
}

// headStarts reads each NAME=POINTS into a total for every seat.
func headStarts(players score.Roster, given []string) (totals []score.Points, err error) {
	for _, text := range given {
		cut := strings.LastIndex(text, score.Equals)
		if cut < 0 {
			return nil, score.Unclear("%.40q is not a head start.", text).Try("Give a name and its points, as in Lily=50.")
		}
		seat, err := players.Find(text[:cut])
		if err != nil {
			return nil, err
		}
		points, err := score.ParseNumber(text[cut+1:])
		if err != nil {
			return nil, err
		}
		if totals == nil {
			totals = make([]score.Points, len(players))
		}
		if totals[seat] != 0 {
			return nil, score.Unclear("%s is given two head starts.", players.Name(seat)).Try("Leave one out.")
		}
		totals[seat] = score.Points(points)
	}
	return totals, nil
}

// pointAt makes a refusal point at one of some words. A failure is left as it is.
func pointAt(err error, words []string, i int) error {
	if refusal, ok := errors.AsType[*score.Refusal](err); ok {
		return score.Echo(refusal, words, i)
	}
	return err
}
