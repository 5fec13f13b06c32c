package cmd

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/score"
)

// readFile reads a file that is smaller than a limit.
func readFile(name string, limit int64) ([]byte, error) {
	f, err := os.Open(name)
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

func fileError(verb, name string, err error) error {
	if _, explained := errors.AsType[*score.Refusal](err); explained || err == nil {
		return err
	}
	refusal := score.Unclear("Cannot %s %s: %v.", verb, name, cause(err))
	refusal.Cause = err
	return refusal
}

func addForceFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("force", false, "replace the file if it exists")
}

// writeFile makes a file of what write produces, whole or not at all.
func (a *app) writeFile(name string, force bool, write func(io.Writer) error) error {
	return a.makeFile(name, force, func(f *os.File) error {
		w := bufio.NewWriter(f)
		if err := write(w); err != nil {
			return err
		}
		return w.Flush()
	})
}

// makeFile fills a temporary file and then renames it, so that a failure leaves
// any older file as it was. Only force replaces one, and never the database.
func (a *app) makeFile(name string, force bool, fill func(*os.File) error) error {
	target, mode := name, os.FileMode(0o666)
	if info, err := os.Stat(name); err == nil {
		database, _ := os.Stat(a.db) // with none, nothing is the same file
		switch {
		case os.SameFile(info, database):
			return score.Unclear("%s is the database itself.", name).Try("Name another file.")
		case !info.Mode().IsRegular():
			return score.Unclear("%s is not a plain file.", name).Try("Name a file to make.")
		case !force:
			return score.Unclear("%s exists already.", name).Try("Name another file, or add --force to replace it.")
		}
		if target, err = filepath.EvalSymlinks(name); err != nil {
			return fileError("write", name, err)
		}
		mode = info.Mode().Perm()
	} else if _, absent := os.Lstat(name); absent == nil {
		return fileError("write", name, err) // a link to nowhere, such as a drive that is unplugged
	}
	temporary := filepath.Join(filepath.Dir(target), ".colorama-"+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return fileError("write", name, err)
	}
	defer func() { _, _ = f.Close(), os.Remove(temporary) }() // for a failure; after a success both are done
	for _, step := range []func() error{
		func() error { return fill(f) }, f.Sync, f.Close, func() error { return os.Rename(temporary, target) },
	} {
		if err := step(); err != nil {
			return fileError("write", name, err)
		}
	}
	return nil
}
