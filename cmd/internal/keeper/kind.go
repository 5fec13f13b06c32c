package keeper

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// kindIn takes the name of a game off the front of some words, if it is there.
// A word that may have been meant for one is asked about, rather than seated.
func (tx *leagueTx) kindIn(words []string) (*score.Kind, []string, error) {
	kinds := Kinds()
	if kind, rest := LeadingKind(kinds, words); kind != nil {
		return kind, rest, nil
	}
	for i, word := range words {
		var meant []score.Name
		for _, kind := range kinds {
			if resembles(kind, word, i == 0) {
				meant = append(meant, kind.Name)
			}
		}
		if meant == nil {
			continue
		}
		switch known, err := tx.Knows(score.Name(word)); {
		case err != nil:
			return nil, nil, err
		case !known:
			return nil, nil, score.Echo(score.Unclear("%q could be a game or a player.", word), words, i).
				Try("Did you mean %s? Start with the game's name, as in %q; whatever follows it is a player.",
					score.List(meant, "or"), meant[0]+" Ann Bob")
		}
	}
	return nil, words, nil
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
