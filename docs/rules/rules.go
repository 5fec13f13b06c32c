// Package rules holds the manual's rule pages, so that the program can print
// the very same words.
package rules

import (
	"embed"
	"strings"
)

//go:embed *.md
var pages embed.FS

// Guide returns the page of the game with a name such as "sorter", as plain
// text that fits one screen.
func Guide(game string) (text string, ok bool) {
	page, err := pages.ReadFile(game + ".md")
	if err != nil {
		return "", false
	}
	// The pages use a title, bold, code and console blocks, and no other Markdown.
	return strings.NewReplacer(
		"```console\n", "", "```\n", "", "$ ", "  ", "**", "", "`", "",
	).Replace(strings.TrimPrefix(strings.ReplaceAll(string(page), "\r", ""), "# ")), true
}
