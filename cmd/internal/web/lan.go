package web

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// A link is one of this computer's addresses on a network.
type link struct {
	netip.Addr
	// usual marks the interface of the default route.
	usual bool
}

// RoomAddresses lists the addresses at which other devices may reach this
// computer, the likeliest first. It reads the interfaces and the routing table,
// and sends nothing.
func RoomAddresses() []string {
	var all []link
	usual := defaultInterface()
	interfaces, _ := net.Interfaces() // what cannot be listed cannot be offered
	for _, i := range interfaces {
		// A point-to-point link is a tunnel, which does not lead to the room.
		if i.Flags&(net.FlagRunning|net.FlagPointToPoint) != net.FlagRunning {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				// A tunnel that is not marked as one still has no hardware address.
				all = append(all, link{prefix.Addr(), i.Index == usual && len(i.HardwareAddr) > 0})
			}
		}
	}
	return likeliest(all)
}

// likeliest puts first the default route's address, and then the ranges that
// home routers hand out: the private ones in 172 are more often a container's.
// IPv6 serves only when there is no other.
func likeliest(all []link) (addresses []string) {
	all = slices.DeleteFunc(all, func(l link) bool { return !l.IsGlobalUnicast() })
	if slices.ContainsFunc(all, link.Is4) {
		all = slices.DeleteFunc(all, link.Is6)
	}
	homely := []byte{172, 10, 192}
	odds := func(l link) int {
		switch {
		case l.usual:
			return len(homely)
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
