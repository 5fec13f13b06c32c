package page

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/db"
)

// serve runs a club's scoreboard on loopback until the test ends.
func (c *club) serve() (url string, warnings <-chan error) {
	s, err := NewScoreboard(context.Background(), c.reader(), "")
	c.must(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	c.must(err)
	warned, done := make(chan error, 9), make(chan error)
	go func() { done <- s.Serve(c.t.Context(), listener, func(err error) { warned <- err }) }()
	c.t.Cleanup(func() { c.must(<-done) })
	return s.URL(listener.Addr().String()), warned
}

// A viewer follows a scoreboard's events.
type viewer struct {
	t      *testing.T
	events *bufio.Reader
}

func (c *club) follow(t *testing.T, url string) viewer {
	response, err := (&http.Client{Timeout: time.Minute}).Get(url + "/events")
	c.must(err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return viewer{t, bufio.NewReader(response.Body)}
}

// until reads frames until one says a phrase, and returns that one.
func (v viewer) until(phrase string) string {
	v.t.Helper()
	for {
		line, err := v.events.ReadString('\n')
		if err != nil {
			v.t.Fatalf("waiting for %q: %v", phrase, err)
		}
		var frame struct{ Body string }
		if data, ok := strings.CutPrefix(line, "data: "); ok && json.Unmarshal([]byte(data), &frame) == nil && strings.Contains(read(frame.Body), phrase) {
			return frame.Body
		}
	}
}

func TestViewersFollowTheFile(t *testing.T) {
	c := newClub(t)
	url, _ := c.serve()
	viewers := []viewer{c.follow(t, url), c.follow(t, url)}
	allSee := func(phrase string) {
		t.Helper()
		for _, v := range viewers {
			v.until(phrase)
		}
	}
	allSee("Ready when you are")
	if _, err := os.Stat(c.Path()); err == nil {
		t.Error("serving made the database")
	}
	id := c.start("colorama", nil, "Ann Bob", "Ann=15 Bob=-20")
	allSee("185 to go")
	c.play(id, "undo")
	allSee("200 to go")
	c.must(c.Update(context.Background(), func(tx *db.Tx) error {
		spring, err := tx.NewLeague("spring")
		if err != nil {
			return err
		}
		return tx.Use(spring)
	}))
	allSee("spring Ready when you are")
}

func TestAFileThatIsSpoiltAndThenReplaced(t *testing.T) {
	c, backup := newClub(t), newClub(t)
	c.start("pad", nil, "Ann Bob")
	backup.start("pad", nil, "Cy Dee")
	url, warnings := c.serve()
	v := c.follow(t, url)

	c.must(os.WriteFile(c.Path(), []byte(strings.Repeat("not a database ", 99)), 0o600))
	wantWords(t, v.until("cannot be read"), "Ann deals next.")
	if err := <-warnings; !strings.Contains(err.Error(), c.Path()) {
		t.Errorf("the warning %q does not name the file", err)
	}

	c.must(backup.Close())
	if err := os.Rename(backup.Path(), c.Path()); err != nil {
		t.Skipf("this system does not replace an open file: %v", err)
	}
	wantWords(t, v.until("Cy deals next."), "!cannot be read")
	if len(warnings) > 0 {
		t.Errorf("warned again: %v", <-warnings)
	}
}

func TestOnlyTheTokenOpensThePage(t *testing.T) {
	c := newClub(t)
	c.start("pad", nil, "Ann Bob")
	s, err := NewScoreboard(context.Background(), c.reader(), "")
	c.must(err)
	s.store = nil // no request may need it
	server := httptest.NewServer(s)
	defer server.Close()

	path := "/" + s.token
	for request, want := range map[string]int{
		"GET " + path: 200, "GET " + path + "/": 200, "HEAD " + path: 200, "HEAD " + path + "/events": 200,
		"GET /": 404, "GET /events": 404, "GET //events": 404, "GET /favicon.ico": 404, "GET /?token=" + s.token: 404, "POST /": 404,
		"GET " + path[:len(path)-1]: 404, "GET " + path + "a": 404, "GET /" + strings.Repeat("a", len(s.token)): 404,
		"GET " + path + "/club.db": 404, "GET /a/.." + path: 404,
		"POST " + path: 405, "PUT " + path: 405, "DELETE " + path: 405, "POST " + path + "/events": 405,
	} {
		method, target, _ := strings.Cut(request, " ")
		r, err := http.NewRequestWithContext(t.Context(), method, server.URL+target, nil)
		c.must(err)
		response, err := server.Client().Do(r)
		c.must(err)
		body, err := io.ReadAll(response.Body)
		c.must(err)
		c.must(response.Body.Close())
		if scores := strings.Contains(string(body), "Ann"); response.StatusCode != want || scores != (want == 200 && method == "GET") {
			t.Errorf("%s: status %d, want %d; scores shown: %t", request, response.StatusCode, want, scores)
		}
	}
	if other, _ := NewScoreboard(context.Background(), c.reader(), ""); other.token == s.token {
		t.Error("two scoreboards have one token")
	}
}

func TestThePolicyAllowsOnlyThePagesOwnStyleAndScript(t *testing.T) {
	s, err := NewScoreboard(context.Background(), newClub(t).reader(), "")
	if err != nil {
		t.Fatal(err)
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(http.MethodGet, s.URL("localhost"), nil))
	policy := w.Header().Get("Content-Security-Policy")
	inline := regexp.MustCompile(`(?s)<(style|script)[^>]*>(.*?)</(?:style|script)>`).FindAllStringSubmatch(w.Body.String(), -1)
	if len(inline) != 2 || !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") {
		t.Fatalf("%d inline parts under the policy %s", len(inline), policy)
	}
	for _, part := range inline {
		if want := part[1] + "-src " + hashSource(part[2]) + ";"; !strings.Contains(policy, want) {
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

func (s stalled) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func (s stalled) Write([]byte) (int, error) {
	close(s.writing)
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}

func TestAStalledClientHoldsUpNobody(t *testing.T) {
	c := newClub(t)
	id := c.start("pad", nil, "Ann Bob")
	s, err := NewScoreboard(context.Background(), c.reader(), "")
	c.must(err)
	writing := make(chan struct{})
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.ServeHTTP(stalled{w, t.Context(), writing}, r)
	}))
	quick := httptest.NewServer(s)
	t.Cleanup(slow.Close)
	t.Cleanup(quick.Close)
	go func() {
		if response, err := http.Get(s.URL(slow.Listener.Addr().String()) + "/events"); err == nil {
			_ = response.Body.Close()
		}
	}()
	<-writing

	v := c.follow(t, s.URL(quick.Listener.Addr().String()))
	for _, hand := range []string{"hand 2", "hand 3", "hand 4"} {
		c.play(id, "Ann 1 Bob 2")
		c.must(s.refresh(context.Background()))
		v.until(hand)
	}
}
