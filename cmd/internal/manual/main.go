// Manual writes a compressed man page for every command, for the packages.
// It is a program of its own so that colorama does not carry a Markdown renderer.
//
//	go run ./cmd/internal/manual FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"github.com/colorama/colorama/cmd"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: manual FOLDER")
	}
	if err := os.MkdirAll(os.Args[1], 0o755); err != nil {
		log.Fatal(err)
	}
	if err := write(cmd.NewRoot(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// write makes the pages of a command and of those under it.
func write(command *cobra.Command, folder string) error {
	for _, child := range command.Commands() {
		if !child.IsAvailableCommand() {
			continue
		}
		if err := write(child, folder); err != nil {
			return err
		}
	}
	command.DisableAutoGenTag = true
	var page bytes.Buffer
	packer := gzip.NewWriter(&page)
	header := doc.GenManHeader{Source: "colorama", Manual: "Colorama Manual"}
	if err := errors.Join(doc.GenMan(command, &header, packer), packer.Close()); err != nil {
		return err
	}
	name := strings.ReplaceAll(command.CommandPath(), " ", "-") + ".1.gz"
	return os.WriteFile(filepath.Join(folder, name), page.Bytes(), 0o644)
}
