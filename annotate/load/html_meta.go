package load

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
)

var (
	charsetParameter = regexp.MustCompile(`(?i)(?:charset|encoding)\s*=\s*["']?([\w.:-]+)`)
	linkedDataDate   = regexp.MustCompile(`"datePublished"\s*:\s*"([^"]+)"`)
)

// declaredEncoding returns the encoding that a page names in its head, or "".
// x/net's charset.DetermineEncoding does not tell a declaration from its guess.
func declaredEncoding(page []byte) string {
	for tokens := html.NewTokenizer(bytes.NewReader(page)); tokens.Next() != html.ErrorToken; {
		raw := tokens.Raw()
		opens := func(tag string) bool { return len(raw) > len(tag) && strings.EqualFold(string(raw[:len(tag)]), tag) }
		if opens("<body") {
			break
		}
		if !opens("<?xml") && (!opens("<meta") || !namesEncoding(tokens.Token())) {
			continue
		}
		// A page that could be read this far is not UTF-16, whatever it says.
		if found := charsetParameter.FindSubmatch(raw); found != nil && !bytes.HasPrefix(bytes.ToLower(found[1]), []byte("utf-16")) {
			return string(found[1])
		}
	}
	return ""
}

func namesEncoding(meta html.Token) bool {
	for _, a := range meta.Attr {
		if a.Key == "charset" || a.Key == "http-equiv" {
			return true
		}
	}
	return false
}

// describePage returns a document with the title, address and date of a page.
func describePage(root *html.Node) annotate.Document {
	fields := map[string]string{}
	set := func(key, value string) {
		if fields[key] == "" {
			fields[key] = value
		}
	}
	for n := range root.Descendants() {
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
	d := annotate.Document{
		Title: collapse(cmp.Or(fields["og:title"], fields["<title>"])),
		URL:   strings.TrimSpace(cmp.Or(fields["<link> canonical"], fields["og:url"])),
	}
	for _, key := range []string{"article:published_time", "datepublished", "citation_publication_date", "dc.date", "dcterms.date", "date", "pubdate", "<time>"} {
		if d.Date.IsZero() {
			d.Date = parseDate(fields[key])
		}
	}
	return d
}
