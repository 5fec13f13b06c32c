package web

import (
	"syscall"

	"golang.org/x/net/route"
)

// defaultRoutes are the indexes of the interfaces that lead everywhere, the best first.
func defaultRoutes() []int {
	var chosen, scoped []int
	// A table that cannot be read has no default to offer.
	table, _ := route.FetchRIB(syscall.AF_INET, route.RIBTypeRoute, 0)
	messages, _ := route.ParseRIB(route.RIBTypeRoute, table)
	for _, message := range messages {
		m, ok := message.(*route.RouteMessage)
		if !ok || len(m.Addrs) <= syscall.RTAX_DST {
			continue
		}
		switch to, ok := m.Addrs[syscall.RTAX_DST].(*route.Inet4Addr); {
		case !ok || to.IP != [4]byte{}:
		case m.Flags&syscall.RTF_IFSCOPE == 0:
			chosen = append(chosen, m.Index)
		default: // it serves only its own interface
			scoped = append(scoped, m.Index)
		}
	}
	return append(chosen, scoped...)
}
