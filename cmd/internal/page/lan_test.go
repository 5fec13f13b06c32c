package page

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
)

func TestLikeliestAddresses(t *testing.T) {
	for have, want := range map[string]string{
		"127.0.0.1 ::1 fe80::1 169.254.3.4":                       "[]",
		"127.0.0.1 fd00::5":                                       "[fd00::5]",
		"203.0.113.9 172.17.0.1 2001:db8::1 10.0.0.7 192.168.1.5": "[192.168.1.5 10.0.0.7 172.17.0.1 203.0.113.9]",
	} {
		var addresses []netip.Addr
		for address := range strings.FieldsSeq(have) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		if got := fmt.Sprint(likeliest(addresses)); got != want {
			t.Errorf("%s: got %s, want %s", have, got, want)
		}
	}
}
