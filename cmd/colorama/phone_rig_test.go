package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A room is a server that phones keep score on, and the browser that they are tabs of.
type room struct {
	home
	browser tab
	server  api
	address atomic.Pointer[url.URL]
}

// newRoom types some commands, and then serves.
func newRoom(t *testing.T, commands ...string) *room {
	r := &room{home: newHome(t), browser: newTab(t)}
	r.browser.do(chromedp.Navigate("about:blank"))
	for _, command := range commands {
		r.run(command)
	}
	r.start()
	return r
}

func (r *room) start() {
	r.server = r.scoring()
	r.address.Store(parseAddress(r.t, r.server.ScoreURL))
}

func (r *room) hasEntries(want ...string) {
	r.t.Helper()
	if got := r.entries(); !slices.Equal(got, want) {
		r.t.Fatalf("the entries are %q, want %q", got, want)
	}
}

// The states of a phone's network.
const (
	networkUp int32 = iota
	networkCut
	networkHanging
	// networkCutsAtSave lets the next entry reach the server, and is cut before the answer.
	networkCutsAtSave
)

// A handset is a small phone, on a network of its own that can fail.
type handset struct {
	tab
	network atomic.Int32
	proxy   *httptest.Server
	taps    int
	// clock stamps its taps, so that a busy machine cannot make two of a double tap, nor a fast one the reverse.
	clock time.Time
}

func (r *room) handset() *handset {
	// A tab that crashes answers nothing, which without a deadline would hang the whole run.
	ctx, giveUp := context.WithTimeout(r.browser.ctx, 2*time.Minute)
	r.t.Cleanup(giveUp)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithNewWindow(true))
	p := &handset{tab: tab{r.t, ctx}, clock: time.Now()}
	forward := &httputil.ReverseProxy{
		Rewrite:      func(out *httputil.ProxyRequest) { out.Out.URL.Scheme, out.Out.URL.Host = "http", r.address.Load().Host },
		ErrorLog:     log.New(io.Discard, "", 0),
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	p.proxy = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		switch state := p.network.Load(); {
		case state == networkHanging:
			_, _ = io.Copy(io.Discard, request.Body) // or the phone's giving up would go unnoticed
			<-request.Context().Done()
		case state == networkCutsAtSave && strings.HasSuffix(request.URL.Path, "/entries"):
			forward.ServeHTTP(httptest.NewRecorder(), request)
			p.set(networkCut)
		case state != networkCut:
			forward.ServeHTTP(w, request)
			return
		}
		panic(http.ErrAbortHandler)
	}))
	r.t.Cleanup(func() {
		closeTab()
		p.set(networkCut)
		p.proxy.Close()
	})
	p.do(chromedp.EmulateViewport(375, 667), chromedp.Navigate(p.proxy.URL+r.address.Load().Path))
	p.shows("Live")
	return p
}

// scorer is a handset that scores for the whole table.
func (r *room) scorer() *handset { return r.player("I score for everyone") }

func (r *room) player(name string) *handset {
	p := r.handset()
	p.tap(name)
	return p
}

// set changes the network, and drops the connections that were made on the old one.
func (p *handset) set(state int32) {
	p.network.Store(state)
	p.proxy.CloseClientConnections()
}

// findButton gives the middle of a button or a field, once there is one that a finger could press without scrolling.
const findButton = `((group, label) => {
	const spoken = (node) => node.nodeValue ?? (node.ariaHidden ? "" : node.ariaLabel ?? [...node.childNodes].map(spoken).join(""));
	const named = (button) => spoken(button).trim() === label || button.querySelector("b bdi")?.textContent === label;
	const inGroup = (button) => !group || button.closest("[role=group]")?.ariaLabel === group;
	const button = [...document.querySelectorAll("button:enabled, input")].find((b) => named(b) && inGroup(b) && !b.closest("[inert]"));
	const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
	const spot = { x: x + width / 2, y: y + height / 2 };
	return width >= 44 && height >= 44 && button.contains(document.elementFromPoint(spot.x, spot.y)) && spot;
})(%q, %q)`

type spot struct{ X, Y float64 }

func (p *handset) find(key string) spot {
	p.t.Helper()
	group, label, grouped := strings.Cut(key, ": ")
	if !grouped || group == "Next" {
		group, label = "", key
	}
	found, err := chromedp.Run(p.ctx, chromedp.Poll[spot](fmt.Sprintf(findButton, group, label), chromedp.WithPollingInterval(10*time.Millisecond)))
	if err != nil {
		text, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		p.t.Fatalf("no button %q of 44 px is in reach: %v, on a page that reads:\n%s", key, err, text)
	}
	return found
}

func (p *handset) press(at spot, after time.Duration) {
	p.t.Helper()
	p.taps++
	p.clock = p.clock.Add(after)
	p.do(chromedp.MouseClickXY(at.X, at.Y, func(event *input.DispatchMouseEventParams) {
		event.Timestamp = input.TimeSinceEpoch(float64(p.clock.UnixMilli()) / 1000)
	}))
}

// tap presses buttons by the names that a screen reader gives them, with a group's if need be: "Cards laid: 5".
func (p *handset) tap(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		at := p.find(key)
		// The clock catches up, since Chromium crashes on a tap that is stamped before its page was opened.
		p.press(at, max(time.Second, time.Since(p.clock)))
	}
}

// count taps Colorama's cards laid and cards left for some players: "5/3 7/Out".
func (p *handset) count(parts string) {
	p.t.Helper()
	for part := range strings.FieldsSeq(parts) {
		laid, left, _ := strings.Cut(part, "/")
		p.tap("Cards laid: "+laid, "Cards left: "+left)
	}
}

// add types a new name, which is the one use of the keyboard.
func (p *handset) add(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.tap("A new name")
		p.do(chromedp.KeyEvent(name + "\r"))
		p.shows(name)
	}
}

// takes checks how many taps something needs.
func (p *handset) takes(want int, do func()) {
	p.t.Helper()
	before := p.taps
	if do(); p.taps-before != want {
		p.t.Errorf("it took %d taps, want %d", p.taps-before, want)
	}
}

func (p *handset) lacks(text string) {
	p.t.Helper()
	p.await(fmt.Sprintf("!document.body.innerText.includes(%q)", text))
}

func (p *handset) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.shows("Live")
}
