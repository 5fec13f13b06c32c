package exchange_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/colorama/colorama/db/exchange"
)

const archive = `{"format":"colorama","version":2,"league":"home","leagues":[{"name":"home","season":{` +
	`"champions":["Ann"],"closed":"2026-06-01T19:00:00Z",` +
	`"adjustments":[{"uid":"00000000-0000-4000-8000-00000000000b","player":"Bob","date":"2026-05-01","points":-2,"reason":"late"}]}}],` +
	`"players":[{"name":"Lee, \"Jo\"","origin":"jo","formerly":[{"name":"Jo"}],"guest":true,"retired":true,"retiredOn":"2026-05-02T19:00:00Z"}],` +
	`"titles":[{"title":"Skat","rules":{"low-wins":"true"},"given":"2026-05-01T19:00:00Z"}],"deck":[{"pair":"green/white","number":3}],` +
	`"games":[{"id":1,"uid":"00000000-0000-4000-8000-00000000000a","started":"2026-05-01T19:00:00.000000001Z","log":[` +
	`{"op":"start","players":["Ann",["Bob","Cy"]],"setup":{"league":"home","date":"2026-05-01","game":"pad"}},` +
	`{"op":"add","after":1,"move":{"points":[5,-30]}}],"head":2},` +
	`{"id":2,"uid":"00000000-0000-4000-8000-00000000000c","started":"2026-05-01T20:00:00Z","log":[{"op":"start","players":["Cy","Dee"],` +
	`"setup":{"league":"home","date":"2026-05-02","result":{"title":"Skat","placings":[{"total":2.5,"place":1},{"place":2}]}}}],"head":1}]}` + "\n"

func TestAnArchiveReadsBack(t *testing.T) {
	var indented, again bytes.Buffer
	if err := json.Indent(&indented, []byte(strings.Replace(archive, "000a", "000A", 1)), "", "\t"); err != nil {
		t.Fatal(err)
	}
	file, err := read("all.json", []byte(archive), options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := exchange.WriteArchive(&again, *file.Archive, all(file.Archive.Games)); err != nil || again.String() != archive {
		t.Errorf("written again as %s, %v", &again, err)
	}
	const stamp = `"format":"colorama","version":2`
	for name, text := range map[string]string{
		"indented":   "\ufeff" + indented.String(),
		"stamp last": strings.NewReplacer(stamp+",", "", "]}\n", "],"+stamp+"}").Replace(archive),
		"escaped":    strings.Replace(archive, `"Dee"`, `"D\u0065e"`, 1),
		"null score": strings.Replace(archive, `{"place":2}`, `{"total":null,"place":2}`, 1),
	} {
		if edited, err := read("all.txt", []byte(text), options{}); err != nil || !reflect.DeepEqual(edited, file) {
			t.Errorf("%s: %+v, %v", name, edited.Archive, err)
		}
	}
}

func TestDamagedArchives(t *testing.T) {
	for _, c := range []struct{ old, damage, refusal string }{
		{`"version":2`, `"version":3`, "newer"},
		{`"version":2,`, ``, "version"},
		{`"name":"Jo"`, `"nom":"Jo"`, "Player 1...no name"},
		{`["Ann",`, `[null,`, "Game 1...no name"},
		{`["Bob","Cy"]`, `[]`, "Game 1...no name"},
		{`"Dee"`, `"D\u001be"`, "control"},
		{`"date":"2026-05-02"`, `"date":"May"`, "not a date"},
		{`19:00:00.000000001Z`, `\u001b`, "started...not a date and a time"},
		{`"started":"2026`, `"started":"9026`, "Game 1...start"},
		{`"setup":{"league":"home",`, `"setup":{`, "Game 1...league"},
		{`4000-8000-00000000000a`, `-`, "Game 1...uid"},
		{`"log"`, `"blog"`, "Game 1...no log"},
		{`"after":1`, `"after":2`, "Game 1...out of order"},
		{`"head":2`, `"head":3`, "Game 1...out of order"},
		{`"head":2`, `"head":0`, "Game 1...in force"},
		{`"head":2`, `"head":"2"`, "/games/0/head...wrong kind"},
		{`"total":2.5`, `"total":"2.5"`, "wrong kind"},
		{`"head":1}]}`, `"head":1}`, "not JSON"},
		{`"champions":["Ann"]`, `"champions":[null]`, "League 1...champions"},
		{`"closed":"2026`, `"closed":"9026`, "League 1...time"},
		{`"reason":"late"`, `"reason":"\u001b"`, "League 1...reason"},
		{`"low-wins":"true"`, `"low-wins":"maybe"`, "Title 1"},
		{`"low-wins":"true"`, `"title":"Snap"`, "Title 1...direction"},
	} {
		outcome{refusal: c.refusal}.check(t, "all.json", []byte(strings.Replace(archive, c.old, c.damage, 1)), options{})
	}
	outcome{refusal: "--game"}.check(t, "all.json", []byte(archive), options{Game: "pad"})
}
