//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"time"
)

// A phone talks to a running "colorama serve --score", about its one open game.
type phone struct {
	server *exec.Cmd
	url    string
	game   struct {
		ID      int
		Version string
	}
}

// A request is the body of any route.
type request struct {
	Player  string `json:"player,omitempty"`
	Words   string `json:"words,omitempty"`
	Version string `json:"version"`
	Yes     bool   `json:"yes"`
}

func openPhone(db string) *phone {
	p := &phone{server: exec.Command("./colorama", "serve", "--score", "--json", "--port", "0", "--db", db)}
	out := must(p.server.StdoutPipe())
	check(p.server.Start())
	var addresses struct{ ScoreURL string }
	check(json.NewDecoder(out).Decode(&addresses))
	p.url = addresses.ScoreURL
	var list struct{ Games []json.RawMessage }
	p.call(http.MethodGet, "api/games", nil, &list)
	check(json.Unmarshal(list.Games[len(list.Games)-1], &p.game))
	return p
}

// call times a request, up to the last byte of its answer.
func (p *phone) call(method, route string, body []byte, answer any) sample {
	start := time.Now()
	response := must(http.DefaultClient.Do(must(http.NewRequest(method, p.url+route, bytes.NewReader(body))))) //nolint:bodyclose // must hides the Close below
	text := must(io.ReadAll(response.Body))
	took := time.Since(start)
	if check(response.Body.Close()); response.StatusCode != http.StatusOK {
		log.Panicf("%s: %s: %s", route, response.Status, text)
	}
	if answer != nil {
		check(json.Unmarshal(text, answer))
	}
	return sample{time: took}
}

func (p *phone) get(route string) func() sample {
	return func() sample { return p.call(http.MethodGet, route, nil, nil) }
}

func (p *phone) post(route string, r request) sample {
	r.Version, r.Yes = p.game.Version, true
	return p.call(http.MethodPost, fmt.Sprintf("api/games/%d/%s", p.game.ID, route), must(json.Marshal(r)), &p.game)
}

// takenBack times a change, and then undoes it.
func (p *phone) takenBack(change func() sample) func() sample {
	return func() sample {
		defer p.post("undo", request{})
		return change()
	}
}

// routes times what the phones ask for, on a new league and a large one.
func routes() {
	heading("Route", "New league", "100,000 games")
	names := []string{"`GET games`", "The phone's page", "`entries`", "`entries`, a last hand", "`parts`, the first", "`parts`, the last", "`undo`"}
	var columns [][]sample
	for _, games := range []int{0, large} {
		db := league(games)
		arguments(db)(start)
		p := openPhone(db)
		entry := func(words string) func() sample {
			return func() sample { return p.post("entries", request{Words: words}) }
		}
		part := func(seat int) sample {
			return p.post("parts", request{Player: fmt.Sprint("Player", seat), Words: "5/3"})
		}
		columns = append(columns, race(51,
			p.get("api/games"), p.get(""), p.takenBack(entry("5/3 7/2 8/1 10/0")), p.takenBack(entry("Player1=200 others=5")),
			func() sample { return part(1) },
			p.takenBack(func() sample { part(2); part(3); return part(4) }),
			func() sample { entry("5/3 7/2 8/1 10/0")(); return p.post("undo", request{}) }))
		check(p.server.Process.Signal(os.Interrupt))
		check(p.server.Wait())
	}
	for i, name := range names {
		row(name, columns[0][i].String(), columns[1][i].String())
	}
}

// screens times a hand's way to 200 scoreboards, with the benchmark that shares the server's test tools.
func screens() {
	benchmark("./cmd/colorama", "ReachesEveryScreen", "100x")
}
