package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
)

// A server is a running serve.
type server struct {
	*exec.Cmd
	// first is the first line of its output, and rest the others.
	first string
	rest  io.Reader
}

// serve listens on any free port, unless the flags name one.
func (h home) serve(flags ...string) server {
	h.t.Helper()
	return serving(h.t, h.command(append([]string{"serve", "--port", "0"}, flags...)...))
}

func serving(t testing.TB, cmd *exec.Cmd) server {
	t.Helper()
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	out := bufio.NewReader(pipe)
	s := server{Cmd: cmd, rest: out}
	t.Cleanup(s.kill)
	first, err := out.ReadString('\n')
	if err != nil {
		t.Fatalf("serve printed no address: %v", err)
	}
	s.first = strings.TrimSpace(first)
	return s
}

// kill gives the server no warning. It may have stopped already.
func (s server) kill() { _, _ = s.Process.Kill(), s.Wait() }

// stop signals the server, which must exit with 0, and returns the rest of its output.
func (s server) stop(t *testing.T, signal os.Signal) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process a signal")
	}
	if err := s.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(s.rest)
	if err := s.Wait(); err != nil {
		t.Errorf("after %v: %v", signal, err)
	}
	return string(rest)
}

func parseAddress(t testing.TB, address string) *url.URL {
	t.Helper()
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" || u.Port() == "" || len(u.Path) <= 10 {
		t.Fatalf("%q is not an address with a token", address)
	}
	return u
}

// An api is a server's two addresses, as another program uses them.
type api struct {
	server
	t             testing.TB
	URL, ScoreURL string
}

func (h home) scoring(flags ...string) api {
	h.t.Helper()
	return h.serve(append([]string{"--score", "--json"}, flags...)...).api(h.t)
}

func (s server) api(t testing.TB) api {
	t.Helper()
	a := api{server: s, t: t}
	if err := json.Unmarshal([]byte(s.first), &a); err != nil {
		t.Fatalf("%s: %v", s.first, err)
	}
	return a
}

// A sent is the body of any of the routes.
type sent struct {
	Player   string `json:"player,omitempty"`
	Words    string `json:"words,omitempty"`
	Version  string `json:"version,omitempty"`
	Yes      bool   `json:"yes,omitempty"`
	Withdraw bool   `json:"withdraw,omitempty"`
}

func (s sent) json() string {
	body, _ := json.Marshal(s) // it has only strings and switches
	return string(body)
}

// An answered is what any of the routes may answer.
type answered struct {
	status int
	raw    string

	ID                             int
	Version, Error, Doubt, Refused string
	Awaiting                       []string
	Entries                        []struct{ Text string }
	Parts                          []struct{ Player, Words string }
	Games                          []answered
}

var browserless = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 16}}

// ask makes a request. Each header is a name, a colon and a value.
func ask(method, address, body string, headers ...string) (a answered, err error) {
	r, err := http.NewRequest(method, address, strings.NewReader(body))
	if err != nil {
		return a, err
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	response, err := browserless.Do(r)
	if err != nil {
		return a, err
	}
	defer func() { _ = response.Body.Close() }()
	raw, err := io.ReadAll(response.Body)
	if a.status, a.raw = response.StatusCode, string(raw); err == nil && response.Header.Get("Content-Type") == "application/json" {
		err = json.Unmarshal(raw, &a)
	}
	return a, err
}

// want makes a request that must have a status.
func (a api) want(status int, method, address, body string, headers ...string) answered {
	a.t.Helper()
	got, err := ask(method, address, body, headers...)
	if err != nil || got.status != status {
		a.t.Fatalf("%s %s %.200s: status %d (%v), want %d\n%.600s", method, address, body, got.status, err, status, got.raw)
	}
	return got
}

func (a api) route(id int, name string) string {
	return fmt.Sprintf("%sapi/games/%d/%s", a.ScoreURL, id, name)
}

// post sends a change to a game, for the version that it has.
func (a api) post(status int, game answered, route string, body sent) answered {
	a.t.Helper()
	body.Version = game.Version
	return a.want(status, "POST", a.route(game.ID, route), body.json())
}

func (a api) games() []answered {
	a.t.Helper()
	return a.want(200, "GET", a.ScoreURL+"api/games", "").Games
}

// A viewer follows a stream of events.
type viewer struct {
	t     testing.TB
	lines *bufio.Scanner
}

func follow(t testing.TB, address string) viewer {
	t.Helper()
	response, err := http.Get(address + "/events")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	return viewer{t, lines}
}

// next reads frames until one has a phrase, and is false if the stream ends or is
// quiet for many pulses first.
func (v viewer) next(phrase string) bool {
	phrase = strings.ReplaceAll(phrase, "+", "&#43;") // as a template writes it
	for pulses := 0; pulses < 10 && v.lines.Scan(); {
		if line := v.lines.Bytes(); bytes.HasPrefix(line, []byte("event: pulse")) {
			pulses++
		} else if bytes.Contains(line, []byte(phrase)) {
			return true
		}
	}
	return false
}

// until is next for a frame that must come, and returns it.
func (v viewer) until(phrase string) string {
	v.t.Helper()
	if !v.next(phrase) {
		v.t.Fatalf("no frame has %q", phrase)
	}
	return v.lines.Text()
}
