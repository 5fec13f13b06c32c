package score

// A Game is a record and all that is derived from it. A method that returns an
// error leaves the game as it was.
type Game struct {
	Record
	Setup Setup
	// Kind is nil for a game played without us.
	Kind *Kind
	// Title is what the league lists the game under.
	Title   Name
	Players Roster
	Entries []Entry
	Sheet   Sheet
	// Finishes are the players in the order that they sit.
	Finishes []Finish

	catalog Catalog
	referee AnyReferee
	// founders is the number of players at the start.
	founders int
	// ended is set when the players finished the game, rather than the rules.
	ended bool
	// hands counts the hands completed, and leadUps the entries since.
	hands, leadUps int
}

// An Entry is one thing that happened in a game.
type Entry struct {
	// N is 3 for the entry that ends hand 3, and 3.1, 3.2 for those before it.
	N    string
	Text string
	Outcome
	move Move
}

// A Status is how far a game has got.
type Status string

// The statuses. Only finished games count in the league.
const (
	Open     Status = "open"
	Finished Status = "finished"
	Void     Status = "void"
	// Hidden is a game whose start was undone.
	Hidden Status = "hidden"
)

// Status says how far the game has got.
func (g *Game) Status() Status {
	switch {
	case g.Head == 0:
		return Hidden
	case g.Setup.Void:
		return Void
	case g.Over():
		return Finished
	}
	return Open
}

// Over reports whether play has stopped, whether or not the game counts.
func (g *Game) Over() bool { return g.ended || g.Sheet.Over }

// FullTitle is the game's name in a heading.
func (g *Game) FullTitle() string {
	if kind, ours := g.catalog.Find(g.Title); ours {
		return kind.Title
	}
	return string(g.Title)
}

// Opening says how to set the table up, and gives an entry that could be the first.
func (g *Game) Opening() (steps []string, example string) { return g.referee.Opening(g.Players) }
