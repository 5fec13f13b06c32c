// Package page draws the view model as web pages: a live scoreboard for the
// room, and a [Report] to send round.
//
// Each page is one document, with its styles and drawings inside it, and a
// policy that lets the browser load nothing else. That policy forbids style
// attributes too, so whatever has a computed size or colour is drawn in SVG.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

var (
	//go:embed assets/*.html
	markup embed.FS
	//go:embed assets/base.css
	baseStyle string
	//go:embed assets/board.css
	boardStyle string
	//go:embed assets/television.css
	televisionStyle string
	//go:embed assets/pieces.css
	piecesStyle string
	//go:embed assets/report.css
	reportStyle string
	//go:embed assets/live.js
	liveScript string
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"count":   score.Count[int],
		"ordinal": view.Ordinal[score.Place],
		"points":  view.Points,
		"abs":     func(n int) int { return max(n, -n) },
	}).ParseFS(markup, "assets/*.html"))
})

// A document is what surrounds a page's body.
type document struct {
	Title  string
	Style  template.CSS
	Script template.JS
	Body   template.HTML
}

func newDocument(script string, styles ...string) document {
	// A browser hashes them without the carriage returns of a Windows checkout.
	unix := strings.NewReplacer("\r", "").Replace
	return document{Script: template.JS(unix(script)), Style: template.CSS(unix(strings.Join(styles, "")))}
}

// Policy is the Content-Security-Policy that allows the document's own style
// and script, and nothing else.
func (d document) Policy() string {
	policy := "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + hashSource(string(d.Style))
	if d.Script != "" {
		policy += "; connect-src 'self'; script-src " + hashSource(string(d.Script))
	}
	return policy
}

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// fill gives the document the body that a template makes, and returns it whole.
func fill[T any](d *document, name string, data T) ([]byte, error) {
	body, err := execute(name, data)
	if err != nil {
		return nil, err
	}
	d.Body = template.HTML(body)
	return execute("document", d)
}

func execute[T any](name string, data T) ([]byte, error) {
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}

// A percent is a distance across a drawing, which may have any size.
type percent float64

func (p percent) String() string { return fmt.Sprintf("%.1f%%", float64(p)) }
