# goreleaser release --clean, or with --snapshot where there is no tag.
version: 2
project_name: colorama
dist: .build/dist

before:
  hooks:
    - go run ./cmd/internal/manual .build/man

builds:
  - main: ./cmd/colorama
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/colorama/colorama/cmd.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - docs/*.{md,png}
      - docs/rules/*.md
      - completions/_colorama
      - completions/colorama.*
      - src: .build/man/*
        dst: man

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: games
    priority: optional
    maintainer: Colorama maintainers <maintainers@users.noreply.colorama.example>
    description: |-
      scorekeeper for games played with real cards
      Referees and scores Allan's Colorama, banks the chips of Fundex Michigan
      Rummy, follows the two Color games, and keeps a league's standings.
    suggests: [bash-completion]
    contents:
      - src: completions/colorama.bash
        dst: /usr/share/bash-completion/completions/colorama
      - src: completions/_colorama
        dst: /usr/share/zsh/vendor-completions/_colorama
      - src: completions/colorama.fish
        dst: /usr/share/fish/vendor_completions.d/colorama.fish
      - src: .build/man/*
        dst: /usr/share/man/man1/
      - src: README.md
        dst: /usr/share/doc/colorama/README.md
      - src: docs/*.{md,png}
        dst: /usr/share/doc/colorama/docs/
      - src: docs/rules/*.md
        dst: /usr/share/doc/colorama/docs/rules/

# The files are only built: there is nowhere to publish them.
release:
  disable: true
changelog:
  disable: true
