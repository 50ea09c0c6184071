package render_test

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/render"
)

// viewedMarkdown is Markdown as a viewer that trusts it would show it.
func viewedMarkdown(w io.Writer, summary summarize.Summary) error {
	var source strings.Builder
	if err := render.Markdown(&source, summary); err != nil {
		return err
	}
	return goldmark.New(
		goldmark.WithExtensions(extension.GFM, extension.Footnote, extension.DefinitionList),
		goldmark.WithRendererOptions(markdownhtml.WithUnsafe()),
	).Convert([]byte(source.String()), w)
}

func parsed(t *testing.T, write format, summary summarize.Summary) *html.Node {
	t.Helper()
	root, err := html.Parse(strings.NewReader(rendered(t, write, summary)))
	require.NoError(t, err)
	return root
}

func elements(root *html.Node, name string) []*html.Node {
	return slices.DeleteFunc(slices.Collect(root.Descendants()), func(n *html.Node) bool { return n.Type != html.ElementNode || n.Data != name })
}

func attribute(n *html.Node, key string) string {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

func textOf(n *html.Node, without ...string) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var text strings.Builder
	for child := range n.ChildNodes() {
		if child.Type != html.ElementNode || !slices.Contains(without, child.Data) {
			text.WriteString(textOf(child, without...))
		}
	}
	return text.String()
}

// skeleton is the markup without the text.
func skeleton(root *html.Node) (tags []string) {
	for n := range root.Descendants() {
		if n.Type != html.TextNode {
			tags = append(tags, n.Data+" "+strconv.Itoa(len(n.Attr)))
		}
	}
	return tags
}

func TestTextNeverBecomesMarkup(t *testing.T) {
	pieces := append(strings.Split("\\`*_[]()<>&|~$^{}@#-+=:.!\"' ", ""), "a", "1", "é", "1. ", "---", "```", "&amp;", "[^1]",
		"<script>alert(1)</script>", "</title>", "<!--", "![x](y)", "javascript:alert(1)", " www.example.com", " http://example.com ", "me@example.com")
	texts := rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8)
	for _, write := range []format{viewedMarkdown, render.HTML} {
		plain := skeleton(parsed(t, write, everywhere("plain")))
		for seed := range 400 {
			text := strings.Join(strings.Fields(strings.Join(texts.Example(seed), "")), " ")
			if text == "" || strings.HasPrefix(text, "http") {
				continue
			}
			root := parsed(t, write, everywhere(text))
			require.Equal(t, plain, skeleton(root), text)
			require.GreaterOrEqual(t, strings.Count(textOf(root, "style"), text), 5, text)
		}
	}
}

func TestOnlyWebAddressesAreLinks(t *testing.T) {
	for address, want := range map[string]string{
		"https://example.com/a_(b)?c=1&copy;=2": "https://example.com/a_(b)?c=1&copy;=2",
		"HTTP://example.com/?q=> <b>\\":         "http://example.com/?q=%3e%20%3cb%3e%5c",
		"javascript:alert(1)":                   "",
		" JavaScript://example.com/%0aalert(1)": "",
		"data:text/html,x":                      "",
		"file:///notes.txt":                     "",
		"//example.com":                         "",
		"https://example.com/\u202etxt":         "",
	} {
		for _, write := range []format{viewedMarkdown, render.HTML} {
			link := ""
			for _, a := range elements(parsed(t, write, summaryOf(quote(&annotate.Document{ID: "a", URL: address, Text: "Oats."}, "Oats."))), "a") {
				if href := attribute(a, "href"); !strings.HasPrefix(href, "#") {
					link = strings.NewReplacer("%28", "(", "%29", ")").Replace(strings.ToLower(href))
				}
			}
			assert.Equal(t, want, link, address)
		}
	}
}

func TestEachPassageLeadsToItsPlace(t *testing.T) {
	summary := edited()
	root := parsed(t, render.HTML, summary)
	byID := map[string]*html.Node{}
	for n := range root.Descendants() {
		if id := attribute(n, "id"); id != "" {
			require.NotContains(t, byID, "#"+id)
			byID["#"+id] = n
		}
	}
	for _, a := range elements(root, "a") {
		assert.Contains(t, byID, attribute(a, "href"))
	}
	for i, c := range summary.Passages {
		link := elements(root, "a")[i]
		assert.Contains(t, textOf(link), c.Text)
		mark := byID[attribute(link, "href")]
		assert.Equal(t, c.Text, textOf(mark, "del"))
		assert.Equal(t, c.Source.Document.Text, textOf(mark.Parent, "ins", "aside"))
	}
	for _, want := range []string{"Cut “However,”", "Replaced “she” with “Ines Okafor”", "0.5 position"} {
		assert.Contains(t, textOf(byID["#p1"].NextSibling), want)
	}
}

func longSummary(filler string, repeats int) summarize.Summary {
	half := strings.Repeat(filler, repeats)
	return summaryOf(quote(&annotate.Document{ID: "log", Text: half + "The port shut." + half}, "The port shut."))
}

func TestLongSourcesAreFoldedAndThenLeftOut(t *testing.T) {
	long := longSummary("Gauges rose overnight. ", 1000)
	root := parsed(t, render.HTML, long)
	source := elements(root, "mark")[0].Parent
	assert.Less(t, len(textOf(source, "aside", "details")), 3500)
	assert.Equal(t, 2000, strings.Count(textOf(source), "Gauges rose overnight."), "folding loses nothing")
	assert.Contains(t, rendered(t, render.Page{FoldedBytes: -1}.Write, long), "words are not on this page")

	for _, filler := range []string{"Gauges rose overnight. ", "水位が上がった水位が", strings.Repeat("\n", 30)} {
		page := rendered(t, render.HTML, longSummary(filler, 50_000))
		assert.Less(t, len(page), 20_000)
		assert.Contains(t, page, "The port shut.</a></mark>")
		assert.NotContains(t, page, string(utf8.RuneError))
	}
}

func BenchmarkHTML(b *testing.B) {
	for _, repeats := range []int{100, 10_000, 200_000} {
		summary := longSummary("Gauges rose overnight. ", repeats)
		b.Run(strconv.Itoa(6*repeats)+"words", func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, render.HTML(io.Discard, summary))
			}
		})
	}
}
