package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A tab is a page in a headless browser.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(t *testing.T) tab {
	if testing.Short() {
		t.Skip("a browser is slow to start")
	}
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

	// The browser comes by way of a link that can be cut, or can hang.
	var cut, hung atomic.Bool
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: address.Scheme, Host: address.Host})
	link := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cut.Load() {
			panic(http.ErrAbortHandler)
		}
		for hung.Load() && r.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond)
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
	b.shows("Live")

	const notLive = `!document.body.innerText.includes("Live")`
	hung.Store(true)
	b.await(`document.dispatchEvent(new Event("visibilitychange")) && ` + notLive)
	h.run("undo")
	b.await(`document.body.innerText.includes("<script> wins!") && ` + notLive)
	hung.Store(false)
	b.await(`document.body.innerText.includes("Live") && document.body.innerText.includes("185 to go")`)

	whole := h.content("league.db")
	h.put("league.db", strings.Repeat("not a database ", 99))
	b.await(`document.body.innerText.includes("cannot be read") && ` + notLive)
	h.put("league.db", whole)
	b.shows("Live")

	h.run("redo")
	h.run("report league.html")
	b.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(h.dir, "league.html")), "/")))
	b.shows("<script>")
	b.await(`document.scripts.length === 0 && ` + styled)
}

// These hold of the scoreboard at any size. Text is readable if it has at least so many pixels.
const (
	nothingIsCut = `document.documentElement.scrollWidth <= innerWidth &&
		[...document.querySelectorAll(".game, .fit")].every(box => box.scrollHeight <= box.clientHeight + 1)`
	namesAreDistinct = `(labels => new Set(labels.map(l => l.textContent)).size === new Set(labels.map(l => l.title)).size &&
		labels.every(l => l.scrollWidth <= l.clientWidth))([...document.querySelectorAll(".who .label")])`
	shortNamesAreWhole = `[...document.querySelectorAll(".who .label")].every(l => l.title.length > 8 || l.textContent === l.title)`
	nothingScrolls     = `document.documentElement.scrollHeight <= innerHeight`
	readable           = `[...document.querySelectorAll(%q)].every(e => !e.checkVisibility() ||
		![...e.childNodes].some(n => n.nodeType === Node.TEXT_NODE && n.data.trim()) || parseFloat(getComputedStyle(e).fontSize) >= %d)`
)

// fits checks the page on two phones and a television, at whose size it leaves it.
func (b tab) fits() {
	b.t.Helper()
	for _, size := range [][2]int64{{375, 667}, {932, 430}, {1920, 1080}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.await(nothingIsCut)
		b.await(namesAreDistinct)
		b.await(shortNamesAreWhole)
		if size[0] < 1920 {
			b.await(fmt.Sprintf(readable, "body *", 14))
		}
	}
	b.await(nothingScrolls)
}

func TestEveryGameFitsATelevisionAndAPhone(t *testing.T) {
	b, h := newTab(t), newHome(t)
	b.do(chromedp.Navigate(h.serve().first))
	long := strings.Repeat("W", 60)
	crowd, hand := long, long+" 5"
	for i := range 19 {
		crowd, hand = fmt.Sprintf("%s Guest%c", crowd, 'A'+i), fmt.Sprintf("%s Guest%c %d", hand, 'A'+i, 100*i)
	}
	const (
		deal  = "Bob buys 2y1r Bob QH KH Cy pass Bob out Ann left 4 Cy left 2 Dee left 9"
		eight = `"Christopher Robinson" "Christopher Robertson" Margaret Mohammed Eleanor Wilhelm Rosemary Hal`
	)
	for _, step := range []struct{ commands, shows string }{
		{"new pad " + crowd + "; score " + hand, "1800"},
		{"end; new " + long + " Bob Cy Dee; score " + long + "=205 Bob=5 Cy=0 Dee=-10", "W… wins!"},
		{"new runner Eleanor Bob Cy; score Eleanor 1 Bob 3 Cy 1 Eleanor 0 Bob 2 Cy 4", "turn 7"},
		{"end; new fundex Eleanor Bob Cy; score ante", "Eleanor has dealt."},
		{"game void; new sorter Ann Bob Cy Dee Eve Flo; score Ann red Bob blue Ann wins", "Ann wins!"},
		{"new runner Ann Bob Cy Dee Eve Flo; score Cy 41", "Cy wins!"},
		{"new fundex Ann Bob Cy Dee; score " + deal, "Bob deals next."},
		{"new pad " + eight + " --dealer Margaret", "Margaret deals next."},
		// Two tables of few players have the largest letters in the shortest lanes.
		{"game void 7; game void 8; new Margaret Eleanor; score Margaret=135 Eleanor=-120; new runner Mohammed Dominic; score Mohammed 12", "Dominic"},
		{"game void 9; new fundex Wilhelm Rosemary Hannah; score ante", "Rosemary"},
		{"game void 10; new sorter Madeline Norman; score Madeline red", "Madeline"},
	} {
		if o := h.pipe(strings.ReplaceAll(step.commands, ";", "\n")); o.status != 0 {
			t.Fatalf("%s: %+v", step.commands, o)
		}
		b.shows(step.shows)
		b.fits()
	}
}

func TestEightTablesFitATelevision(t *testing.T) {
	b, h := newTab(t), newHome(t)
	h.run("league new club")
	h.run("result Ann=1 Bob=2 --league club")
	b.do(chromedp.Navigate(h.serve("--league", "club").first))
	for table := 1; table <= 8; table++ {
		h.run(fmt.Sprintf("new Ann%d Bob%[1]d Rosalie%[1]d Christopher%[1]d --league club", table))
		h.run(fmt.Sprintf("score Ann%d=135 Bob%[1]d=-20 Rosalie%[1]d=5 Christopher%[1]d=60 --league club", table))
		b.await(fmt.Sprintf(`[...document.querySelectorAll(".total")].filter(total => total.textContent === "135").length === %d`, table))
		if b.fits(); table <= 4 { // from across a room
			b.await(fmt.Sprintf(readable, ".who .label, .total", 36))
		}
	}
}
