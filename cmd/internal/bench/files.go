//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
)

// firstRelease is the commit whose files are of version 1.
const firstRelease = "56d5c8e"

// files times the first import of each format into an empty database, and the
// migration of a database that the first release has made.
func files() {
	heading("File", "1,000 games", "Memory", "100,000 games", "Memory")
	old := buildFirstRelease()
	names := []string{"`import` of CSV", "`import` of CSV, with `--columns`", "`import` of xlsx", "`import` of JSON", "The migration"}
	var columns [][]sample
	for _, games := range []int{1000, large} {
		csv := sheet(games)
		arguments(league(games)).job("export all.xlsx --force", "export all.json --force")()
		fresh := func(line string) func() sample {
			return func() sample { return arguments(league(0))(line) }
		}
		columns = append(columns, race(3, fresh("import "+csv), fresh("import "+csv+" --columns "+statedColumns), fresh("import all.xlsx"), fresh("import all.json"),
			func() sample {
				db := league(0)
				process(old, "import", csv, "--db", db)
				return arguments(db)("standings")
			}))
	}
	for i, name := range names {
		row(name, columns[0][i].String(), megabytes(columns[0][i]), columns[1][i].String(), megabytes(columns[1][i]))
	}
}

// buildFirstRelease builds that program from the checkout's history, and returns its path.
func buildFirstRelease() string {
	dir := must(filepath.Abs("first"))
	check(os.Mkdir(dir, 0o700))
	tool(checkout.dir, "git", "archive", "--output", filepath.Join(dir, "source.tar"), firstRelease)
	tool(dir, "tar", "xf", "source.tar")
	tool(dir, "go", "build", "-o", "colorama", "./cmd/colorama")
	return filepath.Join(dir, "colorama")
}

// checkout is where the benchmark was started, and the environment that its tools need.
var checkout struct {
	dir string
	env []string
}

// tool runs a program other than ours, and shows what it prints.
func tool(dir, name string, args ...string) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, checkout.env, os.Stdout, os.Stderr
	check(cmd.Run())
}

// benchmark runs one of the Go benchmarks.
func benchmark(pkg, name, times string) {
	tool(checkout.dir, "go", "test", pkg, "-run", "^$", "-bench", name, "-benchtime", times)
}
