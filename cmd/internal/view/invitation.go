package view

// An Invitation is where to find the scoreboard, and where to keep score.
type Invitation struct {
	URL      string `json:"url"`
	ScoreURL string `json:"scoreUrl,omitempty"`
	// Others and ScoreOthers are the same on this computer's other networks.
	Others      []string `json:"others,omitempty"`
	ScoreOthers []string `json:"scoreOthers,omitempty"`
	// LAN is set if other devices may come, and Reachable if there is a network for them to come by.
	LAN, Reachable bool  `json:"-"`
	Notes          Notes `json:"notes,omitempty"`
}

// Add adds the addresses on one network. The first added are the likeliest to work.
func (i *Invitation) Add(url, scoreURL string) {
	if i.URL == "" {
		i.URL, i.ScoreURL = url, scoreURL
		return
	}
	if i.Others = append(i.Others, url); scoreURL != "" {
		i.ScoreOthers = append(i.ScoreOthers, scoreURL)
	}
}
