package web

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// RoomAddresses lists the addresses at which other devices may reach this
// computer, the likeliest first. It reads the interfaces and the routing table,
// and sends nothing.
func RoomAddresses() []string {
	var all []link
	interfaces, _ := net.Interfaces() // what cannot be listed cannot be offered
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, link{prefix.Addr(), i})
			}
		}
	}
	return likeliest(all, defaultRoutes())
}

// A link is one of this computer's addresses, and the interface that has it.
type link struct {
	netip.Addr
	on net.Interface
}

// open reports whether a link is up, on a network that other devices can join.
func (l link) open() bool {
	return l.IsGlobalUnicast() && l.on.Flags&(net.FlagRunning|net.FlagPointToPoint) == net.FlagRunning
}

// tunnel reports whether an open link looks like a VPN's all the same. One that
// passes for Ethernet is given away only by its name.
func (l link) tunnel() bool {
	named, _ := regexp.MatchString(`(?i)^(u?tun|tap|wg|zt)|vpn|zerotier`, l.on.Name)
	return named || len(l.on.HardwareAddr) == 0
}

// likeliest puts first the addresses of the default routes, whose interfaces
// come best first, then the ranges that home routers hand out, and tunnels
// last. IPv6 serves only when there is no other.
func likeliest(all []link, defaults []int) (addresses []string) {
	all = slices.DeleteFunc(all, func(l link) bool { return !l.open() })
	if slices.ContainsFunc(all, link.Is4) {
		all = slices.DeleteFunc(all, link.Is6)
	}
	homely := []byte{172, 10, 192} // the private ones in 172 are more often a container's
	odds := func(l link) int {
		switch route := slices.Index(defaults, l.on.Index); {
		case l.tunnel():
			return -2
		case route >= 0:
			return len(homely) + len(defaults) - route
		case l.IsPrivate():
			return slices.Index(homely, l.AsSlice()[0])
		}
		return -1
	}
	slices.SortStableFunc(all, func(a, b link) int { return cmp.Compare(odds(b), odds(a)) })
	for _, l := range all {
		addresses = append(addresses, l.String())
	}
	return addresses
}
