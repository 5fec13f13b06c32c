package db

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// copiesKept is how many safety copies each database has at most.
const copiesKept = 10

// A safetyCopy is the file as it was before something that undo cannot take
// back. It has a temporary name until the change is about to be committed, so
// that neither half a copy nor a refused command pushes an older one out.
type safetyCopy struct {
	// source stays open until the transaction has ended, since on Unix closing any
	// handle to a file gives up all of the process's locks on it.
	source *os.File
	// unnamed is the copy's temporary path, while it has one.
	unnamed string
}

// take copies a database. The caller must hold its write lock, and have written nothing.
func (c *safetyCopy) take(database string) (err error) {
	if c.source, err = os.Open(database); err != nil {
		return uncopied{err}
	}
	unnamed := database + ".copying"
	_ = os.Remove(unnamed) // left by a process that was killed, if it is there
	f, err := os.OpenFile(unnamed, os.O_WRONLY|os.O_CREATE|os.O_EXCL, OwnerOnly)
	if err != nil {
		return uncopied{err}
	}
	c.unnamed = unnamed
	_, err = io.Copy(f, c.source)
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return uncopied{err}
	}
	return nil
}

// keep names the copy, if one was taken, and makes the change that it guards
// against. Only then do the oldest copies go.
func (c *safetyCopy) keep(now time.Time, before string, change func() error) (path string, err error) {
	if c.unnamed == "" {
		return "", change()
	}
	older, err := copiesOf(c.source.Name())
	if err != nil {
		return "", uncopied{err}
	}
	number := 1
	if len(older) > 0 {
		number += older[0].number
	}
	path = fmt.Sprintf("%s.%s.before-%s.%d.bak", c.source.Name(), now.Format(time.DateOnly), before, number)
	if err := os.Rename(c.unnamed, path); err != nil {
		return "", uncopied{err}
	}
	c.unnamed = ""
	if err := change(); err != nil {
		return "", errors.Join(err, os.Remove(path))
	}
	for _, old := range older[min(len(older), copiesKept-1):] {
		_ = os.Remove(old.path) // one too many does no harm
	}
	return path, nil
}

// discard removes a copy that was not kept. The write lock must still be held.
func (c *safetyCopy) discard() {
	if c.unnamed != "" {
		_ = os.Remove(c.unnamed) // or else the next copy does
	}
}

func (c *safetyCopy) close() { _ = c.source.Close() } // it was only read, if it was opened at all

// A keptCopy is a safety copy on the disk. Its number, unlike its date, is in
// order whatever the clock has done.
type keptCopy struct {
	path   string
	number int
}

// copiesOf lists a database's safety copies, newest first.
func copiesOf(database string) (copies []keptCopy, err error) {
	folder, name := filepath.Split(database)
	ending := regexp.MustCompile(`^\.\d+-\d\d-\d\d\.before-[a-z-]+\.(\d{1,9})\.bak$`)
	entries, err := os.ReadDir(cmp.Or(folder, "."))
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), name)
		if match := ending.FindStringSubmatch(rest); ours && match != nil {
			number, _ := strconv.Atoi(match[1]) // it is a few digits
			copies = append(copies, keptCopy{folder + entry.Name(), number})
		}
	}
	slices.SortFunc(copies, func(a, b keptCopy) int { return b.number - a.number })
	return copies, err
}

// makePrivate takes away what others may do with a file, where the system lets it.
func makePrivate(path string) {
	if info, err := os.Stat(path); err == nil {
		_ = os.Chmod(path, info.Mode()&fs.ModePerm&^0o077) // it may be another's, or on a drive without permissions
	}
}
