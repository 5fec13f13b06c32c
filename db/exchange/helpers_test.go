package exchange_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

type options = exchange.Options

func read(name string, data []byte, opts options) (exchange.File, error) {
	opts.Catalog = games.All(colorama.Deck{})
	return exchange.Read(name, data, opts)
}

// lines makes a file of rows that are parted by " / ".
func lines(rows string) []byte { return []byte(strings.ReplaceAll(rows, " / ", "\n") + "\n") }

// spell writes plays as "[league] date game: Ann=205#1 Bob#2 / ...", where #
// gives the place. It leaves out what is not stated, and the default game.
func spell(plays []exchange.Play) string {
	var all []string
	for _, play := range plays {
		var words []string
		if play.League != "" {
			words = append(words, "["+string(play.League)+"]")
		}
		if play.Date != 0 {
			words = append(words, play.Date.String())
		}
		if play.Result.Title != "colorama" {
			words = append(words, string(play.Result.Title)+":")
		}
		for seat, placing := range play.Result.Placings {
			word := string(play.Players[seat])
			if placing.Total.Known {
				word += "=" + placing.Total.Value.String()
			}
			words = append(words, fmt.Sprintf("%s#%d", word, placing.Place))
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(all, " / ")
}

// An outcome is what reading a file should come to: some plays, or a refusal.
type outcome struct {
	plays string
	// refusal and told hold phrases, parted by "...", from the refusal, or from
	// the notes and the reasons for skipping.
	refusal, told string
}

func (want outcome) check(t *testing.T, name string, data []byte, opts options) {
	t.Helper()
	before := bytes.Clone(data)
	file, err := read(name, data, opts)
	switch {
	case !bytes.Equal(data, before):
		t.Error("reading changed the caller's bytes")
	case want.refusal != "" && err == nil:
		t.Errorf("read as %s\nwant a refusal: %s", spell(file.Plays), want.refusal)
	case want.refusal != "":
		wantRefusal(t, err)
		wantPhrases(t, err.Error(), want.refusal)
	case err != nil:
		t.Errorf("refused: %v", err)
	case spell(file.Plays) != want.plays:
		t.Errorf("read as %s\n   want %s", spell(file.Plays), want.plays)
	default:
		wantPhrases(t, fmt.Sprint(file.Notes, file.Skipped), want.told)
	}
}

func wantPhrases(t *testing.T, text, phrases string) {
	t.Helper()
	for phrase := range strings.SplitSeq(phrases, "...") {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q does not say %q", text, phrase)
		}
	}
}

// wantRefusal checks that an error says what to do, briefly, and is safe to print.
func wantRefusal(t *testing.T, err error) {
	t.Helper()
	refusal := score.AsRefusal(err)
	if refusal.Illegal || refusal.Fix == "" || len(err.Error()) > 4000 || strings.ContainsFunc(err.Error(), score.IsControl) {
		t.Errorf("not a fit refusal: %.500q", err)
	}
}

// A sheetCase is a CSV file, and its outcome.
type sheetCase struct {
	name, rows           string
	opts                 options
	plays, refusal, told string
}

func checkSheets(t *testing.T, cases []sheetCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { outcome{c.plays, c.refusal, c.told}.check(t, "games.csv", lines(c.rows), c.opts) })
	}
}
