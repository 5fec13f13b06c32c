package web

import (
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/page"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/docs/rules"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/colorama"
)

// phoneRoutes are the phone's page, and the routes that only it uses.
func (s *Server) phoneRoutes(mux *http.ServeMux) {
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", page.PhonePolicy)
		http.ServeFileFS(w, r, page.PhoneFiles, page.PhonePage)
	})
	mux.HandleFunc("GET /phone/", phoneFile)
	mux.HandleFunc("GET /assets/", phoneFile)

	mux.Handle("GET /api/choices", reads(s, choices))
	mux.Handle("GET /api/standings", reads(s, s.standings))
	mux.Handle("GET /api/rules/{game}", reads(s, rulesOf))
	mux.Handle("POST /api/games/{id}/worth", reads(s, worth))
	mux.Handle("POST /api/games/{id}/preview", reads(s, preview))
	mux.Handle("POST /api/games/{id}/check", reads(s, check))
	mux.Handle("POST /api/games/{id}/hint", reads(s, hint))

	mux.Handle("POST /api/games", changes(s, s.start))
	mux.Handle("POST /api/games/{id}/rematch", changes(s, s.rematch))
	mux.Handle("POST /api/games/{id}/amend", changes(s, s.amend))
	mux.Handle("POST /api/games/{id}/end", changes(s, s.end))
}

// phoneFile states each file's type, since a browser refuses a module of the
// wrong one, and the host's own table of types can be wrong.
func phoneFile(w http.ResponseWriter, r *http.Request) {
	contentType := map[string]string{".js": "text/javascript", ".css": "text/css"}[path.Ext(r.URL.Path)]
	file, err := page.PhoneFiles.ReadFile(strings.TrimPrefix(r.URL.Path, "/"))
	if err != nil || contentType == "" {
		http.NotFound(w, r)
		return
	}
	send(w, http.StatusOK, contentType+"; charset=utf-8", file)
}

// phoneFrame is what every phone is sent after a change.
func phoneFrame(games []view.Live) ([]byte, error) {
	return encode(struct {
		Games []page.PhoneGame `json:"games"`
	}{page.ForPhones(games)})
}

func choices(r *http.Request, c keeper.Client, _ struct{}) (keeper.Choices, error) {
	return c.Choices(r.Context())
}

func (s *Server) standings(*http.Request, keeper.Client, struct{}) (view.Standings, error) {
	return s.latest.Load().Standings, nil
}

// rulesOf gives a game's rules as paragraphs of Markdown, less those about the command line.
func rulesOf(r *http.Request, _ keeper.Client, _ struct{}) ([]string, error) {
	text, ok := rules.Markdown(r.PathValue("game"))
	if !ok {
		return nil, statusError{http.StatusNotFound, "There are no rules for that game."}
	}
	text, _, _ = strings.Cut(text, "**What to type.**")
	return slices.DeleteFunc(strings.Split(strings.TrimSpace(text), "\n\n"), func(paragraph string) bool {
		return strings.HasPrefix(paragraph, "# ") || strings.HasPrefix(paragraph, "**House rules.**")
	}), nil
}

type worthBody struct {
	Player string `json:"player"`
	Words  words  `json:"words"`
}

func worth(r *http.Request, c keeper.Client, body worthBody) (view.Part, error) {
	return c.PreviewPart(r.Context(), body.Player, body.Words)
}

// An amendBody rewrites an entry, or deletes it.
type amendBody struct {
	Entry  string `json:"entry"`
	Words  words  `json:"words"`
	Delete bool   `json:"delete"`
}

// An outlook is what an entry would do.
type outlook struct {
	Lines   []score.Line `json:"lines,omitempty"`
	Notes   []string     `json:"notes,omitempty"`
	Winners []score.Name `json:"winners"`
}

func preview(r *http.Request, c keeper.Client, body amendBody) (outlook, error) {
	u, err := c.Preview(r.Context(), body.Entry, body.Words)
	if err != nil {
		return outlook{}, err
	}
	o := outlook{Lines: u.Lines, Winners: u.Winners}
	for _, note := range u.Notes {
		if note.Action.Verb == "" { // there is nothing to do about what has not happened
			o.Notes = append(o.Notes, note.Text)
		}
	}
	return o, nil
}

type cardsBody struct {
	Words words `json:"words"`
	Pile  words `json:"pile"`
}

type verdict struct {
	Legal bool   `json:"legal"`
	Text  string `json:"text"`
}

func check(r *http.Request, c keeper.Client, body cardsBody) (verdict, error) {
	v, err := c.Check(r.Context(), body.Words, nil)
	return verdict{v.Legal, v.Summary + v.Reason}, err
}

func hint(r *http.Request, c keeper.Client, body cardsBody) (colorama.Hint, error) {
	return c.Hint(r.Context(), body.Words, body.Pile, nil)
}

type startBody struct {
	// Game is one that we referee, or a title for the pad.
	Game    score.Name `json:"game"`
	Players []string   `json:"players"`
}

func (s *Server) start(r *http.Request, c keeper.Client, body startBody) (update, error) {
	return s.updated(c.Start(r.Context(), keeper.NewGame{Game: body.Game, Players: body.Players}))
}

func (s *Server) rematch(r *http.Request, c keeper.Client, _ struct{}) (update, error) {
	return s.updated(c.Start(r.Context(), keeper.NewGame{}))
}

func (s *Server) amend(r *http.Request, c keeper.Client, body amendBody) (update, error) {
	if body.Delete {
		return s.updated(c.Delete(r.Context(), body.Entry))
	}
	return s.updated(c.Amend(r.Context(), body.Entry, body.Words))
}

func (s *Server) end(r *http.Request, c keeper.Client, _ struct{}) (update, error) {
	return s.updated(c.End(r.Context()))
}
