package page

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// RoomAddresses lists the addresses at which other devices may reach this
// computer, the likeliest first. It only reads the interfaces, and sends nothing.
func RoomAddresses() []netip.Addr {
	var all []netip.Addr
	interfaces, _ := net.Interfaces() // what cannot be listed cannot be offered
	for _, i := range interfaces {
		// A point-to-point link is a tunnel, which does not lead to the room.
		if i.Flags&(net.FlagRunning|net.FlagPointToPoint) != net.FlagRunning {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, prefix.Addr())
			}
		}
	}
	return likeliest(all)
}

// likeliest puts first the ranges that home routers hand out: the private ones
// in 172 are more often a container's. IPv6 serves only when there is no other.
func likeliest(all []netip.Addr) []netip.Addr {
	all = slices.DeleteFunc(all, func(a netip.Addr) bool { return !a.IsGlobalUnicast() })
	if slices.ContainsFunc(all, netip.Addr.Is4) {
		all = slices.DeleteFunc(all, netip.Addr.Is6)
	}
	homely := func(a netip.Addr) int {
		if !a.IsPrivate() {
			return -1
		}
		return slices.Index([]byte{172, 10, 192}, a.AsSlice()[0])
	}
	slices.SortStableFunc(all, func(a, b netip.Addr) int { return cmp.Compare(homely(b), homely(a)) })
	return all
}
