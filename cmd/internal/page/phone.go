package page

import "embed"

// PhoneFiles are the page that people keep score on, which is [PhonePage], and all that it loads.
//
//go:embed phone assets/base.css
var PhoneFiles embed.FS

// PhonePage is the path of the page among [PhoneFiles].
const PhonePage = "phone/index.html"

// PhonePolicy is the Content-Security-Policy that allows those files and nothing else.
const PhonePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"img-src data:; style-src 'self'; script-src 'self'; connect-src 'self'"
