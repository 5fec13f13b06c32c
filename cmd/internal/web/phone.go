package web

import (
	"net/http"

	"github.com/colorama/colorama/cmd/internal/view"
)

// phoneRoutes are the phone's page, and the routes that only it uses.
func (s *Server) phoneRoutes(*http.ServeMux) {}

// phoneFrame is what every phone is sent after a change.
func phoneFrame(games []view.Live) ([]byte, error) { return encode(gameList{games}) }
