package db

import (
	"encoding/json"

	"github.com/colorama/colorama/score"
)

// TaughtTitles lists the rules that titles have been given by flag.
func (tx *Tx) TaughtTitles() (titles []score.TitleRules, err error) {
	err = tx.each(func(r row) error {
		var (
			title score.TitleRules
			rules []byte
		)
		if err := r.Scan(&title.Title, &rules); err != nil {
			return err
		}
		if json.Unmarshal(rules, &title.Rules) != nil {
			return damaged("the rules of %q cannot be read", title.Title)
		}
		titles = append(titles, title)
		return nil
	}, "SELECT title, rules FROM title_rules ORDER BY key")
	return titles, err
}

// TeachTitle remembers rules for a title, over those that it had.
func (tx *Tx) TeachTitle(title score.TitleRules) error {
	rules, err := json.Marshal(title.Rules)
	if err != nil || len(title.Rules) == 0 {
		return err
	}
	return tx.exec(`INSERT INTO title_rules VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT DO UPDATE SET rules = json_patch(rules, ?3), given = ?4`,
		title.Title.Key(), title.Title, string(rules), tx.Now.UnixNano())
}
