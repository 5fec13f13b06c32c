package score

import (
	"slices"
	"strings"
)

// The limits on one entry.
const (
	MaxWords = 1000
	maxBytes = 64 * MaxWords
)

const (
	filler      = "and"
	punctuation = ":,;"
)

// A lexer sorts typed arguments into names and a game's words.
type lexer struct {
	kind    *Kind
	players Roster
	// playing are the seats that a prefix can find.
	playing []Seat
	// referee is nil when no game is under way.
	referee AnyReferee
	// own is set when the words are one player's, and need no name.
	own Maybe[Seat]
	// everyday prepares words for the game's [Idiom]: it keeps "and", and sees
	// through full stops and possessives.
	everyday bool
}

func (g *Game) lexer() lexer {
	return lexer{kind: g.Kind, players: g.Players, playing: g.referee.Sheet().Playing(), referee: g.referee}
}

func (l lexer) lex(args []string) (Phrase, error) {
	p := Phrase{Players: l.players}
	fields, err := l.fields(args)
	if err != nil {
		return p, err
	}
	if l.own.Known {
		p.Words = []Word{p.name(l.own.Value, Span{0, 1})}
	}
	for len(fields) > 0 {
		n := l.wordLength(fields, p.Words)
		for _, text := range l.pieces(strings.Join(fields[:n], " ")) {
			at := len(p.Words)
			word := Word{Text: text, Key: termKey(text), Seat: l.seat(text), At: Span{at, at + 1}}
			if at != 1 || !l.own.Known || word.Seat != l.own {
				p.Words = append(p.Words, word)
			}
		}
		fields = fields[n:]
	}
	p.typed = p.Texts()
	return p, nil
}

// fields opens up the arguments that hold several words, and keeps whole those
// that hold a name.
func (l lexer) fields(args []string) ([]string, error) {
	tooLong := Unclear("That entry is too long.").Try("An entry has at most %d words.", MaxWords)
	var fields []string
	size := 0
	for i, arg := range args {
		if size += len(arg); size > maxBytes {
			return nil, tooLong
		}
		parts, err := Split(arg)
		// With a game under way, only a newcomer's name can be one that is not known.
		mayBeName := !l.everyday || l.referee == nil || i+1 < len(args) && strings.HasPrefix(Fold(args[i+1]), "join")
		switch {
		case l.exact(arg).Known || len(args) > 1 && (err != nil || mayBeName && l.looksLikeName(parts)):
			fields = append(fields, strings.TrimSpace(arg))
		case err != nil:
			return nil, err
		default:
			fields = append(fields, parts...)
		}
		if len(fields) > MaxWords {
			return nil, tooLong
		}
	}
	return fields, nil
}

// looksLikeName tells an argument such as "Player 2" from one such as "Bob left 2".
func (l lexer) looksLikeName(parts []string) bool {
	if len(parts) < 2 || IsNumber(parts[0]) || strings.Count(strings.Join(parts, ""), Equals) > 1 {
		return false
	}
	if n := l.wordLength(parts, nil); n < len(parts) && l.exact(strings.Join(parts[:n], " ")).Known && IsNumber(parts[n]) {
		return false
	}
	return !slices.ContainsFunc(parts, func(part string) bool {
		return !IsNumber(part) && l.kind.Classify(termKey(part)) == Reserved
	})
}

// wordLength counts the fields that make up the next word: a seated name may have
// several, and a word of the game two.
func (l lexer) wordLength(fields []string, before []Word) int {
	most := 1
	for _, player := range l.players {
		most = max(most, len(strings.Fields(string(player.Name()))))
	}
	for n := min(most, len(fields)); n > 1; n-- {
		if pieces := l.pieces(strings.Join(fields[:n], " ")); len(pieces) > 0 &&
			len(strings.Fields(pieces[0])) >= n && l.exact(pieces[0]).Known {
			return n
		}
	}
	if l.startsWithPair(fields, before) {
		return 2
	}
	return 1
}

// startsWithPair reports whether the first two fields are one word of the game.
func (l lexer) startsWithPair(fields []string, before []Word) bool {
	if len(before) == 0 || len(fields) < 2 {
		return false
	}
	if pair := strings.TrimRight(fields[0]+" "+fields[1], punctuation); l.kind.Classify(termKey(pair)) != Reserved {
		return false
	}
	// "White out" is about a player called White, unless they are named elsewhere.
	seat := l.exact(fields[0])
	return !seat.Known || slices.ContainsFunc(before, func(w Word) bool { return w.Seat == seat }) ||
		slices.ContainsFunc(fields[1:], func(f string) bool { return l.seat(strings.TrimRight(f, punctuation)) == seat })
}

// pieces drops filler and cuts Ann=15 apart, unless that would spoil a name.
func (l lexer) pieces(field string) []string {
	if l.exact(field).Known {
		return []string{field}
	}
	field = strings.TrimSpace(strings.TrimRight(field, punctuation))
	if l.everyday && !l.exact(field).Known {
		field = strings.TrimRight(field, ".!"+punctuation)
		for _, possessive := range [...]string{"'s", "’s", "'S", "’S"} {
			if owner, ok := strings.CutSuffix(field, possessive); ok && owner != "" && !l.exact(field).Known {
				return []string{owner, possessive}
			}
		}
	}
	cut := strings.LastIndexAny(field, Equals+":")
	switch {
	case field == "" || Fold(field) == filler && !l.everyday:
		return nil
	case cut < 0 || l.exact(field).Known:
		return []string{field}
	}
	pieces := []string{strings.TrimSpace(field[:cut]), strings.Trim(field[cut:cut+1], ":"), strings.TrimSpace(field[cut+1:])}
	return slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" })
}
