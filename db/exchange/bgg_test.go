package exchange_test

import (
	"fmt"
	"strings"
	"testing"
)

// geekPage is a page of BoardGameGeek's XML.
func geekPage(plays ...string) string {
	return `<?xml version="1.0" encoding="utf-8"?>` + "\n" + `<plays username="ann" page="1">` + strings.Join(plays, "\n") + `</plays>`
}

// geekPlay is a play of Snap, with some attributes, and those of each player.
func geekPlay(attributes string, players ...string) string {
	list := ""
	if players != nil {
		list = "<players><player " + strings.Join(players, "/><player ") + "/></players>"
	}
	return fmt.Sprintf(`<play %s><item name="Snap"><subtypes><subtype value="boardgame"/></subtypes></item><comments>Fun</comments>%s</play>`, attributes, list)
}

const annAndBob = "Snap: Ann=9#1 Bob=4#2"

func TestBoardGameGeekPlays(t *testing.T) {
	ann, bob := `name="Ann" score="9" win="1"`, `name="Bob" score="4" win="0"`
	for name, c := range map[string]struct{ play, games, told string }{
		"a play":               {geekPlay(`id="1" date="2026-07-04" incomplete="0" nowinstats="0"`, ann, bob), "2026-07-04 " + annAndBob, ""},
		"no date":              {geekPlay(`date="0000-00-00"`, ann, bob), annAndBob, ""},
		"only a username":      {geekPlay("", ann, `name="" username="bob_b" score="4"`), "Snap: Ann=9#1 bob_b=4#2", ""},
		"entities":             {geekPlay("", ann, `name="Zo&#235; &amp; co" score=" 4 "`), "Snap: Ann=9#1 Zoë & co=4#2", ""},
		"the winner first":     {geekPlay("", `name="Ann" score="2" win="1"`, bob), "Snap: Ann=2#1 Bob=4#2", ""},
		"no winner marked":     {geekPlay("", `name="Ann" score="9" win="0"`, bob), annAndBob, ""},
		"no winner, all level": {geekPlay("", `name="Ann" score="4" win="0"`, bob), "", "nobody won"},
		"no scores":            {geekPlay("", `name="Ann" score="" win="1"`, `name="Bob" score="" win="0"`), "Snap: Ann#1 Bob#2", ""},
		"free text":            {geekPlay("", ann, `name="Bob" score="lots"`), "Snap: Ann=9#1 Bob#2", `"lots" in play 1`},
		"anonymous players":    {geekPlay("", ann, `name="Anonymous player" score="6"`, `name="Anonymous player" score="5"`, bob), annAndBob, ""},
		"no players":           {geekPlay(`id="1"`), "", "fewer than two"},
		"incomplete":           {geekPlay(`incomplete="1"`, ann, bob), "", "incomplete"},
		"not for statistics":   {geekPlay(`nowinstats="1"`, ann, bob), "", "ignored"},
		"one play twice":       {geekPlay(`id="7"`, ann, bob) + geekPlay(`id="7"`, ann, bob), annAndBob, "twice"},
		"newest first": {
			geekPlay(`id="10" date="2026-07-04"`, bob, `name="Cy" score="1"`) + geekPlay(`id="9" date="2026-07-04"`, ann, bob),
			"2026-07-04 " + annAndBob + " / 2026-07-04 Snap: Bob=4#1 Cy=1#2", "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			outcome{games: c.games, told: c.told}.check(t, "plays.xml", []byte(geekPage(c.play)), options{})
		})
	}
	page := geekPage(geekPlay("", ann, bob))
	outcome{games: annAndBob + " / " + annAndBob}.check(t, "-", []byte(page+page), options{})
	latin := strings.NewReplacer("utf-8", "iso-8859-1", "Bob", "Zo\xeb").Replace(page)
	outcome{games: "Snap: Ann=9#1 Zoë=4#2"}.check(t, "plays.xml", []byte(latin), options{Encoding: "latin1"})
}

func TestFilesThatAreNamedForWhatTheyAre(t *testing.T) {
	const zip = "PK\x03\x04\x14\x00\x00\x00"
	for _, c := range []struct{ name, data, refusal string }{
		{"a.ods", zip, "OpenDocument"},
		{"a.xlsx", zip + "mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "OpenDocument"},
		{"a.numbers", zip, "Numbers"},
		{"a.XLS", "\xd0\xcf\x11\xe0", "old Excel"},
		{"a.xlsx", "\xd0\xcf\x11\xe0", "password"},
		{"a.xml", `<Workbook><Row/></Workbook>`, "XML, but not BoardGameGeek's"},
		{"a.csv", `<?xml version="1.0"?><items/>`, "XML, but not"},
		{"a.xml", `<plays><play>`, "not sound XML at line 1"},
		{"a.xml", `<!DOCTYPE plays [<!ENTITY a "b">]><plays>&a;</plays>`, "not sound XML"},
		{"a.xml", "<plays>" + strings.Repeat("<a>", 1<<20), "mostly empty"},
		{"a.json", `{"plays":[` + strings.Repeat("{},", 1<<20), "mostly empty"},
		{"a.json", " \n", "empty"},
		{"a.json", "{\"a\":\n\"\xeb\"}", "Line 2...encoding"},
	} {
		outcome{refusal: c.refusal}.check(t, c.name, []byte(c.data), options{})
	}
}

func FuzzBoardGameGeek(f *testing.F) {
	f.Add([]byte(geekPage(geekPlay(`id="1" date="2026-07-04"`, `name="Ann" score="9+1" win="1"`, `username="bob" score="x"`), geekPlay(`incomplete="1"`))))
	f.Add([]byte(`<plays><play date="4/7/26"><item name="&#x9b;"/></play></plays><plays/>`))
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "plays.xml", data) })
}
