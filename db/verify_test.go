package db

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func (c *club) repair() (audit Audit) {
	c.t.Helper()
	c.must(c.Update(context.Background(), func(tx *Tx) (err error) {
		audit, err = tx.Verify(true)
		return err
	}))
	return audit
}

// everything is all that a club shows of itself.
func (c *club) everything() string {
	c.t.Helper()
	return strings.Join([]string{c.leagues(), c.roll(), c.history(Filter{}), c.standings(), c.table(Filter{}), c.export("csv", 0)}, "\n")
}

func (c *club) copy(t *testing.T) *club {
	twin := newClub(t)
	twin.now = c.now
	twin.must(os.WriteFile(twin.path, c.bytes(), 0o600))
	return twin
}

func TestRepairDerivesTamperedFiguresAgain(t *testing.T) {
	sound := newClub(t)
	sound.season()
	everything := sound.everything()
	for statement, finding := range map[string]string{
		"UPDATE games SET summary = (SELECT summary FROM games WHERE id = 2) WHERE id = 1":                         "game 1 differs",
		"UPDATE games SET summary = x'ff'":                                                                         "game 9 differs",
		"UPDATE games SET date = 19990101 WHERE id = 7":                                                            "game 7 differs",
		"UPDATE games SET league = 99 WHERE id IN (2, 6)":                                                          "game 6 differs",
		"UPDATE games SET status = 'open' WHERE id = 1":                                                            "game 1 differs",
		"UPDATE names SET games = 0 WHERE name IN ('Ann', 'Hearts')":                                               "Ann is stored as being in 0 games, not 6",
		"UPDATE names SET games = 9 WHERE name = 'Gus'":                                                            "Gus is stored",
		"UPDATE checkpoints SET fold = x'00'":                                                                      "standings of home",
		"UPDATE checkpoints SET fold = CAST('{}' AS BLOB)":                                                         "standings of home",
		"UPDATE checkpoints SET date = 0, started = 0, uid = ''":                                                   "standings of home",
		"UPDATE checkpoints SET date = 20300101":                                                                   "standings of home",
		"DROP VIEW results":                                                                                        "is missing",
		"DROP VIEW standings; CREATE TABLE standings (league)":                                                     "has been altered",
		"UPDATE placings SET place = 1":                                                                            "game 1 in results",
		"UPDATE placings SET score = score + 0.5 WHERE game = 7":                                                   "game 7 in results",
		"UPDATE placings SET side = 0 WHERE game = 2":                                                              "game 2 in results",
		"DELETE FROM placings WHERE game = 9 AND seat = 1":                                                         "game 9 in results",
		"INSERT INTO placings SELECT 4, seat, title, player, side, score, place FROM placings WHERE game = 1":      "game 4 in results",
		"UPDATE ranks SET points = points + 1 WHERE line = 1":                                                      "standings of home",
		"UPDATE ranks SET rank = 1":                                                                                "standings of Club",
		"DELETE FROM ranks WHERE line = 0":                                                                         "standings of home",
		"INSERT INTO ranks SELECT league, 99, rank, player, played, won, points, rating FROM ranks WHERE line = 0": "standings of home",
	} {
		t.Run(statement, func(t *testing.T) {
			c := sound.copy(t)
			c.tamper(statement)
			before, audit := c.bytes(), c.verify()
			if !strings.Contains(fmt.Sprint(audit.Stale), finding) || audit.Broken != nil {
				t.Errorf("verify found %+v, want %q", audit, finding)
			}
			want(t, "unchanged by verify", bytes.Equal(c.bytes(), before), true)
			c.repair()
			c.wantSound()
			want(t, "after repair", c.everything(), everything)
		})
	}
}

func TestAGameThatWillNotReplayKeepsItsResult(t *testing.T) {
	sound := newClub(t)
	sound.season()
	everything := sound.everything()
	for _, statement := range []string{
		`UPDATE changes SET body = replace(body, '[8,9]', '[8,8]') WHERE game = 1`,
		`UPDATE changes SET body = '{' WHERE game = 1 AND step = 1`,
		`UPDATE changes SET body = '' WHERE game = 1 AND step = 2`,
		`UPDATE changes SET players = '2 999' WHERE game = 1 AND step = 1`,
		`UPDATE changes SET after = 7 WHERE game = 1 AND step = 2`,
		`UPDATE games SET head = 99 WHERE id = 1`,
		`DELETE FROM changes WHERE game = 1`,
	} {
		t.Run(statement, func(t *testing.T) {
			c := sound.copy(t)
			c.tamper(statement)
			for _, audit := range []Audit{c.repair(), c.verify()} {
				if len(audit.Broken) != 1 || !strings.HasPrefix(audit.Broken[0], "Game 1 will not replay") || audit.Stale != nil {
					t.Errorf("verify found %+v", audit)
				}
			}
			want(t, "everything", c.everything(), everything)
			wantRefusal(t, c.try(1, false, undo), "Game 1 cannot be replayed")
			c.result("Ann=1 Bob=2")
		})
	}
}

func TestRepairSavesTheLeagueFromALostGame(t *testing.T) {
	for statement, finding := range map[string]string{
		"UPDATE games SET summary = x'ff', head = 9 WHERE id = 2":   "Game 2 will not replay",
		"PRAGMA foreign_keys = OFF; DELETE FROM games WHERE id = 2": "Game 2 is missing",
	} {
		c := newClub(t)
		c.result("Ann=2 Bob=1", "Ann=1 Cy=2")
		c.tamper(statement)
		if audit := c.repair(); !strings.Contains(fmt.Sprint(audit.Broken), finding) {
			t.Errorf("verify found %+v, want %q", audit, finding)
		}
		want(t, "standings", c.standings(), "Ann 1 1 1 1016; Bob 1 0 0 984")
		want(t, "the next game", c.result("Ann=1 Bob=2"), 3)
	}
}

func TestExportStopsAtAGameThatCannotBeRead(t *testing.T) {
	for _, id := range []string{"1", "2"} {
		c := newClub(t)
		c.result("Ann=2 Bob=1", "Ann=1 Cy=2")
		c.tamper("UPDATE changes SET body = '{' WHERE game = " + id)
		wantRefusal(t, c.View(context.Background(), func(tx *Tx) error { _, err := tx.Export(io.Discard, exchange.JSON, score.League{}); return err }),
			"Game "+id+" cannot be read")
	}
}

func TestVerifyFindsDamageThatReadingWouldNot(t *testing.T) {
	c := newClub(t)
	c.season()
	page := read(c, func(tx *Tx) (page int, err error) {
		return page, tx.get("SELECT rootpage FROM sqlite_schema WHERE name = 'games_touched'").Scan(&page)
	})
	data := c.bytes()
	data[page*4096-2]++
	c = newClub(t)
	c.must(os.WriteFile(c.path, data, 0o600))
	wantRefusal(t, c.Update(context.Background(), func(tx *Tx) error { _, err := tx.Verify(true); return err }), "is damaged")
	want(t, "unchanged", bytes.Equal(c.bytes(), data), true)
}
