package render

import "github.com/epitome/epitome/internal/terminal"

// Printable returns text that a terminal only displays. Use it for a document's
// text or id, or an error that quotes one, if you print it yourself. The other
// functions of this package do it already.
//
// Line feeds and tabs stay, and other line ends become line feeds. Other control
// characters and invalid UTF-8 become U+FFFD. Marks that override the direction of
// text are dropped.
func Printable(text string) string { return terminal.Safe(text) }
