package db

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func (c *club) backup() string {
	c.t.Helper()
	path := filepath.Join(c.t.TempDir(), "safe.db")
	c.must(c.Backup(c.t.Context(), path))
	return path
}

func (c *club) putBack(path string) Restored {
	c.t.Helper()
	restored, err := c.Restore(c.t.Context(), path)
	c.must(err)
	return restored
}

// safetyCopies names them, newest first.
func (c *club) safetyCopies() (names []string) {
	c.t.Helper()
	copies, err := copiesOf(c.path)
	c.must(err)
	for _, kept := range copies {
		names = append(names, filepath.Base(kept.path))
	}
	return names
}

func TestRestoreAndGoBack(t *testing.T) {
	c := newClub(t)
	c.season()
	then, backup := c.everything(), c.backup()
	c.result("Ann=1 Zed=2")
	now, other := c.everything(), clubAt(t, c.path)
	want(t, "in another process", other.everything(), now)

	restored := c.putBack(backup)
	want(t, "games", restored.Games, 8)
	want(t, "restored", c.everything(), then)
	want(t, "restored, in another process", other.everything(), then)
	want(t, "files", filesIn(t, filepath.Dir(c.path)), "[colorama.db colorama.db.2027-01-02.before-restore.1.bak]")

	c.putBack(restored.SafetyCopy)
	want(t, "gone back", other.everything(), now)
	other.result("Ann=1 Zed=2")
	c.wantSound()
}

func TestRestoreMendsWhatItCan(t *testing.T) {
	spoilt := newClub(t)
	spoilt.season()
	everything := spoilt.everything()
	spoilt.tamper("DELETE FROM placings; UPDATE games SET head = 99 WHERE id = 1; PRAGMA journal_mode = WAL")
	before := spoilt.bytes()

	c := clubAt(t, filepath.Join(t.TempDir(), "new", "colorama.db"))
	restored := c.putBack(spoilt.path)
	want(t, "a copy of nothing", restored.SafetyCopy, "")
	want(t, "broken", len(restored.Broken), 1)
	want(t, "stale", len(c.verify().Stale), 0)
	want(t, "everything", c.everything(), everything)
	want(t, "the backup is unchanged", bytes.Equal(spoilt.bytes(), before), true)
}

func TestRestoreLeavesAnotherProgramsDatabaseAlone(t *testing.T) {
	sound := newClub(t)
	sound.result("Ann=1 Bob=2")
	for statement, refusal := range map[string]string{
		"CREATE TABLE accounts (id)": "not a colorama database",
		fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = 99", applicationID): "newer version",
	} {
		c := newClub(t)
		c.tamper(statement)
		before := c.bytes()
		wantRefusal(t, errorOf(c.Restore(t.Context(), sound.path)), refusal)
		wantRefusal(t, errorOf(sound.Restore(t.Context(), c.path)), refusal)
		want(t, "unchanged", bytes.Equal(c.bytes(), before), true)
		want(t, "files", filesIn(t, filepath.Dir(c.path)), "[colorama.db]")
	}
	wantRefusal(t, errorOf(clubAt(t, t.TempDir()).Restore(t.Context(), sound.path)), "not a colorama database")
}

func TestTheLastTenSafetyCopiesAreKept(t *testing.T) {
	c := newClub(t)
	change := func(err error) (string, error) {
		return c.updateSafely(t.Context(), "test", func(*Tx) error { return err })
	}
	path, err := change(nil)
	want(t, "a copy of no file", fmt.Sprint(path, err), "<nil>")
	strangers := []string{c.path + ".bak", c.path + "2.2027-01-02.before-test.1.bak"}
	for _, name := range strangers {
		c.must(os.WriteFile(name, nil, 0o600))
	}
	for range 12 {
		c.now = c.now.Add(-24 * time.Hour) // the newest are the last made, whatever the clock says
		c.result("Ann=1 Bob=2")
		path, err = change(nil)
		c.must(err)
	}
	kept := c.safetyCopies()
	want(t, "copies", len(kept), 10)
	want(t, "the newest", kept[0], "colorama.db.2026-12-21.before-test.12.bak")
	want(t, "the oldest", kept[9], "colorama.db.2026-12-30.before-test.3.bak")
	want(t, "games in the newest", clubAt(t, path).verify().Games, 12)
	for _, name := range strangers {
		c.must(errorOf(os.Stat(name)))
	}

	files := filesIn(t, filepath.Dir(c.path))
	if _, err := change(errStop); !errors.Is(err, errStop) {
		t.Errorf("got %v", err)
	}
	want(t, "after a refusal", filesIn(t, filepath.Dir(c.path)), files)
}

func TestAStoreFollowsItsFile(t *testing.T) {
	// The twins have had as many commits, which is all that SQLite looks at.
	c, twin := newClub(t), newClub(t)
	c.result("Ann=2 Bob=1")
	twin.result("Cy=2 Dee=1")
	ours, theirs := c.bytes(), twin.bytes()
	version := func() int64 {
		v, err := c.Version(t.Context())
		c.must(err)
		return v
	}

	last := version()
	c.must(os.WriteFile(c.path, theirs, 0o600))
	c.must(os.Chtimes(c.path, c.now, c.now))
	want(t, "a new version when copied over", version() > last, true)
	want(t, "copied over", c.roll(), "Cy Dee")

	c.must(os.Rename(c.path, c.path+".away"))
	wantRefusal(t, c.newLeague("club"), "moved or deleted")
	wantRefusal(t, errorOf(c.Version(t.Context())), "moved or deleted")
	want(t, "files", filesIn(t, filepath.Dir(c.path)), "[colorama.db.away]")

	c.must(os.WriteFile(c.path, ours, 0o600))
	c.result("Ann=2 Eve=1")
	want(t, "replaced", c.roll(), "Ann Bob Eve")
}

func TestCommittedTellsOfOurOwnWrites(t *testing.T) {
	c := newClub(t)
	c.result("Ann=2 Bob=1")
	committed := c.Committed()
	told := func() bool {
		select {
		case <-committed:
			return true
		default:
			return false
		}
	}
	c.standings()
	wantRefusal(t, c.use("nowhere"), "no league")
	want(t, "told of a read or a refusal", told(), false)
	c.result("Ann=2 Bob=1")
	want(t, "told of a commit", told(), true)
}

func TestACancelledTransactionLeavesNothing(t *testing.T) {
	c := newClub(t)
	c.result("Ann=2 Bob=1")
	before := c.bytes()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := c.updateSafely(ctx, "test", func(tx *Tx) error {
		defer cancel()
		return errorOf(tx.NewLeague("club"))
	})
	want(t, "cancelled", errors.Is(err, context.Canceled), true)
	want(t, "unchanged", bytes.Equal(c.bytes(), before), true)
	want(t, "files", filesIn(t, filepath.Dir(c.path)), "[colorama.db]")
	c.must(c.newLeague("club"))
}
