package cmd

import (
	"context"
	"math"
	"net"
	"strconv"

	"github.com/mdp/qrterminal/v3"
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/page"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	defaultPort = 1717
	loopback    = "127.0.0.1"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Show a live scoreboard on a television or the players' phones",
		Long: `Open the address in a browser, and score in another terminal: the page follows
by itself. It is read-only, and its address has a random token, new each time,
without which nothing is served. Only this computer can reach it, unless --lan
opens it to your network. Ctrl-C stops it.`,
		Example: "  colorama serve\n  colorama serve --lan",
		Args:    takes(0, 0),
	}
	port := defaultPort
	parsedFlag(cmd, &port, parsePort, "port", "the `PORT`, or 0 for any free one (default "+strconv.Itoa(port)+")")
	lan := cmd.Flags().Bool("lan", false, "open it to the room's network, and print a QR code")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.notAtTable(cmd); err != nil {
			return err
		}
		return a.serve(a.ctx, port, *lan)
	}
	return cmd
}

func parsePort(word string) (int, error) {
	port, err := strconv.ParseUint(word, 10, 16)
	if err != nil {
		return 0, score.Unclear("%.40q is not a port.", word).Try("Type a number from 0 to %d.", math.MaxUint16)
	}
	return int(port), nil
}

func (a *app) serve(ctx context.Context, port int, lan bool) error {
	board, err := page.NewScoreboard(ctx, a.store(), a.league)
	if err != nil {
		return err
	}
	host := loopback
	if lan {
		host = "" // every interface
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if err != nil {
		return score.Unclear("Cannot listen on port %d: %v.", port, cause(err)).
			Try("Choose another with --port, or any free one with --port 0.")
	}
	defer func() { _ = listener.Close() }() // for a failure; serving closes it

	if err := a.invite(board, listener.Addr().(*net.TCPAddr).Port, lan); err != nil {
		return err
	}
	return board.Serve(ctx, listener, func(err error) {
		a.aside(func(s *text.Screen) { s.Refusal(explanation(err), "The scoreboard keeps trying.") })
	})
}

// An invitation is where to find the scoreboard.
type invitation struct {
	URL string `json:"url"`
	// Others are its addresses on this computer's other networks.
	Others []string   `json:"others,omitempty"`
	Notes  view.Notes `json:"notes,omitempty"`
}

// invite prints the scoreboard's address, alone on the first line.
func (a *app) invite(board *page.Scoreboard, port int, lan bool) error {
	url := func(host string) string { return board.URL(net.JoinHostPort(host, strconv.Itoa(port))) }
	result, inRoom := invitation{URL: url(loopback)}, false
	if lan {
		for _, address := range page.RoomAddresses() {
			result.Others = append(result.Others, url(address.String()))
		}
		if inRoom = len(result.Others) > 0; inRoom {
			result.URL, result.Others = result.Others[0], result.Others[1:]
		} else {
			result.Notes.Add("This computer is on no network that phones can reach. Join the room's Wi-Fi, and start again.")
		}
	}
	defer a.note(result.Notes)
	return a.reply(result, func(s *text.Screen) {
		s.WriteString(result.URL + "\n")
		if lan {
			qrterminal.GenerateHalfBlock(result.URL, qrterminal.L, s)
		}
		if inRoom {
			s.Say("Scan the code with a phone on the same network. Anyone with the address can watch.")
		}
		for _, other := range result.Others {
			s.WriteString("On another network: " + other + "\n")
		}
		s.Tip("Open the address in a browser, and score in another terminal. Ctrl-C stops.")
		if !lan {
			s.Tip("To let phones see it too, add --lan.")
		}
	})
}
