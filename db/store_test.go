package db

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/colorama/colorama/score"
)

func filesIn(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return fmt.Sprint(names)
}

// The driver ignores a setting that it does not know.
func TestSettingsTakeEffect(t *testing.T) {
	c := newClub(t)
	c.result("Ann=1 Bob=2")
	for pragma, expected := range map[string]string{
		"busy_timeout": "10000", "foreign_keys": "1", "synchronous": "3", "fullfsync": "1", "temp_store": "2",
		"journal_mode": "delete", "application_id": "1131375727", "user_version": "2",
	} {
		want(t, pragma, read(c, func(tx *Tx) (value string, err error) { return value, tx.get("PRAGMA " + pragma).Scan(&value) }), expected)
	}
	wantRefusal(t, c.View(context.Background(), func(tx *Tx) error { return tx.exec(`SELECT "no column"`) }), "no such column")

	other, err := sql.Open("sqlite", c.path)
	c.must(err)
	defer func() { c.must(other.Close()) }()
	lock := func(*Tx) error {
		_, err := other.Exec("BEGIN IMMEDIATE; ROLLBACK")
		return err
	}
	c.must(c.View(context.Background(), lock))
	wantRefusal(t, c.Update(context.Background(), lock), "locked by another program")
}

func TestOnlyASuccessfulWriteMakesTheFile(t *testing.T) {
	dir := t.TempDir()
	c := clubAt(t, filepath.Join(dir, "new", "folder", "colorama.db"))
	want(t, "standings", c.standings()+c.history(Filter{})+c.roll(), "")
	want(t, "leagues", c.leagues(), "home")
	c.wantSound()
	c.export("json", 0)
	version, err := c.Version(context.Background())
	c.must(err)
	want(t, "version", version, 0)
	c.wantImport("a.csv", "Ann,Bob\n1,2\n", "1 added", dryRun)

	_, err = c.begin(score.Setup{Game: "pad"}, []string{"Ann", "Bob"}, "Ann 5")
	wantRefusal(t, score.AsRefusal(err), "Bob")
	_, err = c.undoImport()
	wantRefusal(t, err, "no import")
	_, err = c.load("a.json", unplayable(t))
	wantRefusal(t, err, "game 2")
	wantRefusal(t, c.Backup(context.Background(), filepath.Join(dir, "copy.db")), "nothing to back up")
	want(t, "files", filesIn(t, dir), "[]")

	c.result("Ann=1 Bob=2")
	want(t, "files", filesIn(t, filepath.Dir(c.path)), "[colorama.db]")
}

func TestReadingAndRefusalsLeaveTheFileAlone(t *testing.T) {
	c := newClub(t)
	c.season()
	before := c.bytes()
	c.standings()
	c.wantSound()
	c.wantImport("a.csv", "Ann,Hal\n1,2\n", "1 added", dryRun)
	_, err := c.begin(score.Setup{Game: "pad"}, []string{"Ann", "Ivy"}, "Ann 5")
	wantRefusal(t, score.AsRefusal(err), "Ivy")
	want(t, "unchanged", bytes.Equal(c.bytes(), before), true)
}

func TestOddFileNames(t *testing.T) {
	for _, name := range []string{"a b.db", "what?mode=memory", "#1.db", "%41.db", "Zoë's 🃏.db", ":memory:", "file:x.db", "-x", "a&b=c;d"} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if os.WriteFile(name, nil, 0o600) != nil {
				t.Skip("this system has no such file name")
			}
			c := clubAt(t, name)
			c.result("Ann=2 Bob=1")
			c.must(c.Backup(context.Background(), name+"2"))
			want(t, "files", filesIn(t, "."), fmt.Sprint([]string{name, name + "2"}))
			want(t, "the copy", clubAt(t, name+"2").standings(), "Ann 1 1 1 1016; Bob 1 0 0 984")
		})
	}
}

func TestUnusableFilesAreRefusedAndLeftAlone(t *testing.T) {
	sqlite := func(ours bool, statement string) []byte {
		c := newClub(t)
		if ours {
			c.result("Ann=1 Bob=2")
		}
		c.tamper(statement)
		return c.bytes()
	}
	sound := sqlite(true, "SELECT 1")
	for name, test := range map[string]struct {
		data    []byte
		refusal string
	}{
		"one byte":      {[]byte("\n"), "not a colorama database"},
		"short text":    {[]byte("Ann,Bob\n"), "not a colorama database"},
		"long text":     {bytes.Repeat([]byte("Ann,Bob\n"), 2000), "not a colorama database"},
		"other tables":  {sqlite(false, "CREATE TABLE games (id)"), "not a colorama database"},
		"other version": {sqlite(false, "PRAGMA user_version = 1"), "not a colorama database"},
		"other program": {sqlite(true, "PRAGMA application_id = 7"), "not a colorama database"},
		"newer":         {sqlite(true, "PRAGMA user_version = 999"), "newer version"},
		"cut short":     {sound[:len(sound)/2], "is damaged"},
		"overwritten":   {slices.Concat(sound[:4096], bytes.Repeat([]byte{0xff}, len(sound)-4096)), "is damaged"},
		"lost table":    {sqlite(true, "DROP TABLE names"), "cannot be used"},
		"lost row":      {sqlite(true, "DELETE FROM settings"), "cannot be used"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.must(os.WriteFile(c.path, test.data, 0o600))
			wantRefusal(t, c.View(context.Background(), func(tx *Tx) error { _, err := tx.League(""); return err }), test.refusal)
			_, err := c.begin(score.Setup{Game: "pad"}, []string{"Ann", "Bob"})
			wantRefusal(t, err, test.refusal)
			wantRefusal(t, c.Update(context.Background(), func(tx *Tx) error { _, err := tx.Verify(true); return err }), test.refusal)
			want(t, "unchanged", bytes.Equal(c.bytes(), test.data), true)
			want(t, "files", filesIn(t, filepath.Dir(c.path)), "[colorama.db]")
		})
	}
}

func TestPathsThatCannotBeFiles(t *testing.T) {
	c := newClub(t)
	c.result("Ann=1 Bob=2")
	wantRefusal(t, clubAt(t, t.TempDir()).newLeague("club"), "not a colorama database")
	wantRefusal(t, clubAt(t, filepath.Join(c.path, "inside.db")).newLeague("club"), "cannot be opened")
}

func TestAFullDiskLosesNothing(t *testing.T) {
	c := newClub(t)
	c.result("Ann=1 Bob=2")
	before := c.bytes()
	c.tamper("PRAGMA max_page_count = 60")
	_, err := c.load("long.csv", longHistory(3000, 40))
	wantRefusal(t, err, "disk is full")
	want(t, "unchanged", bytes.Equal(c.bytes(), before), true)
	c.result("Ann=1 Bob=2")
	c.wantSound()
}

func TestAReadOnlyFileCanBeRead(t *testing.T) {
	c := newClub(t)
	c.result("Ann=2 Bob=1")
	c.tamper("PRAGMA query_only = TRUE") // permissions would not stop root
	wantRefusal(t, c.rename("Ann", "Anna"), "read-only")
	want(t, "standings", c.standings(), "Ann 1 1 1 1016; Bob 1 0 0 984")
	c.wantSound()
}

func TestRacingWritersLoseNothing(t *testing.T) {
	const writers = 8
	path := filepath.Join(t.TempDir(), "colorama.db")
	var (
		race sync.WaitGroup
		errs [writers]error
	)
	for i := range writers {
		c := clubAt(t, path)
		race.Go(func() {
			_, errs[i] = c.begin(resultOf("Ann=2 Bob=1"))
		})
	}
	race.Wait()
	c := clubAt(t, path)
	c.must(errors.Join(errs[:]...))
	c.wantSound()
	want(t, "games", c.verify().Games, writers)
}

func TestVersionSeesOtherWriters(t *testing.T) {
	writer := newClub(t)
	watcher := clubAt(t, writer.path)
	var last int64
	changed := func() bool {
		version, err := watcher.Version(context.Background())
		watcher.must(err)
		defer func() { last = version }()
		return version != last
	}
	for range 2 {
		want(t, "changed at rest", changed(), false)
		writer.result("Ann=1 Bob=2")
		want(t, "changed by a write", changed(), true)
	}
}

// later opens a club's file as would a version with further migrations.
func (c *club) later(further ...string) *club {
	files := fstest.MapFS{}
	for _, name := range scripts(migrations) {
		script, err := migrations.ReadFile(name)
		c.must(err)
		files[name] = &fstest.MapFile{Data: script}
	}
	for _, script := range further {
		files[fmt.Sprintf("migrations/%03d.sql", len(files)+1)] = &fstest.MapFile{Data: []byte(script)}
	}
	later := clubAt(c.t, c.path)
	later.migrations = files
	return later
}

func TestMigrations(t *testing.T) {
	c := newClub(t).later()
	c.result("Ann=2 Bob=1")
	before, standings := c.bytes(), c.standings()
	const second, third = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('once')", "ALTER TABLE notes ADD COLUMN game"

	wantRefusal(t, c.later(second, "NOT SQL").View(context.Background(), func(*Tx) error { return nil }), "cannot be used")
	wantRefusal(t, c.later(second).use("nowhere"), "no league")
	want(t, "unchanged by failures", bytes.Equal(c.bytes(), before), true)

	want(t, "standings after one", c.later(second).standings(), standings)
	latest := c.later(second, third)
	latest.must(latest.use("home"))
	notes := read(latest, func(tx *Tx) ([]string, error) { return column[string](tx, "SELECT text FROM notes WHERE game IS NULL") })
	want(t, "notes", fmt.Sprint(notes), "[once]")
	wantRefusal(t, c.use("home"), "newer version")
}

func TestBackup(t *testing.T) {
	c, dir := newClub(t), t.TempDir()
	c.season()
	path := filepath.Join(dir, "copy.db")
	// Another process is half way through a change.
	c.must(clubAt(t, c.path).Rehearse(context.Background(), func(tx *Tx) error {
		_, err := tx.NewLeague("unfinished")
		return errors.Join(err, c.Backup(context.Background(), path))
	}))
	backup := clubAt(t, path)
	want(t, "the copy", backup.export("json", 0), c.export("json", 0))
	backup.wantSound()

	wantRefusal(t, c.Backup(context.Background(), path), "exists already")
	wantRefusal(t, c.Backup(context.Background(), c.path), "exists already")
	wantRefusal(t, c.Backup(context.Background(), dir), "exists already")
	wantRefusal(t, c.Backup(context.Background(), filepath.Join(dir, "no", "copy.db")), "backup cannot be written")
	want(t, "files", filesIn(t, dir), "[copy.db]")
}
