package db

import (
	"fmt"
	"os"
	"testing"
)

func TestATitleTypedAsLowWinsStaysSoThroughTheMigration(t *testing.T) {
	c := newClub(t)
	c.must(os.WriteFile(c.path, c.fixture("v1.db"), 0o600))
	want(t, "titles", fmt.Sprint(read(c, (*Tx).TaughtTitles)), "[{Whist low-wins true}]")
}
