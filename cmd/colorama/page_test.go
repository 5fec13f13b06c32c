package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A server is a running serve.
type server struct {
	*exec.Cmd
	// first is the first line of its output, and rest the others.
	first string
	rest  io.Reader
}

func (h home) serve(flags ...string) server {
	h.t.Helper()
	cmd := h.command(append([]string{"serve", "--port", "0"}, flags...)...)
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // a test may have stopped it
	out := bufio.NewReader(pipe)
	first, err := out.ReadString('\n')
	if err != nil {
		h.t.Fatalf("serve printed no address: %v", err)
	}
	return server{cmd, strings.TrimSpace(first), out}
}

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

func parseAddress(t *testing.T, address string) *url.URL {
	t.Helper()
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" || u.Port() == "" || len(u.Path) < 20 {
		t.Fatalf("%q is not an address with a token", address)
	}
	return u
}

func TestServeStartsAndStops(t *testing.T) {
	h := newHome(t)
	plain := h.serve()
	address := parseAddress(t, plain.first)
	if address.Hostname() != "127.0.0.1" {
		t.Errorf("serving on %s", address.Host)
	}
	if o := h.try("serve", "--port", address.Port()); o.status != 2 || o.stdout != "" || !strings.Contains(o.stderr, "port "+address.Port()) {
		t.Errorf("on a busy port: %+v", o)
	}
	stream, err := http.Get(plain.first + "/events")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stream.Body.Close() }()
	plain.stop(t, os.Interrupt)
	if _, err := os.Stat(h.db()); err == nil {
		t.Error("serve made the database")
	}

	asJSON := h.serve("--json")
	var result struct{ URL string }
	if err := json.Unmarshal([]byte(asJSON.first), &result); err != nil || parseAddress(t, result.URL).Path == address.Path {
		t.Errorf("with --json: %s (%v)", asJSON.first, err)
	}
	if rest := asJSON.stop(t, syscall.SIGTERM); rest != "" {
		t.Errorf("after the JSON: %s", rest)
	}

	lan := h.serve("--lan")
	parseAddress(t, lan.first)
	if rest := lan.stop(t, syscall.SIGTERM); !strings.Contains(rest, "█ ▄▄▄▄▄ █") {
		t.Errorf("no QR code in:\n%s", rest)
	}
}

// A tab is a page in a headless browser.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(t *testing.T) tab {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("the page is not tested in a browser: chromium is not on the PATH")
	}
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.UserDataDir(t.TempDir())}
	for flag := range strings.FieldsSeq("headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(flag, true))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // lets the browser finish with its folder
		stop()
	})
	return tab{t, ctx}
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

// await waits until a JavaScript expression is true.
func (b tab) await(expression string) {
	b.t.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](expression, chromedp.WithPollingInterval(20*time.Millisecond))); err != nil {
		text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		b.t.Fatalf("%s: %v, on a page that reads:\n%s", expression, err, text)
	}
}

func (b tab) shows(text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// styled holds only if the page's policy has let its style sheet in.
const styled = `getComputedStyle(document.body).margin === "0px"`

func TestThePageInABrowser(t *testing.T) {
	b, h := newTab(t), newHome(t)
	address := parseAddress(t, h.serve().first)

	// The browser comes by way of a link that can be cut.
	var cut atomic.Bool
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: address.Scheme, Host: address.Host})
	link := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cut.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	defer link.Close()
	defer b.do(chromedp.Navigate("about:blank"))

	b.do(chromedp.Navigate(link.URL + address.Path))
	b.shows("Ready when you are")
	b.shows("Live")
	h.run("score <script>=15 Bob=-20")
	b.shows("185 to go")
	b.shows("+15")
	b.shows("<script>")
	b.await(`document.scripts.length === 1 && ` + styled)

	cut.Store(true)
	link.CloseClientConnections()
	b.shows("Out of touch")
	h.run("score <script>=200 Bob=5")
	cut.Store(false)
	b.shows("<script> wins!")
	b.shows("Live")
	b.do(chromedp.Reload())
	b.shows("<script> wins!")

	h.run("report league.html")
	b.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(h.dir, "league.html")), "/")))
	b.shows("<script>")
	b.await(`document.scripts.length === 0 && ` + styled)
}

func TestEveryGameFitsATelevisionAndAPhone(t *testing.T) {
	b, h := newTab(t), newHome(t)
	b.do(chromedp.Navigate(h.serve().first))
	long := strings.Repeat("W", 60)
	crowd, hand := long, long+" 5"
	for i := range 19 {
		crowd, hand = fmt.Sprintf("%s Guest%c", crowd, 'A'+i), fmt.Sprintf("%s Guest%c %d", hand, 'A'+i, 100*i)
	}
	const everydayNamesAreWhole = `[...document.querySelectorAll(".who bdi")].every(n => n.textContent.length > 8 || n.scrollWidth <= n.clientWidth)`
	const deal = "Bob buys 2y1r Bob QH KH Cy pass Bob out Ann left 4 Cy left 2 Dee left 9"
	for _, step := range []struct{ commands, shows string }{
		{"new pad " + crowd + "; score " + hand, "1800"},
		{"end; new " + long + " Bob Cy Dee; score " + long + "=205 Bob=5 Cy=0 Dee=-10", "W… wins!"},
		{"new runner Eleanor Bob Cy; score Bob 3 Cy 1", "Eleanor plays next."},
		{"end; new fundex Eleanor Bob Cy; score ante", "Eleanor has dealt."},
		{"game void; new sorter Ann Bob Cy Dee Eve Flo; score Ann red Bob blue Ann wins", "Ann wins!"},
		{"new runner Ann Bob Cy Dee Eve Flo; score Cy 41", "Cy wins!"},
		{"new fundex Ann Bob Cy Dee; score " + deal + "; score ante", "Bob has dealt."},
		{"new Eve Flo Gus Hal; score Eve=35 Flo=5 Gus=0 Hal=-10", "Eve 35"},
		// Two tables of few players have the largest letters in the shortest lanes.
		{"game void 7; game void 8; new Margaret Eleanor; score Margaret=135 Eleanor=-120; new runner Mohammed Dominic; score Mohammed 12", "Dominic"},
		{"game void 9; new fundex Wilhelm Rosemary Hannah; score ante", "Rosemary"},
		{"game void 10; new sorter Madeline Norman; score Madeline red", "Madeline"},
	} {
		b.do(chromedp.EmulateViewport(1920, 1080))
		for command := range strings.SplitSeq(step.commands, ";") {
			h.run(command)
		}
		b.shows(step.shows)
		b.await(`document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
		b.await(everydayNamesAreWhole)
		b.do(chromedp.EmulateViewport(390, 844))
		b.await(`document.documentElement.scrollWidth <= innerWidth`)
		b.await(everydayNamesAreWhole)
	}
}
