package view

import (
	"strings"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// An Audit is what verify found.
type Audit struct {
	OK       bool `json:"ok"`
	Games    int  `json:"games"`
	Repaired bool `json:"repaired"`
	// Stale describes the stored figures that differ from a replay, and Broken the games that will not replay.
	Stale  []string `json:"stale"`
	Broken []string `json:"broken"`
}

// NewAudit presents an audit, which may have repaired what was stale.
func NewAudit(audit db.Audit, repair bool) Audit {
	return Audit{
		OK: len(audit.Broken) == 0 && (len(audit.Stale) == 0 || repair), Games: audit.Games, Repaired: repair && len(audit.Stale) > 0,
		Stale: append([]string{}, audit.Stale...), Broken: append([]string{}, audit.Broken...),
	}
}

// Restored is the receipt of a restore.
type Restored struct {
	File  string `json:"file"`
	Games int    `json:"games"`
	// SafetyCopy holds what was replaced, if anything was.
	SafetyCopy string `json:"safetyCopy,omitempty"`
	Noted
}

// NewRestored presents the restoring of a file.
func NewRestored(file string, restored db.Restored) Restored {
	v := Restored{File: file, Games: restored.Games, SafetyCopy: restored.SafetyCopy}
	if n := len(restored.Stale); n > 0 {
		v.Notes.Add("%s in the backup had to be derived again.", score.Count(n, "stored figure"))
	}
	if n := len(restored.Broken); n > 0 {
		v.Notes.Add("%s in the backup will not replay. A stored result still counts.", score.Count(n, "game"))
	}
	return v
}

// Restoring is the action that puts a copy back. With no path it is nothing to do.
func Restoring(path string) score.Action {
	switch {
	case path == "":
		return score.Action{}
	case strings.HasPrefix(path, "-"):
		path = "./" + path
	}
	return score.Do("restore", path)
}
