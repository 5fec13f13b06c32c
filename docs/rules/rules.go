// Package rules holds the manual's rule pages, so that the program can print
// the very same words.
package rules

import (
	"embed"
	"strings"
)

//go:embed *.md
var pages embed.FS

// Markdown returns the page of the game with a name such as "sorter". The pages
// use a title, bold, bullets, code and console blocks, and no other Markdown.
func Markdown(game string) (page string, ok bool) {
	data, err := pages.ReadFile(game + ".md")
	return strings.ReplaceAll(string(data), "\r", ""), err == nil
}

// Guide returns a game's page as plain text that fits one screen.
func Guide(game string) (text string, ok bool) {
	page, ok := Markdown(game)
	return strings.NewReplacer(
		"```console\n", "", "```\n", "", "$ ", "  ", "**", "", "`", "",
	).Replace(strings.TrimPrefix(page, "# ")), ok
}
