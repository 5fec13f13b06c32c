version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        # Commands print to a buffer, whose one write to the terminal is checked.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # These return a refusal that they have already checked.
        - (github.com/colorama/colorama/score/games/gametest.Game).Illegal
        - (github.com/colorama/colorama/score/games/gametest.Game).Unclear
    misspell:
      mode: restricted
formatters:
  enable:
    - gofmt
