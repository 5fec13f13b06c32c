package main

import (
	"slices"
	"strings"
	"testing"
)

func TestAScriptMayEndItsLinesInAnyWay(t *testing.T) {
	t.Parallel()
	entries := []string{"Ann=5 Bob=10", "Ann=15 Bob=20"}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		h := newHome(t)
		script := "\ufeff# Friday" + end + "new Ann Bob" + end + strings.Join(entries, end)
		if o := h.pipe(script, "--json"); o.status != 0 || strings.Count(o.stdout, "\n") != 3 {
			t.Errorf("with %q: %+v", end, o)
		}
		if got := h.entries(); !slices.Equal(got, entries) {
			t.Errorf("with %q the entries are %q", end, got)
		}
	}
}
