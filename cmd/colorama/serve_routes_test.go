package main

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestTheRoutesAnswerAsTheCommandsPrint(t *testing.T) {
	h := newHome(t)
	a := h.scoring()
	if none := a.want(200, "GET", a.ScoreURL+"/api/games", "").raw; strings.TrimSpace(none) != `{"games":[]}` {
		t.Errorf("with no games: %s", none)
	}
	same := func(printed, answer string) {
		t.Helper()
		var want, got map[string]any
		h.must(json.Unmarshal([]byte(printed), &want))
		h.must(json.Unmarshal([]byte(answer), &got))
		for field, value := range want {
			if field != "dryRun" && !reflect.DeepEqual(got[field], value) {
				t.Errorf("%q is %v, and the command prints %v", field, got[field], value)
			}
		}
	}
	h.run("new Ann Bob")
	var list struct{ Games []json.RawMessage }
	h.must(json.Unmarshal([]byte(a.want(200, "GET", a.ScoreURL+"api/games", "").raw), &list))
	same(h.run("show --json"), string(list.Games[0]))

	start, printed := a.games()[0], h.run("score 5/3 7/0 --dry-run --json")
	scored := a.post(200, start, "entries", sent{Words: "5/3 7/0"})
	same(printed, scored.raw)
	undone := a.post(200, scored, "undo", sent{})
	h.run("redo")
	same(h.run("undo --json"), undone.raw)
	if versions := []string{start.Version, scored.Version, undone.Version, a.games()[0].Version}; len(slices.Compact(slices.Sorted(slices.Values(versions)))) != 4 {
		t.Errorf("a version came twice: %q", versions)
	}
}

func TestABadRequestHasItsStatusAndChangesNothing(t *testing.T) {
	h := newHome(t)
	h.run("score Ann=205 Bob=5")
	h.run("new Ann Bob")
	h.run("league new other")
	h.run("new Cy Dee --league other")
	a := h.scoring()
	old := a.games()[0]
	game := a.post(200, old, "entries", sent{Words: "Ann=10 Bob=5"})
	before := h.state()

	says := func(words string) string { return sent{Player: "Ann", Words: words, Version: game.Version}.json() }
	good, root := says("Ann=15 Bob=0"), strings.TrimSuffix(a.URL, a.paths()[0])
	for _, route := range []string{"entries", "parts", "undo"} {
		address, path := a.route(2, route), "/api/games/2/"+route
		for _, elsewhere := range []string{root + path, a.URL + path, a.ScoreURL[:len(a.ScoreURL)-2] + path, a.route(0, route), a.route(1, route), a.route(3, route), a.route(99, route)} {
			a.want(404, "POST", elsewhere, good)
		}
		a.want(405, "GET", address, "")
		a.want(403, "POST", address, good, "Origin: http://example.com")
		a.want(403, "POST", address, good, "Sec-Fetch-Site: cross-site")
		a.want(413, "POST", address, good+strings.Repeat(" ", 64<<10+1-len(good)))
		for _, body := range []string{"", "{", "[]", "null", `{"words":"5/3"}`, `{"version":7}`, good + good} {
			if a.want(422, "POST", address, body).Error == "" {
				t.Errorf("%s is refused with no reason", body)
			}
		}
		if stale := a.post(409, old, route, sent{Player: "Ann", Words: "Ann=20 Bob=0"}); stale.Version != game.Version || len(stale.Entries) != 1 {
			t.Errorf("a stale request is answered with %s", stale.raw)
		}
	}
	for _, words := range []string{"", "undo", "end", "game void", "--help", "Ann=5 Bob=5 --id 3", "Ann=5 Bob=5 --dry-run", "Ann 8+8 out", `"Ann`} {
		a.want(422, "POST", a.route(2, "entries"), says(words))
		a.want(422, "POST", a.route(2, "parts"), says(words))
	}
	for _, address := range []string{root + "/", root + "/events", root + "/api/games", a.URL + "/api/games", a.URL + "a", a.URL + "/league.db"} {
		a.want(404, "GET", address, "")
	}
	a.want(405, "POST", a.URL, good)
	a.want(403, "GET", a.ScoreURL+"api/games", "", "Origin: http://example.com")
	a.want(403, "GET", a.ScoreURL+"events", "", "Sec-Fetch-Site: cross-site")
	a.want(200, "GET", a.ScoreURL, "", "Sec-Fetch-Site: cross-site") // as by a link in a message
	if h.state() != before {
		t.Error("a bad request changed the league")
	}
	a.want(200, "POST", a.route(2, "entries"), good+strings.Repeat(" ", 64<<10-len(good)), "Origin: "+root)
}

func TestADoubtWaitsForYes(t *testing.T) {
	h := newHome(t)
	h.run("score Ann=10 Bob=5")
	a := h.scoring()
	game := a.games()[0]
	if asked := a.post(422, game, "entries", sent{Words: "Ann=10 Bob=5"}); asked.Doubt == "" || len(h.entries()) != 1 {
		t.Errorf("the same hand again is answered with %s", asked.raw)
	}
	game = a.post(200, game, "entries", sent{Words: "Ann=10 Bob=5", Yes: true})

	a.post(200, game, "parts", sent{Player: "Ann", Words: "=10"})
	if a.post(422, game, "parts", sent{Player: "Bob", Words: "=5"}).Doubt == "" || a.games()[0].Doubt == "" {
		t.Error("the same hand in parts is not doubted on every screen")
	}
	a.post(200, game, "parts", sent{Player: "Bob", Words: "=5", Yes: true})
	h.wantEntries(slices.Repeat([]string{"Ann=10 Bob=5"}, 3)...)
}

func TestAResendActsOnceEvenAfterARestart(t *testing.T) {
	h := newHome(t)
	h.run("new pad Ann Bob")
	a := h.scoring()
	start := a.games()[0]
	one := a.post(200, start, "entries", sent{Words: "1 2"})
	two := a.post(200, one, "entries", sent{Words: "3 4"})
	a.post(200, two, "undo", sent{})
	a.kill()
	a = h.scoring()
	a.post(200, start, "entries", sent{Words: "1 2"})
	a.post(200, one, "entries", sent{Words: "3 4"})
	a.post(200, two, "undo", sent{})
	a.post(409, one, "undo", sent{})
	h.wantEntries("Ann=1 Bob=2")

	// Undoing its start takes a game off the scoreboard.
	empty := a.post(200, a.games()[0], "undo", sent{})
	a.post(200, empty, "undo", sent{})
	a.post(200, empty, "undo", sent{})
	a.post(404, empty, "entries", sent{Words: "5 6"})
}

func TestOfScorersWhoSaveAtOnceOneWins(t *testing.T) {
	h := newHome(t)
	h.run("new pad Ann Bob")
	servers := []api{h.scoring(), h.scoring()}
	for hand := range 5 {
		game, statuses := servers[0].games()[0], make([]int, 6)
		var scorers sync.WaitGroup
		for i := range statuses {
			scorers.Go(func() {
				got, _ := ask("POST", servers[i%2].route(1, "entries"), sent{Words: fmt.Sprint(hand, i), Version: game.Version}.json())
				statuses[i] = got.status
			})
		}
		scorers.Wait()
		entries, winner := h.entries(), slices.Index(statuses, 200)
		if slices.Sort(statuses); !slices.Equal(statuses, []int{200, 409, 409, 409, 409, 409}) ||
			len(entries) != hand+1 || entries[hand] != fmt.Sprintf("Ann=%d Bob=%d", hand, winner) {
			t.Fatalf("statuses %v left %q", statuses, entries)
		}
	}
}

func TestPartsMakeAHand(t *testing.T) {
	h := newHome(t)
	h.run("new Ann Bob+Dee Cy")
	a := h.scoring()
	game, v := a.games()[0], follow(t, a.URL)
	part := func(status int, player, words string, awaiting ...string) {
		t.Helper()
		a.post(status, game, "parts", sent{Player: player, Words: words, Withdraw: words == ""})
		if now := a.games()[0]; now.Version != game.Version || !slices.Equal(now.Awaiting, awaiting) {
			t.Fatalf("after %s from %s: version %s, awaiting %q", words, player, now.Version, now.Awaiting)
		}
	}
	part(200, "Cy", "9/0", "Ann", "Bob+Dee")
	v.until("Waiting for Ann and Bob+Dee.")
	part(422, "Ann", "8+8 left 2", "Ann", "Bob+Dee")
	part(422, "Ann", "5/3 Cy 2/2", "Ann", "Bob+Dee")
	part(422, "Zed", "5/3", "Ann", "Bob+Dee")
	part(200, "dee", "4/4", "Ann")
	part(200, "Bob", "", "Ann", "Bob+Dee")
	part(200, "Bob", "7/2", "Ann")

	// Two cannot go out. The parts stay, and every screen says why.
	part(422, "Ann", "8/0")
	refused := a.games()[0]
	if refused.Refused == "" || len(refused.Parts) != 3 || len(h.entries()) != 0 {
		t.Fatalf("after a refusal: %+v", refused)
	}
	v.until("verdict fit refused")

	h.run("player rename Cy Cyril")
	for range 2 { // the second is a resend
		if next := a.post(200, game, "parts", sent{Player: "Ann", Words: "5/3"}); len(next.Entries) != 1 || len(next.Parts) != 0 || next.Version == game.Version {
			t.Errorf("the last part is answered with %s", next.raw)
		}
	}
	a.post(409, game, "parts", sent{Player: "Bob", Words: "7/2"})
	typed := newHome(t)
	typed.run("new Ann Bob+Dee Cyril")
	typed.run("score 5/3 7/2 9/0")
	h.wantEntries(typed.entries()...)
}

func TestPartsAreDroppedWhenTheGameMovesOn(t *testing.T) {
	h := newHome(t)
	h.run("new pad Ann Bob")
	a := h.scoring()
	a.post(200, a.games()[0], "parts", sent{Player: "Ann", Words: "4"})
	h.run("score 1 2")
	h.run("undo")
	game := a.post(200, a.games()[0], "parts", sent{Player: "Bob", Words: "-"})
	if !slices.Equal(game.Awaiting, []string{"Ann"}) {
		t.Errorf("an old part came back: %s", game.raw)
	}
	h.run("score 1 2")
	h.run("end")
	if over := a.games()[0]; len(over.Awaiting)+len(over.Parts) > 0 || a.post(422, over, "parts", sent{Player: "Ann", Words: "4"}).Error == "" {
		t.Errorf("a finished game: %+v", over)
	}
}
