// Package load turns files into documents: plain text, Markdown, HTML, JSON
// Lines, mail, and the SGML of NIST's corpora.
//
// A [Loader] reads from a reader, from an [io/fs.FS], or from paths that may be
// folders. Its zero value tells the format from each file's name and first bytes:
//
//	documents, err := load.Loader{}.Paths(ctx, "notes.md", "saved-pages")
//
// A document's Text is what a reader would call its prose. Markup, scripts,
// navigation, code blocks and tables are left out, and spans refer to what
// remains. For a plain UTF-8 file that is the file's own bytes: line ends, hard
// wraps and ligatures stay, and [annotate.Rules] mends them.
//
// An encoding is never guessed. A file is UTF-8 unless a byte-order mark,
// [Loader.Encoding] or the file itself names another, and otherwise gives
// [ErrEncoding]. A PDF, an image or another binary file gives [ErrFormat].
package load
