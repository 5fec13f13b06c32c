package main

import (
	"net/netip"
	"os"
	"strings"
	"testing"
)

// The addresses printed depend on this computer's networks, so requests go only to the loopback.
func TestLANPrintsEachAddressWithItsCode(t *testing.T) {
	h := newHome(t)
	h.run("new Ann Bob")
	a := h.scoring("--lan")
	watch, score := parseAddress(t, a.URL), parseAddress(t, a.ScoreURL)
	host, err := netip.ParseAddr(watch.Hostname())
	if err != nil || score.Host != watch.Host || !host.IsGlobalUnicast() && !host.IsLoopback() {
		t.Fatalf("the addresses are %s and %s", watch, score)
	}
	if host.IsLoopback() != strings.Contains(a.first, "on no network") {
		t.Errorf("the note should come just when there is no network: %s", a.first)
	}
	root := "http://127.0.0.1:" + watch.Port()
	a.want(200, "GET", root+watch.Path, "")
	a.want(200, "GET", root+score.Path+"api/games", "")
	a.stop(t, os.Interrupt)

	s := h.serve("--lan", "--score", "--port", watch.Port())
	watching, scoring, found := strings.Cut(s.stop(t, os.Interrupt), "\n"+a.ScoreURL+"\n")
	if s.first != a.URL || !found || strings.Contains(watching, score.Path) {
		t.Fatalf("want %s and then %s, in:\n%s\n%s%s", a.URL, a.ScoreURL, s.first, watching, scoring)
	}
	for _, text := range []string{watching, scoring} {
		const corner = "█ ▄▄▄▄▄ █"
		if strings.Contains(text, corner) == host.IsLoopback() {
			t.Errorf("at %s, where a code is for an address that phones can reach:\n%s", host, text)
		}
	}
}
