package cmd

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// readFile reads a file that is within the limit on size.
func readFile(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, fileError("read", name, err)
	}
	defer func() { _ = f.Close() }() // it was only read
	return readAll(f, name)
}

func readAll(f *os.File, name string) ([]byte, error) {
	tooLarge := score.Unclear("%s is too large.", name).Try("The limit is %d MiB.", exchange.MaxFile>>20)
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		if info.Size() > exchange.MaxFile {
			return nil, tooLarge
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	// A pipe does not say how long it is.
	switch n, err := data.ReadFrom(io.LimitReader(f, exchange.MaxFile+1)); {
	case err != nil:
		return nil, fileError("read", name, err)
	case n > exchange.MaxFile:
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

func fileError(verb, name string, err error) error {
	if _, explained := errors.AsType[*score.Refusal](err); explained || err == nil {
		return err
	}
	refusal := score.Unclear("Cannot %s %s: %v.", verb, name, cause(err))
	refusal.Cause = err
	return refusal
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
