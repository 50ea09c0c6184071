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
//
// # Markup
//
// HTML, Markdown, Word documents and the entries of feeds become paragraphs with blank
// lines between them. A heading is a line of its own, a list item starts with "• " or
// its number, a table row is a line with " | " between its cells, and code keeps its
// lines.
//
// Each kind of block comes from this markup:
//
//   - Section: in HTML, <h1> to <h6>, <details>, a note or warning with a label; in
//     Markdown, headings, "> [!NOTE]", "!!! note", :::note; in Word, a style with an
//     outline level.
//   - Definition: in HTML, <dt> and <dd>; in Markdown, a term above a line that starts
//     with ":".
//   - Answer: in HTML, a <dt> or <summary> that is a question; in Markdown, the same.
//   - List, item: in HTML, <ul> and <ol>, numbered as a browser would; in Markdown,
//     lists, with "[ ]" and "[x]"; in Word, lists and clauses, with Word's numbers,
//     such as 4.2 or (a).
//   - Table, row: in HTML, <table>; in Markdown, tables; in Word, tables.
//   - Code: in HTML, <pre>, unless it reads as prose; in Markdown, fenced and indented
//     code; in Word, a code style.
//   - Quotation: in HTML, <blockquote>; in Markdown, >; in Word, a quotation style.
//   - Caption: in HTML, <figcaption>, <caption>, a class that says so, an article's
//     date and credits; in Word, the caption style.
//
// In a table, a cell is repeated in every row and column that it spans, so that a row
// can be read alone. A cell across the whole table heads the rows below it, and "; "
// joins the paragraphs of a cell. A table with no header whose cells hold paragraphs is
// read as paragraphs, since old pages and mail are laid out that way.
//
// Struck, deleted and hidden text is left out, and so are footnote marks. The footnotes
// follow the text. An exponent stays raised, as in 10⁶ or "2^n".
//
// # Web pages
//
// A page is reduced to its content in three steps:
//
//  1. Navigation, footers, asides and menus of links go. So do elements whose role,
//     class or id says that they are part of the site, unless they hold most of the
//     prose. A name that could also be the subject, such as cookie, does not count
//     against plain paragraphs in the text.
//  2. On a page that gives a date or an og:title, as news sites and blogs do,
//     go-readability finds the article. It would drop much of a manual, so tables,
//     definitions, warnings and sections of prose stay whatever it says. It is not used
//     on a page with <pre> or with over 20,000 nodes, or where it keeps under a third
//     of the prose.
//  3. The page is cut down to its <main> or its only <article>, where that holds much
//     of the prose.
//
// XHTML's self-closed tags and CDATA sections are understood. Scripts are not run, so a
// page that builds its text with one is refused. Style sheets are not read, so text
// that only a style sheet hides is kept.
//
// # Markdown
//
// Markdown is CommonMark with GitHub's tables, task lists and footnotes. Front matter
// in YAML or TOML gives title, date and url. A header that does not parse stays in the
// text. Images and a table of contents are left out.
//
// What people type as text stays as typed: "3~4", "2*3*4", "x**2", __init__, "[ ]", and
// a tag that nothing closes, such as List<S> or <file>. Only "~~two tildes~~" strike
// text.
//
// # Word
//
// A document is read with its tracked changes accepted. Text boxes follow their
// paragraph, and a formula is written on one line. Page headers and footers, comments
// and the table of contents are left out. A table's first row is its header if it is
// bold or repeats on each page, or if the table's style marks it and it has three cells
// or more. A character of a symbol font that is not known becomes "�".
//
// # Feeds
//
// Each entry of an RSS 1.0, RSS 2.0 or Atom feed is a document. Its text is its full
// content, or else its summary, under its title. A feed that is cut short gives the
// entries before the break, and an error.
//
// # Mail
//
// A message is a turn of its sender, "Ana Ruiz: words". A message with no body gives
// its subject.
//
// The parts of a message are read as follows:
//
//   - Lines quoted with >, or a <blockquote> → a quotation, which has no speaker;
//     replies between quoted lines stay the sender's.
//   - A forwarded message, or an earlier one under its "From:" headers → a quotation
//     that holds its own sender's turn.
//   - A digest → a turn for each message.
//   - History at the end, all of which stands earlier in the same mailbox → nothing, so
//     that it counts once.
//   - Alternatives → the first, unless it is a stub for a much longer one.
//   - Attachments, and the signature below "-- " → nothing.
//
// Flowed text is joined. Named time zones have fixed offsets, whatever the machine's
// zone. Encrypted mail is refused.
//
// # Captions
//
// Cues are joined into sentences, and a citation gives the time of the cue in which its
// sentence starts. The speaker comes from a voice tag, as Teams writes it, or from a
// name before a colon, as Zoom does. A name holds for a later cue only until its
// sentence ends. Rolling captions give each line once. Styling, notes and sounds such
// as "[Music]" are left out. Where there is no punctuation, a pause of two seconds ends
// a sentence.
//
// # JSON
//
// A file is values one after another, or an array of them. A string is a document, and
// so is an object:
//
//	{"id": "a1", "title": "Flood", "date": "2024-03-01", "url": "https://example.com", "weight": 2, "metadata": {"desk": "news"}, "text": "Rain fell."}
//
// Only the text is required. It may also be called content, contents, body,
// page_content, message, review, comment, feedback or description, and is read as HTML
// if it starts with a tag that it closes, or starts and ends with tags. Keys match in
// any case, and others are left out. An object with a list of documents, data, items,
// results or value instead gives those. An unclear date makes a bad record.
//
// A conversation is one document of turns, oldest first. It is a list under messages,
// conversation, entries, segments, utterances or transcript, or objects that have a
// speaker, sender, from or role and no id, title, url or weight:
//
//	[{"speaker": "Ana", "text": "Is the water off?"}, {"speaker": "Ben", "text": "Until Sunday."}]
//
// That covers the exports of Slack, Teams, Facebook and Telegram, chats with language
// models, and Whisper's segments, which are joined as captions are. Slack's links and
// mentions become their words. A Slack user whose profile is not in the file is named
// by id.
//
// # CSV
//
// The separator is a comma, tab, semicolon or bar. Titles above the header and empty
// rows are passed over.
//
//	id,date,rating,review
//	r7,2024-03-02,2,"The lid leaks, and the handle gets hot."
//
// This gives the document r7, whose text is the review and then the field "rating: 2".
// Each such field is also in its Metadata. The text's column has one of the names that
// it has in JSON, and a speaker or sender column heads it. With no such column, every
// cell is a field. A date column is read day first or month first if its first 200 rows
// allow only one. Otherwise an unclear date stays a field.
//
// A table with no prose, such as a price list, is one document of rows under their
// header. A table whose first 200 rows have no words is refused.
//
// # SGML
//
// SGML need not be well formed: bare "&" and "<", "&AMP;" and unclosed <P> are read,
// and where there is no <P>, indentation starts a paragraph. Tables, and all outside
// TEXT and the lead paragraph, are left out.
//
// # Limits
//
// These fields of a Loader bound what it reads:
//
//   - Limits.DocumentBytes, by default 32 MiB, bounds one document, and a text,
//     Markdown, HTML or caption file; markup may have one element for every 32 bytes of
//     it.
//   - Limits.TotalBytes, by default 128 MiB, bounds any file, and the text of all of
//     them.
//   - Limits.Documents, by default 1,000,000, bounds their number.
//   - Limits.Sentences, by default 2,097,152, bounds a file's pages, chat messages or
//     CSV cells (and two for each row), and a mail's sentences; JSON may have eight
//     values for each.
//   - MaxDepth, by default 400, and at most 512, bounds nested elements, lists,
//     quotations and folders; mail parts stop at 32.
//
// A file that is too large is refused by its size, or as soon as a stream passes the
// limit. In one Markdown paragraph, inline marks after the first 2,000 stay as text,
// and so do a file's footnotes after the first 1,000, because the parser's time grows
// with their square. A Word document's XML may unpack to Limits.TotalBytes.
//
// A cancelled call returns at once. The Markdown parser cannot be interrupted, and
// finishes its file in the background.
package load
