package keeper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// doubtGameWords looks among a game's players for a word that was meant to name
// the game. One of the kinds is refused, and one of the titles doubted.
func (tx *leagueTx) doubtGameWords(kinds score.Catalog, titles []score.Name, words []string) error {
	for i, word := range words {
		var meant []score.Name
		for _, kind := range kinds {
			if resembles(kind, word, i == 0) {
				meant = append(meant, kind.Name)
			}
		}
		title, isTitle := score.FindTitle(word, titles)
		if !isTitle && i == 0 && len(word) > len("Rolf") && len(word) <= score.MaxName { // short names are near too many titles
			title, isTitle = nearTitle(titles, score.Name(word))
		}
		if meant == nil && !isTitle {
			continue
		}
		switch known, err := tx.Knows(score.Name(word)); {
		case err != nil:
			return err
		case known:
		case meant != nil:
			return score.Echo(score.Unclear("%q could be a game or a player.", word), words, i).
				Try("Did you mean %s? Start with the game's name, as in %q; whatever follows it is a player.",
					score.List(meant, "or"), meant[0]+" Ann Bob")
		default:
			tx.doubt(slip{
				reason: fmt.Sprintf("%s looks like the game %s.", word, title), question: "Is it a player?",
				instead: score.Advice{Text: fmt.Sprintf("For the game, put %s before the players.", title.Typed())},
			})
		}
	}
	return nil
}

// LeadingKind finds a game's name, alone or with other words of its title:
// "michigan", "michigan rummy", "color sorter".
func LeadingKind(kinds score.Catalog, words []string) (*score.Kind, []string) {
	for _, kind := range kinds {
		n, named := 0, false
		for ; n < len(words); n++ {
			found, _ := kinds.Find(score.Name(words[n]))
			if found != kind && !InTitle(kind, words[n]) {
				break
			}
			named = named || found == kind
		}
		if named {
			return kind, words[n:]
		}
	}
	return nil, words
}

// InTitle reports whether a word is part of a game's title.
func InTitle(kind *score.Kind, word string) bool {
	return slices.Contains(strings.Fields(score.Fold(kind.Title)), strings.Replace(score.Fold(word), "colour", "color", 1))
}

// resembles reports whether a word is a game's name or, where a game's name
// belongs, part of its title or a slip for its name.
func resembles(kind *score.Kind, word string, inPlace bool) bool {
	key, names := score.Fold(word), []string{string(kind.Name)}
	for _, alias := range kind.Aliases {
		words := strings.Fields(alias.Key())
		names = append(names, words[len(words)-1]) // "Michigan Rummy" is a rummy
	}
	return inPlace && InTitle(kind, word) || slices.ContainsFunc(names, func(name string) bool {
		// A word of three letters is one slip away from too many names: Pam, Pat.
		return key == name || inPlace && len(key) > 3 && len(key) <= score.MaxName && key[0] == name[0] &&
			(strings.HasPrefix(name, key) || score.Slips(key, name) <= 1+len(name)/8)
	})
}
