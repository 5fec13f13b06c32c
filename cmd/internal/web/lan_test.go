package web

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
)

// A star marks the default route.
func TestLikeliestAddresses(t *testing.T) {
	for have, want := range map[string]string{
		"127.0.0.1 ::1 fe80::1 169.254.3.4":                       "[]",
		"127.0.0.1 fd00::5":                                       "[fd00::5]",
		"203.0.113.9 172.17.0.1 2001:db8::1 10.0.0.7 192.168.1.5": "[192.168.1.5 10.0.0.7 172.17.0.1 203.0.113.9]",
		"192.168.122.1 172.20.10.2* 10.0.0.7":                     "[172.20.10.2 192.168.122.1 10.0.0.7]",
		"169.254.3.4* 10.0.0.7":                                   "[10.0.0.7]",
	} {
		var addresses []link
		for address := range strings.FieldsSeq(have) {
			address, usual := strings.CutSuffix(address, "*")
			addresses = append(addresses, link{netip.MustParseAddr(address), usual})
		}
		if got := fmt.Sprint(likeliest(addresses)); got != want {
			t.Errorf("%s: got %s, want %s", have, got, want)
		}
	}
}
