//go:build unix

package main

import (
	"os/exec"
	"strings"
	"testing"
)

// A completed name must reach the program as it is spelt, whatever the shell makes of its signs.
func TestShellsCompleteAwkwardNames(t *testing.T) {
	t.Parallel()
	for shell, command := range map[string][]string{
		"bash": {"-c", `source <(colorama completion bash)
			COMP_WORDS=(colorama stats "$START") COMP_CWORD=2 COMP_TYPE=9
			__start_colorama 2>/dev/null
			eval "colorama stats ${COMPREPLY[0]}"`},
		"pwsh": {"-NoProfile", "-Command", `colorama completion powershell | Out-String | Invoke-Expression
			$line = "colorama stats $env:START"
			$word = (TabExpansion2 $line $line.Length).CompletionMatches[0].CompletionText
			Invoke-Expression "colorama stats $word"`},
	} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(shell, "is not installed")
			}
			h := newHome(t)
			players := []string{"O’Brien", "D'Arcy", "Mary “Jo” $Lee"}
			if o := h.try(append([]string{"result", "sorter"}, players...)...); o.status != 0 {
				t.Fatal(o.stderr)
			}
			for _, player := range players {
				cmd := exec.Command(shell, command...)
				cmd.Dir, cmd.Env = h.dir, append(environment(h.dir), "LANG=C.UTF-8", "START="+player[:1])
				if o := h.finish(cmd); !strings.HasPrefix(o.stdout, player) {
					t.Errorf("%s came out as %+v", player, o)
				}
			}
		})
	}
}
