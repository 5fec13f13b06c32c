package db

import (
	"encoding/json"

	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

// Deck is the Colorama deck, as far as the owner has taught it.
func (tx *Tx) Deck() (colorama.Deck, error) {
	var deck colorama.Deck
	err := tx.each(func(r row) error {
		var (
			text string
			card colorama.Card
		)
		if err := r.Scan(&text, &card); err != nil {
			return err
		}
		if err := teach(&deck, text, card); err != nil {
			return damaged("the deck's pair %q is wrong", text)
		}
		return nil
	}, "SELECT pair, number FROM deck")
	return deck, err
}

func teach(deck *colorama.Deck, text string, card colorama.Card) error {
	pair, err := colorama.ParsePair(text)
	if err != nil {
		return err
	}
	return deck.Teach(pair, card)
}

// SaveDeck stores what the owner has taught of the deck.
func (tx *Tx) SaveDeck(deck colorama.Deck) error { return tx.saveDeck(deck, 0) }

// saveDeck marks the pairs that are new with the import that brought them.
func (tx *Tx) saveDeck(deck colorama.Deck, by importID) error {
	tx.catalog = nil
	keep := []string{}
	for _, face := range deck.Known() {
		if face.Printed {
			continue
		}
		keep = append(keep, face.Pair.String())
		if err := tx.exec(`INSERT INTO deck VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET number = ?2, import = ?3 WHERE number != ?2`,
			face.Pair.String(), face.Card, by); err != nil {
			return err
		}
	}
	list, err := json.Marshal(keep)
	if err != nil {
		return err
	}
	return tx.exec("DELETE FROM deck WHERE pair NOT IN (SELECT value FROM json_each(?))", string(list))
}

// Catalog is the games on offer, with the owner's deck.
func (tx *Tx) Catalog() (score.Catalog, error) {
	if tx.catalog == nil {
		deck, err := tx.Deck()
		if err != nil {
			return nil, err
		}
		tx.catalog = games.All(deck)
	}
	return tx.catalog, nil
}
