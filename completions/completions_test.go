// Package completions holds the scripts that "colorama completion" prints, for
// packages to install. To remake them: go generate ./completions
package completions

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"github.com/colorama/colorama/cmd"
)

//go:generate go test -run TestScriptsAreCurrent -update

var update = flag.Bool("update", false, "write the scripts again")

func TestScriptsAreCurrent(t *testing.T) {
	// Each file has the name that its shell looks for.
	for shell, file := range map[string]string{
		"bash": "colorama.bash", "zsh": "_colorama", "fish": "colorama.fish", "powershell": "colorama.ps1",
	} {
		t.Run(shell, func(t *testing.T) {
			var script bytes.Buffer
			root := cmd.NewRoot()
			root.SetOut(&script)
			root.SetArgs([]string{"completion", shell})
			if err := root.Execute(); err != nil {
				t.Fatal(err)
			}
			if *update {
				if err := os.WriteFile(file, script.Bytes(), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if kept, err := os.ReadFile(file); err != nil || !bytes.Equal(kept, script.Bytes()) {
				t.Errorf("%s is out of date (%v): run go generate ./completions", file, err)
			}
		})
	}
}
