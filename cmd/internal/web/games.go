package web

import (
	"net/http"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
)

// gameRoutes are those that other programs may rely on.
func (s *Server) gameRoutes(mux *http.ServeMux) {
	mux.Handle("GET /api/games", reads(s, s.games))
	mux.Handle("POST /api/games/{id}/entries", changes(s, s.entry))
	mux.Handle("POST /api/games/{id}/parts", changes(s, s.part))
	mux.Handle("POST /api/games/{id}/undo", changes(s, s.undo))
}

type gameList struct {
	Games []view.Live `json:"games"`
}

func (s *Server) games(*http.Request, keeper.Client, struct{}) (gameList, error) {
	return gameList{s.latest.Load().Games}, nil
}

type entryBody struct {
	Words words `json:"words"`
}

func (s *Server) entry(r *http.Request, c keeper.Client, body entryBody) (update, error) {
	return s.updated(c.Record(r.Context(), keeper.Entry{Words: body.Words}))
}

// part keeps the parts that the keeper hands back, and shows them on every screen.
func (s *Server) part(r *http.Request, c keeper.Client, part keeper.Part) (view.Live, error) {
	g, err := c.AddPart(r.Context(), s.pending[c.Saw].Parts, part)
	if g.Version == c.Saw {
		s.pending[c.Saw] = g.Pending
		s.publish(s.latest.Load().Scoreboard)
	} else if err == nil {
		g.Wait = s.await(g.Game) // a resend may find that the next hand has begun
	}
	return g, err
}

func (s *Server) undo(r *http.Request, c keeper.Client, _ struct{}) (update, error) {
	return s.updated(c.Undo(r.Context()))
}

// An update is what a command prints with --json, and what its game now awaits.
type update struct {
	view.Update
	*view.Wait
}

func (s *Server) updated(u view.Update, err error) (update, error) {
	if err != nil || u.Game == nil {
		return update{Update: u}, err
	}
	return update{u, new(s.await(*u.Game))}, nil
}

// await says what a game awaits. At a version that no frame has yet, no parts can have come.
func (s *Server) await(g view.Game) view.Wait {
	if shown := s.latest.Load().at(g.Version); shown != nil {
		return shown.Wait
	}
	return g.Await(view.Pending{})
}
