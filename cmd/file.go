package cmd

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// expandHome reads a leading ~/ as the home folder. A shell does not after an
// equals sign, and at the prompt or in the settings there is no shell.
func expandHome(path string) string {
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return xdg.Home + rest
	}
	return path
}

// readFile reads a file that is smaller than a limit.
func readFile(name string, limit int64) ([]byte, error) {
	f, err := os.Open(expandHome(name))
	if err != nil {
		return nil, fileError("read", name, err)
	}
	defer func() { _ = f.Close() }() // it was only read
	return readAll(f, name, limit)
}

// readAll reads a file in one piece. A pipe does not say how long it is, so it
// is read in many: one buffer, growing, would take thrice the limit to reach it.
func readAll(f *os.File, name string, limit int64) ([]byte, error) {
	const usualPiece = 64 << 10
	var (
		pieces [][]byte
		total  int64
	)
	size := int64(usualPiece)
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		size = info.Size() + 1
	}
	for ; total < limit && size <= limit; size = usualPiece {
		piece := make([]byte, size)
		n, err := io.ReadFull(f, piece)
		pieces, total = append(pieces, piece[:n]), total+int64(n)
		switch {
		case err == nil:
		case !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
			return nil, fileError("read", name, err)
		case len(pieces) == 1:
			return pieces[0], nil
		default:
			return slices.Concat(pieces...), nil
		}
	}
	return nil, score.Unclear("%s is too large.", name).Try("A file must stay below %d MiB.", limit>>20)
}

// fileError explains an error of a file, unless it has been explained already.
func fileError(verb, name string, err error) error {
	_, explained := errors.AsType[*score.Failure](err)
	if score.IsRefusal(err) || explained || err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	return score.Failed(err, "Cannot %s %s: %v.", verb, name, cause(err))
}

func addForceFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("force", false, "replace the file if it exists")
}

// writeFile makes a file of what write produces, which only its owner may read.
func (a *app) writeFile(name string, force bool, write func(io.Writer) error) error {
	return a.makeFile(name, force, db.OwnerOnly, buffered(write))
}

// publishFile is writeFile for a file that is meant to be shown to others.
func (a *app) publishFile(name string, force bool, write func(io.Writer) error) error {
	return a.makeFile(name, force, 0o666, buffered(write))
}

func buffered(write func(io.Writer) error) func(*os.File) error {
	return func(f *os.File) error {
		w := bufio.NewWriter(f)
		if err := write(w); err != nil {
			return err
		}
		return w.Flush()
	}
}

// makeFile fills a temporary file and then renames it, so that a failure leaves
// any older file as it was. It is never more open than the file that it replaces.
func (a *app) makeFile(name string, force bool, mode os.FileMode, fill func(*os.File) error) error {
	target, err := a.target(expandHome(name), force)
	if err != nil {
		return fileError("write", name, err)
	}
	if old, err := os.Stat(target); err == nil {
		mode &= old.Mode().Perm() | db.OwnerOnly
	}
	temporary := filepath.Join(filepath.Dir(target), ".colorama-"+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return fileError("write", name, err)
	}
	defer func() { _, _ = f.Close(), os.Remove(temporary) }() // for a failure; after a success both are done
	for _, step := range []func() error{
		func() error { return fill(f) }, a.ctx.Err, f.Sync, f.Close, func() error { return os.Rename(temporary, target) },
	} {
		if err := step(); err != nil {
			return fileError("write", name, err)
		}
	}
	return nil
}

// target follows a path's links to the file that may be written. Only force
// replaces one, and never the database or a journal.
func (a *app) target(path string, force bool) (string, error) {
	const another = "Name another file."
	info, err := os.Stat(path)
	database, _ := os.Stat(a.db) // with none, nothing is the same file
	target := path
	if _, absent := os.Lstat(path); absent == nil {
		// This fails for a link to nowhere, such as a drive that is unplugged.
		if target, _ = filepath.EvalSymlinks(path); err != nil {
			return "", err
		}
	}
	switch owner := db.JournalOf(target); {
	case os.SameFile(info, database):
		return "", score.Unclear("%s is the database itself.", path).Try(another)
	case isFile(owner):
		return "", score.Unclear("%s is where SQLite keeps the journal of %s, and would be deleted.", path, owner).Try(another)
	case isFile(target + "-journal"):
		return "", score.Unclear("A journal lies beside %s, and would damage a new file of that name.", path).Try(another)
	case info != nil && !info.Mode().IsRegular():
		return "", score.Unclear("%s is not a plain file.", path).Try("Name a file to make.")
	case info != nil && !force:
		return "", score.Unclear("%s exists already.", path).Offer("Name another file. Or to replace it", score.Again.With("force", ""))
	}
	return target, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
