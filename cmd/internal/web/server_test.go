package web

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/db"
)

var testTokens = Tokens{Watch: Token{text: "watch"}, Score: Token{text: "score"}}

// leagueWith is the file of a league that has one game, started with some words.
func leagueWith(t testing.TB, words string) []byte {
	store := db.Open(filepath.Join(t.TempDir(), "league.db"), time.Now)
	_, started := keeper.Client{Store: store}.Start(t.Context(), keeper.NewGame{Words: strings.Fields(words)})
	file, err := os.ReadFile(store.Path())
	if err := errors.Join(started, err, store.Close()); err != nil {
		t.Fatal(err)
	}
	return file
}

// newServer serves a copy of a league's file. Any failure fails the test.
func newServer(t testing.TB, file []byte) *Server {
	store := db.Open(filepath.Join(t.TempDir(), "league.db"), time.Now)
	t.Cleanup(func() { _ = store.Close() })
	written := os.WriteFile(store.Path(), file, 0o600)
	s, err := New(t.Context(), keeper.Client{Store: store}, func(err error) { t.Errorf("a failure: %v", err) })
	if err := errors.Join(written, err); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *Server) ask(method, path, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.handler(testTokens).ServeHTTP(w, httptest.NewRequest(method, path, strings.NewReader(body)))
	return w
}

func TestThePolicyAllowsOnlyThePagesOwnStyleAndScript(t *testing.T) {
	s := newServer(t, leagueWith(t, "Ann Bob"))
	s.client.Store = nil // watching must not need it
	w := s.ask("GET", "/watch", "")
	policy := w.Header().Get("Content-Security-Policy")
	inline := regexp.MustCompile(`(?s)<(style|script)[^>]*>(.*?)</(?:style|script)>`).FindAllStringSubmatch(w.Body.String(), -1)
	if len(inline) != 2 || !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") {
		t.Fatalf("%d inline parts under the policy %s", len(inline), policy)
	}
	for _, part := range inline {
		sum := sha256.Sum256([]byte(part[2]))
		if want := fmt.Sprintf("%s-src 'sha256-%s';", part[1], base64.StdEncoding.EncodeToString(sum[:])); !strings.Contains(policy, want) {
			t.Errorf("the policy %s lacks %s", policy, want)
		}
	}
}

// A stalled client never takes what is written to it.
type stalled struct {
	http.ResponseWriter
	ctx     context.Context
	writing chan struct{}
}

func (s stalled) Write([]byte) (int, error) {
	close(s.writing)
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}

func TestAStalledClientHoldsUpNobody(t *testing.T) {
	s := newServer(t, leagueWith(t, "pad Ann Bob"))
	slow := stalled{httptest.NewRecorder(), t.Context(), make(chan struct{})}
	go s.handler(testTokens).ServeHTTP(slow, httptest.NewRequest(http.MethodGet, "/watch/events", nil))
	<-slow.writing

	server := httptest.NewServer(s.handler(testTokens))
	defer server.Close()
	response, err := (&http.Client{Timeout: time.Minute}).Get(server.URL + "/watch/events")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	events := bufio.NewReader(response.Body)
	for hand := 2; hand <= 4; hand++ {
		s.ask("POST", "/score/api/games/1/entries", fmt.Sprintf(`{"words":"Ann %d Bob 0","version":%q}`, hand, s.latest.Load().Games[0].Version))
		for line := ""; !strings.Contains(line, fmt.Sprint("hand ", hand)); {
			if line, err = events.ReadString('\n'); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// FuzzBodies sends each line of some text as a body to one route of a game.
// VERSION in it stands for the game's. No body is a failure, every answer is
// JSON, and one that is not 200 has changed nothing.
func FuzzBodies(f *testing.F) {
	var games [][]byte
	for _, words := range []string{"Ann Bob", "pad Ann Bob+Cy", "fundex Ann Bob", "sorter Ann Bob", "runner Ann Bob"} {
		games = append(games, leagueWith(f, words))
	}
	routes := []string{"parts", "entries", "amend", "preview", "check", "hint", "worth", "undo", "rematch", "end"}
	for game := range uint8(len(games)) {
		f.Add(game, uint8(0), `{"player":"Ann","words":"5/3","version":"VERSION"}`+"\n"+`{"player":"b","words":"-","version":"VERSION","yes":true}`)
		f.Add(game, uint8(1), `{"words":"Ann=5 Bob=10","version":"VERSION"}`+"\n"+`{"words":"Dee joins","version":"VERSION"}`)
		f.Add(game, game+2, `{"words":"\"Ann\" red 3 \u0000","entry":"1","version":"VERSION"}`+"\n"+`{"words":["5"],"version":null}`)
		f.Add(game, uint8(7), `{"version":"VERSION"}`+"\n"+`{"version":"VERSION"}`)
	}
	f.Fuzz(func(t *testing.T, game, route uint8, bodies string) {
		s := newServer(t, games[int(game)%len(games)])
		version := func() string {
			if shown := s.latest.Load().Games; len(shown) > 0 {
				return string(shown[0].Version)
			}
			return "none"
		}
		for body := range strings.Lines(bodies) {
			was := version()
			w := s.ask("POST", "/score/api/games/1/"+routes[int(route)%len(routes)], strings.ReplaceAll(body, "VERSION", was))
			if !slices.Contains([]int{200, 404, 409, 413, 422}, w.Code) || !json.Valid(w.Body.Bytes()) || w.Code != 200 && version() != was {
				t.Fatalf("%q: status %d, version %s to %s, %s", body, w.Code, was, version(), w.Body)
			}
			if page := s.ask("GET", "/watch", ""); page.Code != 200 {
				t.Fatalf("%q: then the scoreboard is %d", body, page.Code)
			}
		}
	})
}
