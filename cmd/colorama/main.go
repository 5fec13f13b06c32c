// Colorama keeps the score of games played with real cards.
package main

import (
	"os"

	"github.com/colorama/colorama/cmd"
)

func main() { os.Exit(cmd.Main(os.Args[1:])) }
