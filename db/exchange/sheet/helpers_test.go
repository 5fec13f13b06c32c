package sheet_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/exchangetest"
	"github.com/colorama/colorama/db/exchange/sheet"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

var catalog = games.All(colorama.Deck{})

// parseFlags reads import's flags. Only Golf is won by the lowest score.
func parseFlags(line string) (opts sheet.Options) {
	opts.Catalog, opts.Lowest = catalog, func(title score.Name) bool { return title == "Golf" }
	flags := flag.NewFlagSet("import", flag.PanicOnError)
	for name, into := range map[string]*string{
		"columns": &opts.Columns, "rows": (*string)(&opts.Rows), "sheet": &opts.Sheet, "encoding": &opts.Encoding,
		"game": (*string)(&opts.Game), "date-order": (*string)(&opts.DateOrder),
	} {
		flags.StringVar(into, name, "", "")
	}
	flags.BoolVar(&opts.NoHeadings, "no-headings", false, "")
	flags.BoolFunc("low-wins", "", func(on string) error { opts.LowWins = score.Some(on == "true"); return nil })
	flags.Func("ignore", "", func(column string) error { opts.Ignore = append(opts.Ignore, column); return nil })
	args, _ := score.Split(line)
	_ = flags.Parse(args)
	return opts
}

func read(name string, data []byte, opts sheet.Options) (exchange.File, sheet.Account, error) {
	src, err := exchange.Open(name, data, opts.Encoding)
	if err != nil {
		return exchange.File{}, sheet.Account{}, err
	}
	return sheet.Read(src, opts)
}

// readSoundly is read, and checks what must hold of any sheet: the reading that
// is printed gives the same games, and every reading that is offered works.
func readSoundly(t *testing.T, name string, data []byte, flags string) (exchange.File, sheet.Account, error) {
	t.Helper()
	before, opts := bytes.Clone(data), parseFlags(flags)
	file, account, err := read(name, data, opts)
	if !bytes.Equal(data, before) {
		t.Error("reading changed the caller's bytes")
	}
	if err != nil {
		wantRefusal(t, err)
		for _, offer := range score.AsRefusal(err).Offers {
			if _, undecided := errors.AsType[*sheet.Undecided](err); undecided {
				if _, _, err := read(name, data, parseFlags(flags+" "+offer.Action.String())); err != nil {
					t.Errorf("offered %s, but then: %v", offer.Action, err)
				}
			}
		}
		return file, account, err
	}
	opts.Reading = account.Reading
	if again, same, err := read(name, data, opts); err != nil || !reflect.DeepEqual(again.Games, file.Games) || same.Reading != account.Reading {
		t.Errorf("read as %s, but with %+v as %s: %v", spell(file.Games), account.Reading, spell(again.Games), err)
	}
	if told := told(file, account); strings.ContainsFunc(told, score.IsControl) {
		t.Errorf("not fit to print: %q", told)
	}
	return file, account, nil
}

// told is all that is said of a sheet that is read, but for its games.
func told(file exchange.File, a sheet.Account) string {
	return fmt.Sprint(file.Notes, file.Skipped, a.Flags(score.Again), " ", a.Words, " passed over ", a.PassedOver, a.Titles)
}

// lines makes a file of rows that are parted by " / ".
func lines(rows string) []byte { return []byte(strings.ReplaceAll(rows, " / ", "\n") + "\n") }

var spell = exchangetest.Spell

// An outcome is what reading a file should come to: some games, or a refusal.
// With both, the games are those that the refusal's first offer leads to.
type outcome struct {
	games string
	// refusal and told hold phrases, parted by "...", from the refusal, or from what is [told].
	refusal, told string
}

func (want outcome) check(t *testing.T, name string, data []byte, flags string) {
	t.Helper()
	file, account, err := readSoundly(t, name, data, flags)
	switch {
	case want.refusal != "" && err == nil:
		t.Errorf("read as %s\nwant a refusal: %s", spell(file.Games), want.refusal)
	case want.refusal != "":
		wantPhrases(t, err.Error(), want.refusal)
		if offers := score.AsRefusal(err).Offers; want.games != "" && offers == nil {
			t.Errorf("nothing is offered: %v", err)
		} else if want.games != "" {
			outcome{games: want.games, told: want.told}.check(t, name, data, flags+" "+offers[0].Action.String())
		}
	case err != nil:
		t.Errorf("refused: %v", err)
	case spell(file.Games) != want.games:
		t.Errorf("read as %s\n   want %s\n   with %+v", spell(file.Games), want.games, account.Reading)
	default:
		wantPhrases(t, told(file, account), want.told)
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

// wantRefusal checks that an error says what to do, and is safe to print.
func wantRefusal(t *testing.T, err error) {
	t.Helper()
	refusal, ok := errors.AsType[*score.Refusal](err)
	if !ok || refusal.Illegal || refusal.Fix == "" && refusal.Offers == nil || strings.ContainsFunc(strings.ReplaceAll(err.Error(), "\n", ""), score.IsControl) {
		t.Errorf("not a fit refusal: %.500q", err)
	}
}

// A sheetCase is a CSV file, and its outcome.
type sheetCase struct {
	name, rows, flags    string
	games, refusal, told string
}

func checkSheets(t *testing.T, cases []sheetCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { outcome{c.games, c.refusal, c.told}.check(t, "games.csv", lines(c.rows), c.flags) })
	}
}
