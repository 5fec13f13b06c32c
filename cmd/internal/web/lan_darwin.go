package web

import (
	"syscall"

	"golang.org/x/net/route"
)

// defaultInterface is the index of the default route's interface, or 0.
func defaultInterface() int {
	// A table that cannot be read has no default to offer.
	table, _ := route.FetchRIB(syscall.AF_INET, route.RIBTypeRoute, 0)
	messages, _ := route.ParseRIB(route.RIBTypeRoute, table)
	for _, message := range messages {
		// A route that is scoped to its interface is not the system's choice.
		if m, ok := message.(*route.RouteMessage); ok && m.Flags&syscall.RTF_IFSCOPE == 0 && len(m.Addrs) > syscall.RTAX_DST {
			if to, ok := m.Addrs[syscall.RTAX_DST].(*route.Inet4Addr); ok && to.IP == [4]byte{} {
				return m.Index
			}
		}
	}
	return 0
}
