package db

import (
	"encoding/json"

	"github.com/colorama/colorama/score"
)

// A Deed is something done that a plain undo does not take back: a merge, an
// import, or a change to a game that is not the current one.
type Deed struct {
	// What names it in a sentence: "the import of club.csv".
	What string `json:"what"`
	// Game is the game that it changed, if it changed just one.
	Game score.GameID `json:"game,omitempty"`
	// Doubted marks instead the start of a game that was probably a slip, and so
	// is what undo means even while another table is playing.
	Doubted bool `json:"doubted,omitempty"`
	// Inverse takes it back, if anything does.
	Inverse score.Action `json:"inverse,omitzero"`
}

// Did notes the last thing done. The zero Deed says that undo can take it back.
func (tx *Tx) Did(deed Deed) error {
	// With no WHERE, SQLite would write to the table even when it is empty.
	if err := tx.exec("DELETE FROM last_deed WHERE deed != ''"); err != nil || deed.What == "" {
		return err
	}
	text, err := json.Marshal(deed)
	if err != nil {
		return err
	}
	return tx.exec("INSERT INTO last_deed VALUES (?)", string(text))
}

// LastDeed is what Did last noted.
func (tx *Tx) LastDeed() (deed Deed, err error) {
	var text []byte
	if ok, err := found(tx.get("SELECT deed FROM last_deed").Scan(&text)); !ok {
		return deed, err
	}
	if json.Unmarshal(text, &deed) != nil {
		deed = Deed{} // it only feeds a doubt, so undo goes on without it
	}
	return deed, nil
}
