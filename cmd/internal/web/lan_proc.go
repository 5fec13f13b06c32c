//go:build !darwin && !windows

package web

import (
	"cmp"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
)

// defaultRoutes are the indexes of the interfaces that lead everywhere, the best first.
func defaultRoutes() (indexes []int) {
	routes, _ := os.ReadFile("/proc/net/route") // a system without it has no default to offer
	for _, name := range defaultsIn(string(routes)) {
		if i, err := net.InterfaceByName(name); err == nil {
			indexes = append(indexes, i.Index)
		}
	}
	return indexes
}

// defaultsIn names the interfaces of the default routes in Linux's routing table, the cheapest first.
func defaultsIn(routes string) (names []string) {
	const interfaceColumn, metricColumn, maskColumn = 0, 6, 7
	metrics := map[string]int{}
	for line := range strings.Lines(routes) {
		route := strings.Fields(line)
		if len(route) > maskColumn && route[maskColumn] == "00000000" && !slices.Contains(names, route[interfaceColumn]) {
			names = append(names, route[interfaceColumn])
			metrics[route[interfaceColumn]], _ = strconv.Atoi(route[metricColumn])
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(metrics[a], metrics[b]) })
	return names
}
