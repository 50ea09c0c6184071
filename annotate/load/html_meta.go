package load

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"time"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/encoding/htmlindex"
)

var (
	charsetParameter = regexp.MustCompile(`(?i)(?:charset|encoding)\s*=\s*["']?([\w.:-]+)`)
	linkedDataDate   = regexp.MustCompile(`"datePublished"\s*:\s*"([^"]+)"`)
)

// declaredEncoding returns the encoding that a page names before its body, or "".
// It follows the WHATWG rules, in which a name that browsers do not know counts
// for nothing. x/net's charset.DetermineEncoding does not tell a declaration from its guess.
func declaredEncoding(page []byte) string {
	fromXML := ""
	for tokens := html.NewTokenizer(bytes.NewReader(page)); tokens.Next() != html.ErrorToken; {
		raw := tokens.Raw()
		opens := func(tag string) bool { return len(raw) > len(tag) && strings.EqualFold(string(raw[:len(tag)]), tag) }
		switch {
		case opens("<body"), opens("<feed"), opens("<rss"):
			return fromXML
		case opens("<?xml") && fromXML == "":
			fromXML = encodingCalled(charsetIn(string(raw)))
		case opens("<meta"):
			meta := &html.Node{Attr: tokens.Token().Attr}
			label, found := lookUpAttribute(meta, "charset")
			if !found && strings.EqualFold(attribute(meta, "http-equiv"), "content-type") {
				label = charsetIn(attribute(meta, "content"))
			}
			if name := encodingCalled(label); name != "" {
				return name
			}
		}
	}
	return fromXML
}

func charsetIn(text string) string {
	if found := charsetParameter.FindStringSubmatch(text); found != nil {
		return found[1]
	}
	return ""
}

// encodingCalled returns the encoding that a label stands for inside a page, or "".
func encodingCalled(label string) string {
	found, err := htmlindex.Get(label)
	if err != nil {
		return ""
	}
	switch name, _ := htmlindex.Name(found); name {
	case "utf-16le", "utf-16be":
		return "utf-8" // A page whose declaration could be read as ASCII is not UTF-16.
	case "x-user-defined":
		return "windows-1252"
	}
	return label
}

// pageFacts is what a page says about itself.
type pageFacts struct {
	title, url string
	date       time.Time
	// isPublished holds if the page describes itself to social sites or search
	// engines, as news sites and blogs do.
	isPublished bool
}

func describePage(root *html.Node) pageFacts {
	fields := map[string]string{}
	set := func(key, value string) {
		if fields[key] == "" {
			fields[key] = value
		}
	}
	for n := range descendants(root) {
		switch n.DataAtom {
		case atom.Title:
			if n.Namespace == "" {
				set("<title>", textOf(n))
			}
		case atom.Meta:
			set(strings.ToLower(cmp.Or(attribute(n, "property"), attribute(n, "name"), attribute(n, "itemprop"))), attribute(n, "content"))
		case atom.Link:
			set("<link> "+strings.ToLower(attribute(n, "rel")), attribute(n, "href"))
		case atom.Time:
			set(strings.ToLower(cmp.Or(attribute(n, "itemprop"), "<time>")), attribute(n, "datetime"))
		case atom.Script:
			if attribute(n, "type") == "application/ld+json" {
				if found := linkedDataDate.FindStringSubmatch(rawText(n)); found != nil {
					set("datepublished", found[1])
				}
			}
		}
	}
	d := pageFacts{
		title: collapse(cmp.Or(fields["og:title"], fields["<title>"])),
		url:   strings.TrimSpace(cmp.Or(fields["<link> canonical"], fields["og:url"])),
	}
	for _, key := range []string{"article:published_time", "datepublished", "citation_publication_date", "dc.date", "dcterms.date", "date", "pubdate", "<time>"} {
		if d.date.IsZero() {
			d.date = parseDate(fields[key])
		}
	}
	d.isPublished = !d.date.IsZero() || fields["og:title"] != ""
	return d
}
