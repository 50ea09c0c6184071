package load

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Format is a kind of file. A pointer to one works with [flag.TextVar].
type Format uint8

// The formats.
const (
	Auto      Format = iota // told from the file's name and first bytes
	Text                    // one document, as it is, or pages with form feeds between them
	Markdown                // CommonMark, with tables, footnotes and front matter
	HTML                    // the main text of a page
	JSONLines               // documents or a chat's messages, in an array or one after another
	SGML                    // NIST's DOC elements
	Mail                    // one message, or an mbox of them
	CSV                     // a document for each row, with commas, tabs or semicolons
	Captions                // WebVTT or SRT
	Feed                    // RSS or Atom, a document for each entry
	DOCX                    // a Word document
	PDF                     // read by [Loader.PDF]
)

var formatNames = []string{"auto", "text", "markdown", "html", "jsonl", "sgml", "mail", "csv", "captions", "feed", "docx", "pdf"}

// String returns the name that [Format.UnmarshalText] reads.
func (f Format) String() string {
	if int(f) >= len(formatNames) {
		return fmt.Sprintf("Format(%d)", f)
	}
	return formatNames[f]
}

// MarshalText returns [Format.String].
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name of a constant in any case, with "jsonl" for JSONLines.
func (f *Format) UnmarshalText(name []byte) error {
	i := slices.Index(formatNames, strings.ToLower(string(name)))
	if i < 0 {
		return unknownFormat(string(name))
	}
	*f = Format(i)
	return nil
}

func unknownFormat(name string) error {
	return fmt.Errorf("%w: %q; use one of %s", ErrFormat, name, strings.Join(formatNames, ", "))
}

var extensions = map[string]Format{
	".txt": Text, ".text": Text,
	".md": Markdown, ".markdown": Markdown, ".mdown": Markdown, ".mkd": Markdown,
	".html": HTML, ".htm": HTML, ".xhtml": HTML,
	".jsonl": JSONLines, ".ndjson": JSONLines, ".json": JSONLines,
	".sgml": SGML, ".sgm": SGML,
	".eml": Mail, ".mbox": Mail, ".mht": Mail, ".mhtml": Mail,
	".csv": CSV, ".tsv": CSV, ".vtt": Captions, ".srt": Captions,
	".rss": Feed, ".atom": Feed, ".docx": DOCX,
}

const prolog = `(?is)^\s*(?:(?:<\?[^>]*>|<!--.*?-->|<!doctype[^>]*>)\s*)*`

var (
	sgmlStart = regexp.MustCompile(prolog + `(?:<\w+>\s*)?<doc[\s>]`)
	htmlStart = regexp.MustCompile(prolog + `<(?:!doctype\s+html|html|head|body|meta|title|p|div|h1|article|main|section)[\s>]`)
	feedStart = regexp.MustCompile(prolog + `<(?:rss|(?:\w+:)?feed|rdf:RDF)[\s>]`)
	xmlStart  = regexp.MustCompile(`^\s*<(?:\?xml|svg)\s`)
	jsonStart = regexp.MustCompile(`^\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"(?:[^"\\\n]|\\.)*(?:"\s*(?:,\s*"|\]\s*$)|$))`)
	cueStart  = regexp.MustCompile(`^\s*(?:WEBVTT\s|(?:\d+\s+)?` + timestamp + ` *--> *\d)`)
	mailStart = regexp.MustCompile(`(?i)^(?:From [^\n]*\n)?(?:[\w-]+:[^\n]*\n(?:[ \t][^\n]*\n)*)*(?:received|message-id|mime-version|return-path):|^From \S+ .*\d\d:\d\d.*\n[\w-]+:`)
	// Markdown with no name to go by shows itself in front matter, a fence, a link or a table.
	markdownSign = regexp.MustCompile("\\A---\\r?\\n\\w+:|(?m)^```|\\]\\((?:https?:|[./#])[^\\s)]*\\)|^\\|? *:?---+:? *\\|")
)

// headBytes is how much of a file is looked at to tell what it is.
const headBytes = 4096

// formatOf tells the format from a file's name and the start of its text.
func formatOf(name, head string) (Format, error) {
	named := extensions[strings.ToLower(path.Ext(name))]
	switch opening := strings.TrimLeft(head, " \t\r\n"); {
	case named > Text:
		return named, nil
	case strings.HasPrefix(opening, "<") && sgmlStart.MatchString(head):
		return SGML, nil
	case strings.HasPrefix(opening, "<") && htmlStart.MatchString(head):
		return HTML, nil
	case strings.HasPrefix(opening, "<") && feedStart.MatchString(head):
		return Feed, nil
	case cueStart.MatchString(head):
		return Captions, nil
	case named == Text:
		return Text, nil
	case strings.EqualFold(path.Ext(name), ".tex"):
		return Auto, fmt.Errorf("%w: it is LaTeX; convert it to text first", ErrFormat)
	case xmlStart.MatchString(head), strings.HasPrefix(opening, "<") && strings.HasSuffix(strings.ToLower(name), "ml"):
		return Auto, fmt.Errorf("%w: it is XML; extract its text, or set Loader.Format", ErrFormat)
	case jsonStart.MatchString(head):
		return JSONLines, nil
	case mailStart.MatchString(head):
		return Mail, nil
	case markdownSign.MatchString(head):
		return Markdown, nil
	}
	return Text, nil
}

var signatures = []struct{ start, what string }{
	{"%!PS", "PostScript"},
	{"[Script Info]", "a SubStation subtitle file"},
	{"BEGIN:VCALENDAR", "a calendar"},
	{`{\rtf`, "an RTF document"},
	{"\xD0\xCF\x11\xE0", "an old or encrypted Office document"},
	{"\x1F\x8B", "a gzip archive"},
	{"\x89PNG", "a PNG image"},
	{"\xFF\xD8\xFF", "a JPEG image"},
	{"GIF87a", "a GIF image"},
	{"GIF89a", "a GIF image"},
}

func refuseBinary(data []byte) error {
	for _, s := range signatures {
		if bytes.HasPrefix(data, []byte(s.start)) {
			return fmt.Errorf("%w: it is %s; convert it to text first", ErrFormat, s.what)
		}
	}
	return nil
}
