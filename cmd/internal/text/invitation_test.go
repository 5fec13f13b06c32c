package text

import (
	"strings"
	"testing"

	"github.com/colorama/colorama/cmd/internal/view"
)

func TestEachAddressHasItsOwnCodeIfThereIsRoom(t *testing.T) {
	invitation := view.Invitation{LAN: true, Reachable: true}
	for _, host := range []string{"192.168.178.120", "10.0.0.7"} {
		invitation.Add("http://"+host+":1717/abcdefghij", "http://"+host+":1717/"+strings.Repeat("s", 26)+"/")
	}
	const corner = "█ ▄▄▄▄▄ █" // a code has three
	for columns, codes := range map[int]int{80: 2, 40: 2, 36: 1} {
		s := &Screen{Width: columns}
		s.Invitation(invitation)
		out := s.String()
		if !strings.HasPrefix(out, invitation.URL+"\n") || !strings.Contains(out, "\n"+invitation.ScoreURL+"\n") ||
			!strings.Contains(out, invitation.ScoreOthers[0]) || strings.Count(out, corner) != 3*codes {
			t.Errorf("in %d columns, want %d codes:\n%s", columns, codes, out)
		}
	}
}

func TestACodeHasItsOwnColoursWhateverTheTerminalHas(t *testing.T) {
	s := &Screen{Width: Width, Colour: true}
	s.qrCode("http://10.0.0.7:1717/abcdefghij")
	if out := s.String(); out == "" || strings.Count(out, "\x1b[97;40m") != strings.Count(out, "\n") {
		t.Errorf("not every row is white on black: %q", out)
	}
}
