// Package load turns files into documents: plain text, Markdown, HTML, Word
// documents, feeds, mail, captions, JSON records and chats, CSV, the output of
// pdftotext, and the SGML of NIST's corpora. The module annotate/load/pdf adds PDF.
//
// A [Loader] reads from a reader, from an [io/fs.FS], or from paths that may be
// folders. Its zero value tells the format from each file's name and first bytes:
//
//	documents, err := load.Loader{}.Paths(ctx, "notes.md", "saved-pages")
//
// A document's Text is what a reader would see, without markup, navigation or
// running headers, and spans refer to that. Its Blocks give the structure that the
// file showed, such as sections, table rows and who said what. A plain UTF-8 file
// with no form feed keeps its own bytes: line ends, hard wraps and ligatures stay,
// and [annotate.Rules] mends them.
//
// An encoding is never guessed. A file is UTF-8 unless a byte-order mark,
// [Loader.Encoding] or the file itself names another, and otherwise gives
// [ErrEncoding]. A file that cannot be read properly, such as an image, gives
// [ErrFormat]. One bad message, record or row is reported and does not lose the
// rest of its file; see [Loader.Skip].
package load
