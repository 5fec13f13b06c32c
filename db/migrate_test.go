package db

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/colorama/colorama/score"
)

// oldClub opens a copy of a fixture, and does not yet bring it up to date.
func oldClub(t *testing.T, fixture string) (*club, *[]Upgrade) {
	c, upgrades := newClub(t), new([]Upgrade)
	c.OnUpgrade = func(u Upgrade) { *upgrades = append(*upgrades, u) }
	c.must(os.WriteFile(c.path, c.fixture(fixture), 0o644))
	return c, upgrades
}

func TestTheMigrationCorrectsPlaces(t *testing.T) {
	c, upgrades := oldClub(t, "v1-places.db")
	c.wantSound()
	want(t, "places", c.rows("SELECT concat_ws(' ', game_id, player, score, place) FROM results"),
		"1 Ann 5 1; 1 Bob 9 2; 2 Ann 1 3; 2 Bob 2 2; 2 Jake 30 1; 3 Ann 3 1; 3 Bob 1 2; 4 Ann 1 2; 4 Dee 2.25 1")
	want(t, "upgrades", fmt.Sprint(*upgrades), fmt.Sprint([]Upgrade{{c.path + ".2027-01-02.before-upgrade.1.bak", []score.GameID{1, 2}}}))
	kept, err := os.ReadFile((*upgrades)[0].SafetyCopy)
	c.must(err)
	want(t, "the copy is the old file", bytes.Equal(kept, c.fixture("v1-places.db")), true)

	c.must(c.unmerge("Annie"))
	want(t, "players", c.roll(), "Ann Annie[Anne] Bob Dee Jake")
	want(t, "games", c.rows("SELECT player || game_id FROM results WHERE player LIKE 'Ann%'"), "Ann1; Ann2; Annie3; Ann4")
}

func TestWhatWasDoneInTheFirstVersionCanBeTakenBack(t *testing.T) {
	c, _ := oldClub(t, "v1.db")
	c.do(9, redo)
	c.must(c.unmerge("Robert"))
	c.must(errorOf(c.undoImport()))
	want(t, "players", c.roll(), "Ann Bob Cyril[Cy] Dee Eve* Ivy Robert Zoë")
	want(t, "Club", c.rows("SELECT player FROM standings WHERE league = 'Club'"), "Dee; Bob")
	c.wantSound()
}

func TestTheMigrationKeepsTheResultOfAGameThatWillNotReplay(t *testing.T) {
	sound, _ := oldClub(t, "v1.db")
	for _, statement := range []string{
		`UPDATE changes SET body = replace(body, '[8,9]', '[8,8]') WHERE game = 3`,
		`UPDATE changes SET body = '{' WHERE game = 1`,
		`UPDATE changes SET body = '[7]' WHERE game = 1`,
		`UPDATE changes SET body = '{"date":20260501,"title":"Hearts","totals":[1,2,3],"places":"x"}' WHERE game = 1`,
		`DELETE FROM changes WHERE game = 4`,
	} {
		t.Run(statement, func(t *testing.T) {
			c, _ := oldClub(t, "v1.db")
			c.tamper(statement)
			if audit := c.verify(); len(audit.Broken) != 1 || audit.Stale != nil {
				t.Errorf("verify found %+v", audit)
			}
			want(t, "results", c.resultRows(), sound.resultRows())
			want(t, "standings", c.standingRows(), sound.standingRows())
		})
	}
}

func TestAnOldFileIsChangedOnlyByWhatSucceeds(t *testing.T) {
	c, upgrades := oldClub(t, "v1.db")
	wantRefusal(t, c.use("nowhere"), "no league")
	c.must(c.Rehearse(t.Context(), func(tx *Tx) error { return errorOf(tx.NewLeague("cup")) }))
	fresh := newClub(t)
	fresh.putBack(c.path)
	wantFirstVersion(fresh)
	c.tamper("PRAGMA query_only = TRUE") // permissions would not stop root
	wantFirstVersion(c)

	want(t, "upgrades", len(*upgrades), 0)
	want(t, "unchanged", bytes.Equal(c.bytes(), c.fixture("v1.db")), true)
	want(t, "files", filesIn(t, filepath.Dir(c.path)), "[colorama.db]")
}
