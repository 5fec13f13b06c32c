package exchange_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/exchangetest"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

type options = exchange.Options

func read(name string, data []byte, opts options) (exchange.File, error) {
	opts.Catalog = games.All(colorama.Deck{})
	src, err := exchange.Open(name, data, opts.Encoding)
	if err != nil {
		return exchange.File{}, err
	}
	return exchange.Read(src, opts)
}

var spell = exchangetest.Spell

// An outcome is what reading a file should come to: some games, or a refusal.
type outcome struct {
	games string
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
		t.Errorf("read as %s\nwant a refusal: %s", spell(file.Games), want.refusal)
	case want.refusal != "":
		wantRefusal(t, err)
		wantPhrases(t, err.Error(), want.refusal)
	case err != nil:
		t.Errorf("refused: %v", err)
	case spell(file.Games) != want.games:
		t.Errorf("read as %s\n   want %s", spell(file.Games), want.games)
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
	if refusal.Illegal || refusal.Fix == "" && refusal.Offers == nil || len(err.Error()) > 4000 || strings.ContainsFunc(refusal.What+refusal.Fix, score.IsControl) {
		t.Errorf("not a fit refusal: %.500q", err)
	}
}

// wantSound checks that a file gives a fit refusal, or games that can be stored.
func wantSound(t *testing.T, name string, data []byte) {
	file, err := read(name, data, options{})
	if err != nil {
		wantRefusal(t, err)
		return
	}
	if told := fmt.Sprint(file.Notes, file.Skipped); strings.ContainsFunc(told, score.IsControl) {
		t.Errorf("not fit to print: %q", told)
	}
	for i, g := range file.Games {
		players := make(score.Roster, len(g.Sides))
		for seat, side := range g.Sides {
			for _, name := range side {
				if _, err := score.ParseName(string(name)); err != nil {
					t.Errorf("%q cannot be seated: %v", name, err)
				}
				players[seat] = append(players[seat], score.Player{Name: name})
			}
		}
		if _, err := score.Start(nil, score.Setup{Result: &g.Result}, players); err != nil {
			t.Errorf("%s cannot be stored: %v", spell(file.Games[i:i+1]), err)
		}
	}
}
