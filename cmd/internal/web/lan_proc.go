//go:build !darwin && !windows

package web

import (
	"math"
	"net"
	"os"
	"strconv"
	"strings"
)

// defaultInterface is the index of the default route's interface, or 0.
func defaultInterface() int {
	routes, _ := os.ReadFile("/proc/net/route") // a system without it has no default to offer
	if i, err := net.InterfaceByName(defaultIn(string(routes))); err == nil {
		return i.Index
	}
	return 0
}

// defaultIn names the interface of the cheapest route to everywhere in Linux's routing table.
func defaultIn(routes string) (name string) {
	const interfaceColumn, metricColumn, maskColumn = 0, 6, 7
	least := math.MaxInt
	for line := range strings.Lines(routes) {
		if route := strings.Fields(line); len(route) > maskColumn && route[maskColumn] == "00000000" {
			if metric, err := strconv.Atoi(route[metricColumn]); err == nil && metric < least {
				name, least = route[interfaceColumn], metric
			}
		}
	}
	return name
}
