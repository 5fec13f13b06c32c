package league

import "github.com/colorama/colorama/score"

// formLength is the number of recent games that make up a player's form.
const formLength = 10

// A Career is one player's statistics, gathered beside a table's fold.
type Career struct {
	Player score.PlayerID
	// Form is the places in the latest games, oldest first.
	Form          []score.Place
	LongestStreak int
	PeakRating    Rating
	Titles        map[TitleID]*TitleRecord
	Tallies       []score.Tally
	Rivals        map[score.PlayerID]*Rivalry

	streak int
}

// A TitleRecord is a player's record in one game.
type TitleRecord struct {
	Played, Won int
	// Scored counts the games that make up Sum: a blank score is no score.
	Scored       int
	Sum          score.Total
	Games, Hands Extremes
}

// Extremes are the lowest and the highest of some scores. Which is the best is
// for the title to say, and not for any one game of it.
type Extremes struct{ low, high score.Maybe[Feat] }

// Best is the best score, if there is any.
func (e Extremes) Best(lowWins bool) score.Maybe[Feat] {
	if lowWins {
		return e.low
	}
	return e.high
}

func (e *Extremes) add(total score.Total, g *Game) {
	feat := score.Some(Feat{total, g.ID, g.Date})
	if !e.low.Known || total < e.low.Value.Score {
		e.low = feat
	}
	if !e.high.Known || total > e.high.Value.Score {
		e.high = feat
	}
}

// A Feat is a best score and the game that it came in.
type Feat struct {
	Score score.Total  `json:"score"`
	Game  score.GameID `json:"id"`
	Date  score.Date   `json:"date"`
}

// A Rivalry counts the games in which a player was placed above, level with
// and below one opponent.
type Rivalry struct {
	Won  int `json:"won"`
	Tied int `json:"tied"`
	Lost int `json:"lost"`
}

// Games is the number of games that the two have shared.
func (r Rivalry) Games() int { return r.Won + r.Tied + r.Lost }

// NewCareer starts a career.
func NewCareer(player score.PlayerID) *Career {
	return &Career{
		Player: player, PeakRating: FirstRating,
		Titles: map[TitleID]*TitleRecord{}, Rivals: map[score.PlayerID]*Rivalry{},
	}
}

// Add notes a game that the table has just folded in.
func (c *Career) Add(g *Game, table *Table) {
	seat := g.Seat(c.Player)
	if seat == nil || seat.Place == 0 {
		return
	}
	line := table.Line(c.Player)
	c.streak, c.LongestStreak, c.PeakRating = line.Streak, max(c.LongestStreak, line.Streak), max(c.PeakRating, line.Rating)
	c.Form = append(c.Form[max(len(c.Form)+1-formLength, 0):], seat.Place)
	item(c.Titles, g.Title).add(g, seat)
	for _, tally := range seat.Tallies {
		c.Tallies = tally.AddTo(c.Tallies)
	}
	for _, other := range g.Seats {
		if other.Place != 0 && other.Side != seat.Side {
			item(c.Rivals, other.Player).add(seat.Place, other.Place)
		}
	}
}

func (r *TitleRecord) add(g *Game, seat *Seat) {
	r.Played++
	if seat.Place == 1 {
		r.Won++
	}
	if seat.Total.Known {
		r.Scored++
		r.Sum += seat.Total.Value
		r.Games.add(seat.Total.Value, g)
	}
	if seat.BestHand.Known {
		r.Hands.add(score.Total(seat.BestHand.Value), g)
	}
}

func (r *Rivalry) add(mine, theirs score.Place) {
	switch {
	case mine < theirs:
		r.Won++
	case mine == theirs:
		r.Tied++
	default:
		r.Lost++
	}
}

// item returns m[key], which it makes if need be.
func item[K comparable, V any](m map[K]*V, key K) *V {
	value := m[key]
	if value == nil {
		value = new(V)
		m[key] = value
	}
	return value
}
