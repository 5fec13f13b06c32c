package cmd

import (
	"context"
	"math"
	"net"
	"path/filepath"
	"strconv"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/cmd/internal/web"
	"github.com/colorama/colorama/score"
)

const (
	defaultPort = 1717
	loopback    = "127.0.0.1"
)

type serveFlags struct {
	port                     int
	lan, scoring, newAddress bool
}

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Show a live scoreboard, and keep score from phones",
		Long: `Open the address in a browser: the page follows the scores by itself. With
--score there is a second address, and whoever opens that one can keep score.
Only this computer can reach them, unless --lan opens them to your network.
Both are the same next time. Ctrl-C stops it; typed at the table prompt, it
runs until the prompt closes.`,
		Example: "  colorama serve\n  colorama serve --lan --score",
		Args:    takes(0, 0),
	}
	f := serveFlags{port: defaultPort}
	parsedFlag(cmd, &f.port, parsePort, "port", "the `PORT`, or 0 for any free one (default "+strconv.Itoa(f.port)+")")
	cmd.Flags().BoolVar(&f.lan, "lan", false, "open it to the room's network, and print QR codes")
	cmd.Flags().BoolVar(&f.scoring, "score", false, "add an address from which phones keep score")
	cmd.Flags().BoolVar(&f.newAddress, "new-address", false, "make new addresses, so that the old ones stop working")
	cmd.RunE = func(*cobra.Command, []string) error { return a.serve(f) }
	return cmd
}

func parsePort(word string) (int, error) {
	port, err := strconv.ParseUint(word, 10, 16)
	if err != nil {
		return 0, score.Unclear("%.40q is not a port.", word).Try("Type a number from 0 to %d.", math.MaxUint16)
	}
	return int(port), nil
}

func (a *app) serve(f serveFlags) error {
	server, err := web.New(a.ctx, a.client(), func(err error) {
		a.aside(func(s *text.Screen) { s.Refusal(explanation(err), "The scoreboard keeps trying.") })
	})
	if err != nil {
		return err
	}
	host := loopback
	if f.lan {
		host = "" // every interface
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(f.port)))
	if err != nil {
		return score.Unclear("Cannot listen on port %d: %v.", f.port, cause(err)).Offer("For any free port", score.Again.With("port", "0"))
	}
	f.port = listener.Addr().(*net.TCPAddr).Port
	tokens, err := a.invite(f)
	if err != nil {
		_ = listener.Close() // nobody has been let in
		return err
	}
	run := func(ctx context.Context) error { return server.Serve(ctx, listener, tokens) }
	if a.background(run) {
		return nil
	}
	return run(a.ctx)
}

// invite finds the database's tokens, and prints the addresses that they make.
func (a *app) invite(f serveFlags) (web.Tokens, error) {
	keyring := web.KeyringFor(filepath.Join(xdg.StateHome, "colorama", "addresses"), a.store().Path())
	if f.newAddress {
		if err := keyring.Revoke(); err != nil {
			return web.Tokens{}, score.Failed(err, "The old addresses could not be revoked: %v.", err)
		}
	}
	invitation := view.Invitation{LAN: f.lan}
	tokens, err := keyring.Tokens(f.scoring)
	if err != nil {
		invitation.Notes.Add("The address will be different next time, since it cannot be kept in %s: %v.", filepath.Dir(string(keyring)), cause(err))
	}
	var hosts []string
	if f.lan {
		hosts = web.RoomAddresses()
	}
	if invitation.Reachable = len(hosts) > 0; !invitation.Reachable {
		if hosts = []string{loopback}; f.lan {
			invitation.Notes.Add("This computer is on no network that phones can reach. Join the room's Wi-Fi, and start again.")
		}
	}
	for _, host := range hosts {
		invitation.Add(tokens.URLs(net.JoinHostPort(host, strconv.Itoa(f.port))))
	}
	defer a.note(invitation.Notes)
	return tokens, a.reply(invitation, func(s *text.Screen) { s.Invitation(invitation) })
}
