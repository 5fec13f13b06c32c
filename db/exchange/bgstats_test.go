package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
)

// export is a BG Stats file of some plays.
func export(plays ...string) []byte {
	return []byte(`{"players": [
		{"id": 1, "name": "Ann ", "isAnonymous": false}, {"id": 2, "name": "Bob"}, {"id": "3", "name": "Cy"},
		{"id": 4, "name": "Anonymous player", "isAnonymous": true}, {"id": 5, "name": "ann"}, {"id": 6}, {"id": 7, "name": "Dee"},
		{"id": 8, "name": "Automa", "metaData": "{\"isNpc\":1}"}, {"id": 9, "name": "Eve", "metaData": "{\"isNpc\":0}"}, {"name": "Nobody"}],
	"games": [
		{"id": 1, "name": "Colorama ", "highestWins": true}, {"id": 2, "name": "Golf", "highestWins": false},
		{"id": 3, "name": "Rescue", "cooperative": true}, {"id": 4, "name": "Snap"},
		{"id": 5, "name": "` + strings.Repeat("Very ", 14) + `Long: Part 2"}],
	"plays": [` + strings.Join(plays, ",") + `]}`)
}

// play is a play of the first game, unless its fields say otherwise. Each
// player is an id, a score and any other fields, parted by spaces.
func play(fields string, players ...string) string {
	for i, player := range players {
		parts := append(strings.SplitN(player, " ", 3), `"rank": 0`)
		players[i] = fmt.Sprintf(`{"playerRefId": %s, "score": %s, %s}`, parts[0], parts[1], parts[2])
	}
	return `{"gameRefId": 1, "playerScores": [` + strings.Join(players, ",") + strings.TrimSuffix("], "+fields, ", ") + "}"
}

func TestBGStatsPlays(t *testing.T) {
	const won = `"winner": true`
	const twoGames = "Ann=9#1 Bob=4#2 / Ann=2#2 Bob=7#1"
	team := func(n int) string { return fmt.Sprintf(`"team": "%d"`, n) }
	teams := func(players ...string) string { return play(`"usesTeams": true`, players...) }
	plain := func(fields string) string { return play(fields, `1 "9"`, `2 "4"`) }
	for name, c := range map[string]struct{ play, plays, told string }{
		"scores":                   {plain(""), "Ann=9#1 Bob=4#2", ""},
		"a late evening":           {plain(`"playDate": "2026-05-01 23:59:59"`), "2026-05-01 Ann=9#1 Bob=4#2", ""},
		"the game's lowest wins":   {plain(`"gameRefId": 2, "scoringSetting": 0`), "Golf: Ann=9#2 Bob=4#1", ""},
		"the play's highest":       {plain(`"gameRefId": 2, "scoringSetting": 1`), "Golf: Ann=9#1 Bob=4#2", ""},
		"the play's lowest":        {plain(`"scoringSetting": 2`), "Ann=9#2 Bob=4#1", ""},
		"a game that is silent":    {plain(`"gameRefId": 4`), "Snap: Ann=9#1 Bob=4#2", ""},
		"a game that is missing":   {plain(`"gameRefId": null`), "Unknown game: Ann=9#1 Bob=4#2", ""},
		"a long title":             {plain(`"gameRefId": 5`), strings.Repeat("Very ", 6) + "…y Very Very Very Long: Part 2: Ann=9#1 Bob=4#2", ""},
		"no points":                {play(`"scoringSetting": 3`, `1 "0"`, `2 "0" `+won), "Ann#2 Bob#1", ""},
		"the winner first":         {play("", `1 "9"`, `2 "4" `+won, `3 "7"`), "Ann=9#2 Bob=4#1 Cy=7#3", ""},
		"the winner over ranks":    {play("", `1 null "rank": 1`, `2 null "rank": 2, `+won), "Ann#2 Bob#1", ""},
		"ranks over scores":        {play("", `1 "9" "rank": 2`, `2 "4" "rank": 1`, `3 "12"`), "Ann=9#2 Bob=4#1 Cy=12#3", ""},
		"a team wins":              {play(`"usesTeams": true`, `1 "9" `+won, `2 "" `+won, `3 "4"`), "Ann=9#1 Bob#1 Cy=4#3", ""},
		"teams":                    {teams(`1 "9" `+team(0), `2 "4" `+team(1), `3 "" `+team(0), `7 "4" `+team(1)), "Ann+Cy=9#1 Bob+Dee=4#2", ""},
		"a team with a stranger":   {teams(`1 "9" `+team(0), `4 "9" `+team(0), `3 "4" `+team(1), `7 "4" `+team(1)), "Ann=9#1 Cy+Dee=4#2", ""},
		"teammates who differ":     {teams(`1 "9" `+team(0), `2 "4" `+team(1), `3 "7" `+team(0)), "Ann=9#1 Bob=4#3 Cy=7#2", ""},
		"all on one team":          {teams(`1 "9" `+team(0), `2 "9" `+team(0)), "", "nobody won"},
		"teams that are not used":  {play("", `1 "9" `+team(0), `2 "9" `+team(0), `3 "4" `+team(1)), "Ann=9#1 Bob=9#1 Cy=4#3", ""},
		"a bot":                    {play("", `1 "9"`, `8 "7"`, `9 "4"`), "Ann=9#1 Eve=4#2", ""},
		"a bot wins":               {play("", `1 "9"`, `8 "12"`, `2 "4"`), "", "anonymous"},
		"all level, no winner":     {play("", `1 "0"`, `2 "0"`), "", "nobody won"},
		"all level, all winners":   {play("", `1 "5" `+won, `2 "5" `+won), "Ann=5#1 Bob=5#1", ""},
		"all level, and ranked":    {play("", `1 "5" "rank": 1`, `2 "5" "rank": 1`), "Ann=5#1 Bob=5#1", ""},
		"a cooperative setting":    {plain(`"scoringSetting": 5`), "", "cooperative"},
		"a setting with no winner": {plain(`"scoringSetting": 11`), "", "nobody won"},
		"a winner all the same":    {play(`"scoringSetting": 9`, `1 "9"`, `2 "4" `+won), "Ann=9#2 Bob=4#1", ""},
		"a tie":                    {play("", `1 "9"`, `2 9`, `3 "4"`), "Ann=9#1 Bob=9#1 Cy=4#3", ""},
		"sums":                     {play("", `1 "87+77"`, `2 "86+84+"`, `3 "21,7"`), "Ann=164#2 Bob=170#1 Cy=21.7#3", ""},
		"a blank is not 0":         {play("", `1 ""`, `2 "-4"`, `3 "-9"`), "Ann#3 Bob=-4#1 Cy=-9#2", ""},
		"text that decides":        {play("", `1 "49ish"`, `2 "4"`, `3 "1"`), "", `play 1..."49ish"...not a number`},
		"text that does not":       {play("", `1 "49ish" `+won, `2 "4"`, `3 "1"`), "Ann#1 Bob=4#2 Cy=1#3", `"49ish" in play 1`},
		"a billion":                {play("", `1 "999999999+1"`, `2 "4"`), "", "999999999+1"},
		"anonymous players":        {play("", `1 "9"`, `4 "7"`, `4 "6"`, `2 "4"`), "Ann=9#1 Bob=4#2", ""},
		"nameless players":         {play("", `1 "9"`, `6 "7"`, `99 "6"`, `null "5"`, `2 "4"`), "Ann=9#1 Bob=4#2", ""},
		"an anonymous winner":      {play("", `1 "9"`, `4 "7" `+won, `2 "4"`), "", "anonymous"},
		"an anonymous best":        {play("", `1 "9"`, `4 "12"`, `2 "4"`), "", "anonymous"},
		"a shared win":             {play("", `1 "9" `+won, `4 "9" `+won, `2 "4"`), "Ann=9#1 Bob=4#2", ""},
		"one named player":         {play("", `1 "9" `+won, `4 "7"`), "", "fewer than two"},
		"no players":               {`{}`, "", "fewer than two"},
		"no result":                {play("", `1 ""`, `2 null`), "", "no result"},
		"ignored":                  {plain(`"ignored": true`), "", "ignored"},
		"ignored, as a number":     {plain(`"ignored": 1`), "", "ignored"},
		"cooperative":              {plain(`"gameRefId": 3, "playDate": "2026-05-01"`), "", "play 1, Rescue on 2026-05-01 cooperative"},
		"namesakes together":       {play("", `1 "9"`, `5 "4"`), "", "one name"},
		"namesakes apart":          {plain("") + "," + play("", `5 "2"`, `2 "7"`), twoGames, "taken for one: Ann"},
		"like plays":               {plain("") + "," + plain(""), "Ann=9#1 Bob=4#2 / Ann=9#1 Bob=4#2", ""},
		"one play twice":           {plain(`"uuid": "P-1"`) + "," + plain(`"uuid": "p-1"`), "Ann=9#1 Bob=4#2", "play 2...twice"},
		"out of order": {
			play(`"playDate": "2026-05-01 21:00:00"`, `1 "2"`, `2 "7"`) + "," + plain(`"playDate": "2026-05-01 19:00:00"`),
			"2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-01 Ann=2#2 Bob=7#1", "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			outcome{games: c.plays, told: c.told}.check(t, "plays.bgsplay", export(c.play), options{})
		})
	}
}

func TestBGStatsKeepsAPlaysIdentity(t *testing.T) {
	const uuid = "0A1B2C3D-0000-4000-8000-00000000ABCD"
	file, err := read("export.json", export(play(`"uuid": "`+uuid+`", "gameRefId": 2`, `1 "9"`, `2 "4"`)), options{})
	if err != nil || string(file.Games[0].UID) != strings.ToLower(uuid) || !file.Games[0].Result.LowWins {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestBGStatsTakesOneGame(t *testing.T) {
	data := export(play("", `1 "9"`, `2 "4"`), play(`"gameRefId": 2`, `1 "9"`, `2 "4"`))
	outcome{games: "Golf: Ann=9#2 Bob=4#1", told: "another game"}.check(t, "export.json", data, options{Game: "golf"})
	outcome{games: "Ann=9#1 Bob=4#2"}.check(t, "export.json", data, options{Game: "Colorama"})
	outcome{refusal: "Did you mean Golf?"}.check(t, "export.json", data, options{Game: "Gold"})
}

func TestJSONThatCannotBeUsed(t *testing.T) {
	for text, refusal := range map[string]string{
		"{\n\"plays\": [{},\n":                   "Line 3 is not JSON",
		`{"plays": []} {"plays": []}`:            "not JSON",
		`{"plays": [{"playerScores": 7}]}`:       "wrong kind of value",
		`{"plays": [{"playDate": "yesterday"}]}`: "Play 1...not a date",
		`{"games": []}`:                          "neither",
		`[1, 2]`:                                 "wrong kind",
		`null`:                                   "neither",
		`{"plays": ` + strings.Repeat("[", 20000) + `}`: "wrong kind",
	} {
		outcome{refusal: refusal}.check(t, "export.json", []byte(text), options{})
	}
}

func TestATitleRunsItsOwnWayUnlessTheFileSays(t *testing.T) {
	data := export(play(`"gameRefId": 4`, `1 "9"`, `2 "4"`), play("", `1 "9"`, `2 "4"`))
	lowest := options{Lowest: func(score.Name) bool { return true }}
	outcome{games: "Snap: Ann=9#2 Bob=4#1 / Ann=9#1 Bob=4#2"}.check(t, "export.json", data, lowest)
	lowest.LowWins = score.Some(false)
	outcome{games: "Snap: Ann=9#1 Bob=4#2 / Ann=9#1 Bob=4#2"}.check(t, "export.json", data, lowest)
}

func FuzzBGStats(f *testing.F) {
	f.Add(export(play(`"playDate": "2026-05-01 19:00:00", "uuid": "a"`, `1 "87+77"`, `2 "21,7" "winner": true`, `4 null "rank": 2`)))
	f.Add(export(play(`"scoringSetting": 2, "ignored": 0`, `5 "3*-4+"`, `3 7`), play(`"gameRefId": 3`)))
	f.Add(export(play(`"usesTeams": true`, `1 "9" "team": 0`, `8 "9" "team": 0`, `3 7 "team": 1`, `7 "" "team": 1`)))
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "export.json", data) })
}
