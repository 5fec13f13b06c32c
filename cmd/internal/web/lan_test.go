package web

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

func TestLikeliestAddresses(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	mac := net.HardwareAddr{2, 0, 0, 0, 0, 1}
	interfaces := []net.Interface{
		{Name: "eth0", Flags: up, HardwareAddr: mac},
		{Name: "wlan0", Flags: up, HardwareAddr: mac},
		{Name: "virbr0", Flags: up, HardwareAddr: mac},
		{Name: "unplugged", Flags: net.FlagUp, HardwareAddr: mac},
		{Name: "tun0", Flags: up | net.FlagPointToPoint},
		{Name: "tap0", Flags: up, HardwareAddr: mac},
		{Name: "Office", Flags: up},
	}
	named := func(name string) net.Interface {
		index := slices.IndexFunc(interfaces, func(i net.Interface) bool { return i.Name == name })
		interfaces[index].Index = index
		return interfaces[index]
	}
	for _, c := range []struct{ links, defaults, want string }{
		{"eth0=127.0.0.1 eth0=::1 eth0=fe80::1 eth0=169.254.3.4 unplugged=10.0.0.7", "eth0", "[]"},
		{"eth0=127.0.0.1 eth0=fd00::5", "", "[fd00::5]"},
		{"eth0=203.0.113.9 eth0=172.17.0.1 eth0=2001:db8::1 eth0=10.0.0.7 eth0=192.168.1.5", "", "[192.168.1.5 10.0.0.7 172.17.0.1 203.0.113.9]"},
		{"virbr0=192.168.122.1 wlan0=172.20.10.2 eth0=10.0.0.7", "wlan0", "[172.20.10.2 192.168.122.1 10.0.0.7]"},
		{"wlan0=192.168.1.5 eth0=10.0.0.7", "eth0 wlan0", "[10.0.0.7 192.168.1.5]"},
		{"eth0=169.254.3.4 wlan0=10.0.0.7", "eth0", "[10.0.0.7]"},
		{"tun0=10.8.0.2 virbr0=192.168.122.1 wlan0=10.0.0.7", "tun0 wlan0", "[10.0.0.7 192.168.122.1]"},
		{"tap0=192.168.9.2 Office=192.168.8.2 wlan0=10.0.0.7", "tap0 Office", "[10.0.0.7 192.168.9.2 192.168.8.2]"},
	} {
		var links []link
		for word := range strings.FieldsSeq(c.links) {
			name, address, _ := strings.Cut(word, "=")
			links = append(links, link{netip.MustParseAddr(address), named(name)})
		}
		var defaults []int
		for name := range strings.FieldsSeq(c.defaults) {
			defaults = append(defaults, named(name).Index)
		}
		if got := fmt.Sprint(likeliest(links, defaults)); got != c.want {
			t.Errorf("%s, by way of %q: got %s, want %s", c.links, c.defaults, got, c.want)
		}
	}
}
