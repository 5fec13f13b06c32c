package exchange

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/score"
)

// A geekPlay is a play in BoardGameGeek's XML.
type geekPlay struct {
	ID         scalar `xml:"id,attr"`
	Date       scalar `xml:"date,attr"`
	Incomplete scalar `xml:"incomplete,attr"`
	NoWinStats scalar `xml:"nowinstats,attr"`
	Item       struct {
		Name string `xml:"name,attr"`
	} `xml:"item"`
	Players []struct {
		Name     string `xml:"name,attr"`
		Username string `xml:"username,attr"`
		Score    string `xml:"score,attr"`
		Win      scalar `xml:"win,attr"`
	} `xml:"players>player"`
	number int
}

func readGeek(text []byte, opts Options) (File, error) {
	if err := mostlyEmpty(text, "<", len(`<player name=""/>`)); err != nil {
		return File{}, err
	}
	plays, err := geekPlays(text)
	if err != nil {
		return File{}, err
	}
	// The site lists the newest first, and only a play's id tells the order of one day's.
	slices.SortStableFunc(plays, func(a, b geekPlay) int { return cmp.Compare(a.ID.number(), b.ID.number()) })
	log := make([]loggedGame, len(plays))
	for i, play := range plays {
		log[i] = play.logged()
	}
	return readLog(log, opts)
}

// geekPlays takes the plays of every page in the text, since the site gives them
// a hundred at a time.
func geekPlays(text []byte) (plays []geekPlay, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// Whatever encoding the text declares, it has been decoded.
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for pages := 0; ; {
		token, err := decoder.Token()
		start, starts := token.(xml.StartElement)
		switch {
		case errors.Is(err, io.EOF) && pages > 0:
			return plays, nil
		case errors.Is(err, io.EOF) || starts && start.Name.Local != "plays":
			return nil, score.Unclear("The file is XML, but not BoardGameGeek's list of plays.").Try("If it holds a sheet, save that as xlsx or CSV.")
		case starts:
			var page struct {
				Plays []geekPlay `xml:"play"`
			}
			err, pages = decoder.DecodeElement(&page, &start), pages+1
			for _, play := range page.Plays {
				play.number = len(plays) + 1
				plays = append(plays, play)
			}
		}
		if err != nil {
			line, _ := decoder.InputPos()
			return nil, score.Unclear("The file is not sound XML at line %d: %.100q.", line, err).Try("Download the plays again.")
		}
	}
}

func (p geekPlay) logged() loggedGame {
	g := loggedGame{number: p.number, when: strings.TrimSpace(string(p.Date)), title: strings.TrimSpace(p.Item.Name)}
	if g.when == "0000-00-00" {
		g.when = ""
	}
	if p.ID != "" {
		// Not SHA-1, whose UUIDs mark the games that have no identity of their own.
		g.uid = score.UID(uuid.NewMD5(uuid.NameSpaceURL, []byte("boardgamegeek.com/play/"+p.ID.id())).String())
	}
	switch {
	case p.Incomplete.on():
		g.leftOut = whyIncomplete
	case p.NoWinStats.on():
		g.leftOut = whyIgnored
	}
	for _, player := range p.Players {
		name := cmp.Or(strings.TrimSpace(player.Name), strings.TrimSpace(player.Username))
		if score.Fold(name) == "anonymous player" {
			name = ""
		}
		g.players = append(g.players, loggedPlayer{id: score.Fold(player.Username), name: name, score: strings.TrimSpace(player.Score), won: player.Win.on()})
	}
	return g
}
