package main

import (
	"os/exec"
	"strings"
	"testing"
)

// The views must ask nothing of SQLite that an older shell lacks.
func TestTheShellReadsTheLeague(t *testing.T) {
	shell, err := exec.LookPath("sqlite3")
	if err != nil {
		t.Skip(err)
	}
	h := newHome(t)
	h.run("result Cy+Ann=10 Bob=6.5 --date 2026-03-01")
	o := h.finish(exec.Command(shell, "-header", "-nullvalue", "null", h.db(), "SELECT * FROM results; SELECT * FROM standings WHERE rank = 3"))
	const want = `game_id|league|date|game|player|side|score|place
1|home|2026-03-01|colorama|Cy|Cy+Ann|10|1
1|home|2026-03-01|colorama|Ann|Cy+Ann|10|1
1|home|2026-03-01|colorama|Bob|null|6.5|2
league|rank|player|played|won|points|rating
home|3|Bob|1|0|0.0|978.7
`
	if o.stdout != want {
		t.Errorf("got\n%s%swant\n%s", o.stdout, o.stderr, want)
	}

	_, queries, _ := strings.Cut(readPage(t, "../../docs/data.md"), "```sql\n")
	queries, _, _ = strings.Cut(queries, "```")
	manual := exec.Command(shell, "-readonly", h.db())
	manual.Stdin = strings.NewReader(queries)
	const answers = `1|2026-03-01|colorama|Cy+Ann
2026|colorama|Ann|1|10.0
2026|colorama|Bob|0|6.5
2026|colorama|Cy|1|10.0
Bob|1|1
home|Ann|1.0
home|Cy|1.0
`
	if o := h.finish(manual); o.stdout != answers {
		t.Errorf("the manual's queries gave\n%s%swant\n%s", o.stdout, o.stderr, answers)
	}
}
