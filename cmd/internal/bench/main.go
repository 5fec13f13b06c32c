//go:build linux

// Bench times the real binary beside its peers, and prints tables of the times.
// It needs the sqlite3 shell and glpsol, and is run from the top of a clone.
//
//	go run ./cmd/internal/bench [goals|hints|seating|screens|routes|files|commands]...
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	for _, peer := range []string{"sqlite3", "glpsol"} {
		if _, err := exec.LookPath(peer); err != nil {
			log.Fatalf("%v; on Debian, install sqlite3 and glpk-utils", err)
		}
	}
	dir := must(os.MkdirTemp("", "colorama-bench"))
	defer func() { check(os.RemoveAll(dir)) }()
	checkout.dir, checkout.env = must(os.Getwd()), append(os.Environ(), "CGO_ENABLED=0")
	tool(checkout.dir, "go", "build", "-o", dir, "./cmd/colorama")
	check(os.Chdir(dir))
	// The user's own settings must not reach the program, nor the shell.
	path := os.Getenv("PATH")
	os.Clearenv()
	check(errors.Join(os.Setenv("PATH", path), os.Setenv("HOME", dir)))

	for _, part := range []struct {
		name string
		run  func()
	}{
		{"goals", goals}, {"hints", hints}, {"seating", seating}, {"screens", screens},
		{"routes", routes}, {"files", files}, {"commands", commands},
	} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], part.name) {
			part.run()
			fmt.Println()
		}
	}
}

// A benchmark that cannot run has no figure to give, so every failure ends it.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// heading and row print a Markdown table.
func heading(cells ...string) {
	row(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
