package db

import (
	"fmt"
	"os"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// The files in testdata were written by the version that they are named for, and
// every later one must read them. They are never written again: a new format
// adds its own.
func TestFilesOfTheFirstVersion(t *testing.T) {
	for name, open := range map[string]func(*club, []byte){
		"v1.db":   func(c *club, data []byte) { c.must(os.WriteFile(c.path, data, 0o600)) },
		"v1.json": func(c *club, data []byte) { c.wantImport("v1.json", string(data), "46 added") },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			open(c, c.fixture(name))
			c.wantSound()
			wantFirstVersion(c)

			// Its games are still known for what they are, and can go on.
			c.wantImport("v1.json", string(c.fixture("v1.json")), "46 present")
			c.wantImport("undated.csv", "Ann,Cy\n7,9\n", "1 present")
			c.wantImport("old.csv", "date,game,player,score,place\n2026-05-01,Hearts,Zoë,,1\n2026-05-01,Hearts,Ann,20.5,2\n", "1 present")
			c.do(11, add("Cy 38"))
			want(t, "played on", c.sheet(11), "runner finished | Cyril 3 Dee 5 | Cyril 38 | Cyril 41, Dee 5")
			c.wantSound()
		})
	}
}

func (c *club) fixture(name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	c.must(err)
	return data
}

func wantFirstVersion(c *club) {
	t := c.t
	want(t, "leagues", c.leagues(), "Club home")
	want(t, "players", c.roll(), "Ann Bob[Robert] Cyril[Cy] Dee Eve* Gus Hal Zoë")
	want(t, "home", c.standings(), "Ann 7 2 4.5 975.2; Bob 4 3 4 1030.4; Cyril 3 2 2.5 1002.1; Zoë 1 1 1 1016; Dee 1 0 1 999")
	want(t, "Club", c.table(Filter{League: c.league("club").ID}), "Gus 36 30 24 1066.1; Hal 36 18 12 933.9; Dee 1 1 1 1016; Bob 1 0 0 984")
	face, err := read(c, (*Tx).Deck).Read("green/white")
	c.must(err)
	want(t, "green/white", face.Card, 3)
	want(t, "changes, one of them undone", len(read(c, func(tx *Tx) (*score.Game, error) { return tx.Game(3) }).Log), 9)
	for id, sheet := range map[score.GameID]string{
		1: "Hearts finished | Zoë Ann=20.5 | Zoë, Ann 20.5",
		2: "colorama finished | Ann=7 Cyril=9 | Ann 7, Cyril 9",
		3: "colorama finished | Ann 8+9 3-4-5 1+16 out Bob 7+10 left 5 Cyril left 6 | Ann laid 4 left 3 Bob 1+16 9-9-9 left 4 Cyril 6-7-2 left 4" +
			" | Dee joins at 40 | Ann=15 Bob=10 Cyril skips Dee=-5 | Cyril leaves | Ann=170 Bob=10 Dee=0 | Ann 225, Bob 10, Cyril -20, Dee 35",
		4: "fundex finished | Bob buys 2y Cyril pass 2 Bob QH KH Cyril 7S-8S-9S Ann pass Bob out Ann left 4 Cyril left 2" +
			" | Ann gives kitty 1r kitty gives Ann 1r | Bob swaps all pass Ann KQ | Ann left 1 Bob left 3 Cyril left 5" +
			" | Ann has 5y3r2b Bob=31 Cyril has 9y | Ann 99, Bob 154, Cyril 79",
		5:  "sorter finished | Ann red Bob blue Ann rainbow red | Bob steals red Bob blue Ann pass | Bob wins | Ann 0, Bob 0",
		6:  "Whist finished | Ann=3 Bob=4 | Ann=12 Bob=-20 | Ann 15, Bob -16",
		7:  "colorama void | Ann=5 Bob=9 | Ann 5, Bob 9",
		8:  "colorama finished | Ann=200 Cyril=200 Eve=90 | Ann 200, Cyril 200, Eve 90",
		10: "fundex finished | Dee Bob | Dee, Bob",
		11: "runner open | Cyril 3 Dee 5 | Cyril 3, Dee 5",
	} {
		want(t, fmt.Sprint("game ", id), c.sheet(id), sheet)
	}
}

func TestFilesOfTheSecondVersion(t *testing.T) {
	for name, open := range map[string]func(*club, []byte){
		"v2.db":   func(c *club, data []byte) { c.must(os.WriteFile(c.path, data, 0o600)) },
		"v2.json": func(c *club, data []byte) { c.wantImport("v2.json", string(data), "44 added") },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			open(c, c.fixture(name))
			c.wantSound()
			want(t, "players", c.roll(), "Ann Bob Cyril[Cy] Dee[Anne] Eve* Gus Hal Ivy")
			// Club has its own points, attendance, an adjustment and a guest.
			want(t, "standings", c.rows("SELECT concat_ws(' ', league, rank, player, played, won, points, rating) FROM standings ORDER BY league, rank, player"),
				"Club 1 Bob 1 0 4.0 1000.0; Club 1 Hal 1 0 4.0 1000.0; Club 3 Ann 1 1 3.0 1021.3; Club 4 Cyril 1 0 3.0 978.7; Club 4 Dee 1 0 3.0 978.7; "+
					"Old 1 Ann 36 30 17.5 1045.6; Old 2 Hal 36 18 16.5 954.4; "+
					"home 1 Ann 5 4 8.0 1062.8; home 2 Cyril 3 1 2.0 975.2; home 3 Bob 5 0 2.0 955.4; home 4 Dee 2 1 1.0 1000.7")
			// In turn: a head start and a resignation, sides, a joiner who played no deal, sets, and an amended result with a stated winner.
			want(t, "results", c.rows("SELECT concat_ws(' ', game, ifnull(side, player), score, place) FROM results WHERE game_id <= 5"),
				"colorama Ann 45 1; colorama Bob -5 2; colorama Cyril 20 3; "+
					"Whist Ann+Cyril 22 1; Whist Ann+Cyril 22 1; Whist Bob+Dee 43 2; Whist Bob+Dee 43 2; "+
					"fundex Ann 58 1; fundex Bob 49 2; fundex Cyril 41 3; sorter Ann 2 1; sorter Bob 0 2; "+
					"Hearts Ann 70 2; Hearts Gus 70 1; Hearts Bob 21.5 3")
			first := read(c, func(tx *Tx) (*score.Game, error) { return tx.Game(1) })
			want(t, "note and dealer", fmt.Sprintf("%s %d", first.Setup.Note, first.Setup.Dealer), "first night 1")
			seated := read(c, func(tx *Tx) (*score.Game, error) { return tx.Game(8) })
			want(t, "round and table", fmt.Sprint(seated.Setup.Round, seated.Setup.Table), "1 2")
			season := read(c, func(tx *Tx) (league.Season, error) {
				l, _ := tx.League("Club") // the standings have shown that it is there
				return tx.Season(l.ID)
			})
			want(t, "champions", len(season.Champions), 2)
			want(t, "titles", fmt.Sprint(read(c, (*Tx).TaughtTitles)), "[{Hearts low-wins false} {Whist low-wins true, target 40}]")
			c.wantImport("v2.json", string(c.fixture("v2.json")), "44 present")
		})
	}
}
