package db

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A summary is a league.Game packed into varints, so that folding a league reads
// one short column for each game. It is derived, but a game that will not replay
// has nothing else, so the layout only ever grows by a new flag.
//
//	id league title date status+flags [round table] seats, then for each seat:
//	player place flags [total] [best hand] [tallies (length name count)...]

// statuses are numbered by their place here.
var statuses = [...]score.Status{score.Hidden, score.Open, score.Finished, score.Void}

// A game's flags are added to its status.
const (
	lowWinsFlag = 8 << iota
	hasRound
)

// A seat's flags say which of its fields follow.
const (
	hasWholeTotal = 1 << iota
	hasDecimalTotal
	hasBestHand
	hasTallies
	// partnersLast puts the player on the side of the one before.
	partnersLast
)

func flagIf(on bool, flag int64) int64 {
	if on {
		return flag
	}
	return 0
}

// A packer appends varints.
type packer []byte

func (p *packer) put(numbers ...int64) {
	for _, n := range numbers {
		*p = binary.AppendVarint(*p, n)
	}
}

func (p *packer) putFloat(x float64) { p.put(int64(math.Float64bits(x))) }

func pack(g *league.Game) []byte {
	p := make(packer, 0, 16+8*len(g.Seats))
	status := int64(slices.Index(statuses[:], g.Status)) | flagIf(g.LowWins, lowWinsFlag) | flagIf(g.Round != 0 || g.Table != 0, hasRound)
	p.put(int64(g.ID), int64(g.League), int64(g.Title), int64(g.Date), status)
	if status&hasRound != 0 {
		p.put(int64(g.Round), int64(g.Table))
	}
	p.put(int64(len(g.Seats)))
	for i, s := range g.Seats {
		total := float64(s.Total.Value)
		whole := total == math.Trunc(total)
		flags := flagIf(s.Total.Known && whole, hasWholeTotal) | flagIf(s.Total.Known && !whole, hasDecimalTotal) |
			flagIf(s.BestHand.Known, hasBestHand) | flagIf(len(s.Tallies) > 0, hasTallies)
		if i > 0 && g.Seats[i-1].Side == s.Side {
			flags |= partnersLast
		}
		p.put(int64(s.Player), int64(s.Place), flags)
		if flags&hasWholeTotal != 0 {
			p.put(int64(total))
		}
		if flags&hasDecimalTotal != 0 {
			p.putFloat(total)
		}
		if flags&hasBestHand != 0 {
			p.put(int64(s.BestHand.Value))
		}
		if flags&hasTallies != 0 {
			p.put(int64(len(s.Tallies)))
			for _, tally := range s.Tallies {
				p.put(int64(len(tally.Name)))
				p = append(p, tally.Name...)
				p.put(int64(tally.Count))
			}
		}
	}
	return p
}

// unpack reads a summary.
func unpack(summary []byte) (*league.Game, error) { return new(unpacker).unpack(summary) }

// An unpacker reads summaries into one game, which it reuses.
type unpacker struct {
	game league.Game
	data []byte
	at   int
	// bad is set once a number could not be read.
	bad bool
}

func (u *unpacker) next() int64 {
	n, size := binary.Varint(u.data[u.at:])
	if size <= 0 {
		u.bad = true
		return 0
	}
	u.at += size
	return n
}

// length reads a number of things that each take at least a byte.
func (u *unpacker) length() int {
	n := u.next()
	if n < 0 || n > int64(len(u.data)-u.at) {
		u.bad = true
		return 0
	}
	return int(n)
}

func (u *unpacker) unpack(summary []byte) (*league.Game, error) {
	u.data, u.at, u.bad = summary, 0, false
	g := &u.game
	g.ID, g.League, g.Title, g.Date = score.GameID(u.next()), score.LeagueID(u.next()), league.TitleID(u.next()), score.Date(u.next())
	status := u.next()
	g.Status, g.LowWins = statuses[uint64(status)%uint64(len(statuses))], status&lowWinsFlag != 0
	if g.Round, g.Table = 0, 0; status&hasRound != 0 {
		g.Round, g.Table = int(u.next()), int(u.next())
	}
	seats := u.length()
	g.Seats = slices.Grow(g.Seats[:0], seats)[:seats]
	for i, side := 0, score.Seat(-1); i < seats; i++ {
		u.seat(&g.Seats[i], &side)
	}
	if u.bad || u.at < len(u.data) {
		return nil, damaged("a game's stored result cannot be read")
	}
	return g, nil
}

func (u *unpacker) seat(s *league.Seat, side *score.Seat) {
	s.Player, s.Place = score.PlayerID(u.next()), score.Place(u.next())
	s.Total, s.BestHand, s.Tallies = score.Maybe[score.Total]{}, score.Maybe[score.Points]{}, s.Tallies[:0]
	flags := u.next()
	if flags&partnersLast == 0 {
		*side++
	}
	s.Side = *side
	if flags&hasWholeTotal != 0 {
		s.Total = score.Some(score.Total(u.next()))
	}
	if flags&hasDecimalTotal != 0 {
		s.Total = score.Some(score.Total(math.Float64frombits(uint64(u.next()))))
	}
	if flags&hasBestHand != 0 {
		s.BestHand = score.Some(score.Points(u.next()))
	}
	if flags&hasTallies == 0 {
		return
	}
	for i := range u.length() {
		size := u.length()
		name := u.data[u.at:][:size]
		u.at += size
		// The last game's tally nearly always has this name, which saves a copy.
		s.Tallies = slices.Grow(s.Tallies, 1)[:i+1]
		if s.Tallies[i].Name != string(name) {
			s.Tallies[i].Name = string(name)
		}
		s.Tallies[i].Count = int(u.next())
	}
}
