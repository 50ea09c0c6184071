// Package render writes a summary together with its evidence.
//
//	err := render.Text(os.Stdout, summary)
//
// [Text] and [Markdown] follow each passage with the number of its source, and
// list the sources. [Explanations] adds where each passage stands, what was
// edited and why it scored. [JSON] is for programs. [HTML] and [Page] write one
// self-contained page on which each passage leads to its highlighted place in
// its source. Reasons for scores appear if the request had Explain set. For a
// format of your own, [Sources] gives the same numbering.
//
// An empty summary is rendered as a sentence that says why it is empty, and
// documents that were left out are named.
//
// # Text stays text
//
// Documents, and their ids, titles and URLs, may come from anyone. No format
// lets them become markup, a control character, an escape sequence or a
// bidirectional override, and only an http or https URL becomes a link.
package render
