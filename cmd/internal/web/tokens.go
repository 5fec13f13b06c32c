package web

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// watchLetters are few enough for a television's remote, and scoreLetters hold 130 bits.
	watchLetters, scoreLetters = 10, 26
	// scoreLasts is how long the scoring token lasts unused.
	scoreLasts = 24 * time.Hour
)

// Tokens open a server's two addresses. Score is the zero Token if nobody may.
type Tokens struct{ Watch, Score Token }

// A Token is the secret part of an address. The zero Token opens nothing.
type Token struct {
	text string
	// file keeps the token, and was modified when it was last used. The token
	// holds only while the file has it, so that another process can revoke it.
	// One that could not be kept has no file, and holds until the server stops.
	file string
	// lasts is how long it lasts unused, or 0 for ever.
	lasts time.Duration
}

// A Keyring keeps the tokens of one database, outside it. It is the start of their files' paths.
type Keyring string

// KeyringFor finds a database's keyring in a folder, however its path is spelt.
func KeyringFor(folder, database string) Keyring {
	sum := sha256.Sum256([]byte(realPath(database)))
	return Keyring(filepath.Join(folder, fmt.Sprintf("%x", sum[:12])))
}

// realPath follows the links in as much of a path as exists.
func realPath(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

func (k Keyring) watchFile() string { return string(k) + ".watch" }
func (k Keyring) scoreFile() string { return string(k) + ".score" }

// Revoke ends both tokens, even for a server that is running.
func (k Keyring) Revoke() error {
	for _, file := range []string{k.watchFile(), k.scoreFile()} {
		if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Tokens returns those that are kept, or else new ones. With an error they
// could not be kept, but still work until the server stops.
func (k Keyring) Tokens(scoring bool) (tokens Tokens, err error) {
	tokens.Watch = Token{file: k.watchFile()}
	err = tokens.Watch.load(watchLetters)
	if scoring {
		tokens.Score = Token{file: k.scoreFile(), lasts: scoreLasts}
		err = cmp.Or(err, tokens.Score.load(scoreLetters))
	}
	return tokens, err
}

// load reads the token from its file, or makes and keeps a new one.
func (t *Token) load(letters int) error {
	kept, _ := os.ReadFile(t.file) // one that cannot be read is replaced
	t.text = string(kept)
	if len(t.text) == letters && strings.Trim(t.text, "abcdefghijklmnopqrstuvwxyz234567") == "" && t.admit(t.text) {
		return nil
	}
	t.text = strings.ToLower(rand.Text())[:letters]
	err := os.MkdirAll(filepath.Dir(t.file), 0o700)
	if err == nil {
		err = os.WriteFile(t.file, []byte(t.text), 0o600)
	}
	if err != nil {
		t.file = ""
	}
	return err
}

// admit reports whether some text is the token, and if so notes that it has been used.
func (t Token) admit(text string) bool {
	if t.text == "" || subtle.ConstantTimeCompare([]byte(text), []byte(t.text)) != 1 || !t.holds() {
		return false
	}
	if t.lasts > 0 && t.file != "" {
		_ = os.Chtimes(t.file, time.Time{}, time.Now()) // at worst it lapses early
	}
	return true
}

// holds reports whether the token has been neither revoked nor left to lapse.
func (t Token) holds() bool {
	if t.file == "" {
		return true
	}
	if kept, err := os.ReadFile(t.file); err != nil || string(kept) != t.text {
		return false
	}
	info, err := os.Stat(t.file)
	return err == nil && (t.lasts == 0 || time.Since(info.ModTime()) < t.lasts)
}

// URLs are the two addresses at a host and port. The second is empty if nobody
// may score, and otherwise ends in a slash, since the routes hang under it.
func (t Tokens) URLs(hostPort string) (watching, scoring string) {
	root := "http://" + hostPort + "/"
	if t.Score.text != "" {
		scoring = root + t.Score.text + "/"
	}
	return root + t.Watch.text, scoring
}
