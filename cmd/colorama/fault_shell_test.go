//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"testing"
)

// Cobra's scripts evaluate the line, so a name must never reach it unescaped.
func TestShellsKeepNamesAsText(t *testing.T) {
	const bash = `source <(colorama completion bash)
		COMP_WORDS=(colorama stats "$0") COMP_CWORD=2 COMP_TYPE=9
		__start_colorama 2>/dev/null; printf '%s\n' "${COMPREPLY[@]}"`
	const fish = `colorama completion fish | source; complete --do-complete "colorama stats $argv"`
	for _, c := range []struct{ shell, script, typed, want string }{
		{"bash", bash, `\$`, `\$\(touch\ x\)1` + "\n" + `\$\(touch\ x\)2` + "\n"},
		{"bash", bash, `o`, `O\'Brien` + "\n"},
		{"bash", bash, `Mary\ `, `Mary\ Ann` + "\n"},
		{"fish", fish, `\$\(touch\ x\)1 \$`, "$(touch x)2\n"},
		{"fish", fish, `O\'Brien Mary\ `, "Mary Ann\n"},
	} {
		t.Run(c.shell+" "+c.typed, func(t *testing.T) {
			if _, err := exec.LookPath(c.shell); err != nil {
				t.Skip(err)
			}
			h := newHome(t)
			h.pipe(`result "$(touch x)1=1" "$(touch x)2=2" O'Brien=3 "Mary Ann=4"`)
			cmd := exec.Command(c.shell, "-c", c.script, c.typed)
			cmd.Dir, cmd.Env = h.dir, environment(h.dir)
			if o := h.finish(cmd); o.stdout != c.want {
				t.Errorf("offered %q, want %q\n%s", o.stdout, c.want, o.stderr)
			}
			if ran, _ := filepath.Glob(filepath.Join(h.dir, "x*")); ran != nil {
				t.Errorf("a name was run, and made %s", ran)
			}
		})
	}
}
