//go:build unix

package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/clipperhouse/displaywidth"

	"github.com/colorama/colorama/cmd"
)

var (
	escapes = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]")
	// asking is a prompt or a question, with the cursor after it.
	asking = regexp.MustCompile(`(^|\n)[^\n]*(>|:|\?) $`)
)

// screen waits for the next prompt, and returns the rows up to and including it,
// none of which may be wider than the window.
func (term *terminal) screen() string {
	term.t.Helper()
	plain := func() string { return strings.ReplaceAll(escapes.ReplaceAllString(term.unread, ""), "\r", "") }
	for !asking.MatchString(plain()) || len(term.output) > 0 {
		term.read("a prompt")
		time.Sleep(5 * time.Millisecond) // a long screen comes in pieces, one of which may end like a prompt
	}
	shown := plain()
	term.unread = ""
	for row := range strings.SplitSeq(shown, "\n") {
		if displaywidth.String(row) > term.columns {
			term.t.Errorf("%q is wider than %d columns, in:\n%s", row, term.columns, shown)
		}
	}
	return shown
}

// say types a line at a prompt that is waiting, and returns the screen that answers it.
func (term *terminal) say(line string) string {
	term.t.Helper()
	term.answer("", line+enter)
	term.see("\r\n")
	return term.screen()
}

// play types the lines of a script. After "=>", each gives some text of its
// answer, which must fit 24 rows.
func (term *terminal) play(script string) {
	term.t.Helper()
	for step := range strings.Lines(strings.TrimSpace(script)) {
		line, want, _ := strings.Cut(step, "=>")
		shown := term.say(strings.TrimSpace(line))
		if !strings.Contains(strings.Join(strings.Fields(shown), " "), strings.TrimSpace(want)) || strings.Count(shown, "\n") >= 24 {
			term.t.Fatalf("%s\nwas answered in %d rows by:\n%s", strings.TrimSpace(step), strings.Count(shown, "\n")+1, shown)
		}
	}
}

// evenings are model-written. Each plays a game by typing and by being asked, and then a rematch.
var evenings = map[string]string{
	"colorama": `
		new Mom Lily Jake Dad     => 5/3
		5/3 7/2 8/0 0/6           => Lily deals next. Mom Lily Jake Dad>
		help                      => oops
		score                     => Mom laid:
		5                         => Mom left:
		check 4 6 7               => Yes!
		3                         => Lily laid:
		7/1                       => Jake laid:
		<                         => Lily laid:
		7/2                       => Jake laid:
		-15                       => Dad laid:
		8+8                       => not a combination
		8+9 3-4-5-6               => Dad left:
		0                         => Lily 25 25 50
		mom 6/0 lily 2/4 dad -    => Jake laid:
		Jake=-15                  => -15 -15 10
		oops                      => Jake 40 -15 25
		lily w/4 others left 6    => highest wins
		totals                    => Total
		mom=250 others=0          => Mom wins!
		rematch                   => Lily deals next. Mom Lily Jake Dad>`,
	"pad": `
		new hearts Mom Lily Jake Dad => Hearts to 100, lowest wins
		4 13 0 9                  => Lily deals next.
		lily 0 others 26          => Mom 4 26 30
		help                      => oops
		score                     => Mom
		5+13                      => Lily
		-15                       => Jake
		-                         => Dad
		8                         => Lily 13 0 -15 -2
		done                      => Lily wins!
		rematch                   => lowest wins`,
	"fundex": `
		new fundex Mom Lily Jake Dad => Seats: Mom, Lily, Jake and Dad.
		lily passes               => kitty
		mom takes the ace of hearts => A♥
		chips                     => worth
		mom out                   => Lily
		3                         => Jake
		2                         => Dad
		4                         => Lily deals next.
		58 49 41 8y10r5b          => Jake deals next.
		help                      => oops
		score                     => Mom
		58                        => Lily
		9r 5b                     => Jake
		41                        => Dad
		50                        => Dad deals next.
		done                      => Mom wins!
		rematch                   => Lily deals next.`,
	"sorter": `
		new sorter Mom Lily Jake Dad => highest wins
		red                       => Lily plays next.
		lily plays light blue     => lightblue
		score                     => Jake
		green                     => Dad plays next.
		dad pass mom rainbow red  => rainbow
		lily mediumspringgreen    => Jake plays next.
		help                      => oops
		mom wins                  => Mom wins!
		rematch                   => Lily plays next.`,
	"runner": `
		new runner Mom Lily Jake Dad => highest wins
		mom 3                     => Lily plays next.
		score                     => Lily
		2                         => Jake plays next.
		help                      => oops
		jake 41                   => Jake wins!
		rematch                   => Lily plays next.`,
}

func TestAnEveningFitsTheWindow(t *testing.T) {
	t.Parallel()
	for game, script := range evenings {
		for _, columns := range []int{40, 45, 80} {
			t.Run(fmt.Sprint(game, columns), func(t *testing.T) {
				t.Parallel()
				term := newHome(t).window(columns, "table")
				term.screen()
				term.play(script)
			})
		}
	}
}

func TestTheLargestTablesFitTheWindow(t *testing.T) {
	t.Parallel()
	var players []string
	for i := range 20 {
		players = append(players, fmt.Sprintf("Player%c", 'A'+i))
	}
	for game, c := range map[string]struct {
		seats int
		part  string
	}{"colorama": {12, " 3/3"}, "pad": {20, " -120"}} {
		h := newHome(t)
		h.run("new " + game + " " + strings.Join(players[:c.seats], " "))
		term := h.window(40, "table")
		term.screen()
		term.play(strings.Repeat(c.part, c.seats) + " => highest wins")
	}
}

func TestAFundexPassTakesTwoLinesAtMost(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.run("new fundex Mom Lily Jake Dad")
	term := h.window(40, "table")
	term.screen()
	for _, line := range []string{"lily pass", "jake pass"} {
		if answer, _, _ := strings.Cut(term.say(line), "\n\n"); strings.Count(answer, "\n") >= 2 {
			t.Errorf("%s was answered by:\n%s", line, answer)
		}
	}
}

func TestEveryScreenFitsANarrowWindow(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	if o := h.pipe(`new "Christopher Robinson" "Christopher Robertson" Mom Lily
		5/3 7/2 8/0 0/6
		end
		result hearts Mom=26 Lily=71 Jake=100 --date yesterday
		result sorter Mom+Lily Jake+Dad
		new fundex Mom Lily Jake
		Mom out Lily left 3 Jake left 2`); o.status != 0 {
		t.Fatal(o.stderr)
	}
	lines := []string{
		"show", "show --id 1", "chips", "chips 50y 25r 12b --split 3", "check 4 6 6", "hint 6 7 16 --pile 14 1 2", "deck",
		"standings --chart", "standings --why Mom", "history", "stats Mom", "night", "league list", "league set", "player",
		"seat Al Bo Cy Di Ed Flo Gus Hal --rounds 2 --dry-run", "export out.csv", "import out.csv --dry-run", "verify",
		"rules colorama", "rules fundex", "rules color", "rules pad", "help all", "standngs", "Mom 5 Nobody 7",
	}
	for _, command := range cmd.NewRoot().Commands() {
		lines = append(lines, "help "+command.Name())
	}
	for _, columns := range []int{40, 45} {
		term := h.window(columns, "table")
		term.screen()
		for _, line := range lines {
			term.say(line)
		}
	}
}

// The page's transcripts may leave lines of an answer out, but those that they show must be true.
func TestTheManualsEvening(t *testing.T) {
	t.Parallel()
	typed := regexp.MustCompile(`^([\w ]+>|\w+ (?:laid|left):) (.*)`)
	date := regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	term := newHome(t).terminal("table")
	shown := term.screen()
	for _, block := range regexp.MustCompile("(?s)```text\n(.*?)\n```").FindAllStringSubmatch(readPage(t, "../../docs/evening.md"), -1) {
		for line := range strings.SplitSeq(block[1], "\n") {
			want, keys := line, ""
			if match := typed.FindStringSubmatch(line); match != nil {
				want, keys = match[1], match[2]
			}
			if !strings.Contains(date.ReplaceAllString(shown, "DATE"), date.ReplaceAllString(want, "DATE")) {
				t.Fatalf("the page shows %q, and the screen:\n%s", want, shown)
			}
			if keys != "" {
				shown = term.say(keys)
			}
		}
	}
}
