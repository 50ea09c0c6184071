package load_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
)

// sketch writes a document's text with each block as kind{...}, each head in
// «», any time after @, and ¶ for a blank line.
func sketch(d annotate.Document) string {
	opens, closes := map[int]string{}, map[int]string{}
	for _, b := range d.Blocks {
		opens[b.Start] += strings.TrimSuffix(b.Kind.String()+"@"+b.Time, "@") + "{"
		closes[b.End] = "}" + closes[b.End]
		if b.Head.Len() > 0 {
			opens[b.Head.Start] += "«"
			closes[b.Head.End] = "»" + closes[b.Head.End]
		}
	}
	var out strings.Builder
	for i := range len(d.Text) + 1 {
		out.WriteString(closes[i] + opens[i] + d.Text[i:min(i+1, len(d.Text))])
	}
	return strings.ReplaceAll(out.String(), "\n\n", "¶")
}

func sketches(documents []annotate.Document) (all []string) {
	for _, d := range documents {
		all = append(all, sketch(d))
	}
	return all
}

// assertSketches loads each source, and checks that its blocks are as given and are valid.
func assertSketches(t *testing.T, name string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		d := read(t, name, c[0])[0]
		assert.Equal(t, c[1], sketch(d), c[0])
		_, err := annotate.Preparer{}.Prepare(t.Context(), d)
		require.NoError(t, err, c[0])
	}
}

const newsPage = `<!DOCTYPE html><html><head>
<title>Harbour reopens | The Post</title>
<link rel="canonical" href="https://example.com/harbour">
<script type="application/ld+json">{"datePublished": "2024-03-01"}</script>
<style>p { color: red }</style></head>
<body class="has-sidebar">
<header><p>The Post is the voice of the coast.</p></header>
<nav><a href="/">Home</a></nav>
<div id="cookie-notice">We use cookies.</div>
<main><article>
<h1>Harbour reopens</h1>
<div class="share-tools">Share this story.</div>
<p>Ships   returned on
<b>Mon</b>day &amp; the <a href="/port">port</a> was busy.<sup><a href="#n1">1</a></sup> It holds 10<sup>6</sup> tonnes.</p>
<figure><img src="a.jpg"><figcaption>A ship comes in.</figcaption></figure>
<h2>What next?<a href="#next">¶</a></h2>
<ol start="3"><li>Dredge the channel<li><p>Mend the wall.</ol>
<pre>make dredge</pre>
<table><tr><td>Monday was wet.<td>12</table>
<p hidden>Nobody sees this.</p><script>document.write("Nor this.")</script>
<p>Run <code>tide</code> first.<br>Then <del>wait</del>sail.</p>
<ul><li><a href="/a">Storm closes the port.</a></ul>
<h2>More</h2>
</article></main>
<aside>Read our guide.</aside><footer>All rights reserved.</footer>`

func TestHTML(t *testing.T) {
	d := read(t, "a.html", newsPage)[0]
	assert.Equal(t, "Harbour reopens", d.Title)
	assert.Equal(t, "https://example.com/harbour", d.URL)
	assert.Equal(t, day(2024, 3, 1), d.Date)
	assert.Equal(t, "section{«Harbour reopens»¶Ships returned on Monday & the port was busy. It holds 10⁶ tonnes.¶caption{A ship comes in.}¶"+
		"section{«What next?»¶list{item{3. Dredge the channel}¶item{4. Mend the wall.}}¶code{make dredge}¶table{row{«Monday was wet.» | 12}}¶"+
		"Run tide first.\nThen sail.}¶section{«More»}}", sketch(d))
}

func TestHTMLBlocks(t *testing.T) {
	assertSketches(t, "a.html", [][2]string{
		{`<h1>A</h1><div><h3>B</h3></div>b<h2>C</h2>c<h2>D</h2>d`, "section{«A»¶section{«B»¶b}¶section{«C»¶c}¶section{«D»¶d}}"},
		{`<section><h2>Myths</h2>a</section>b`, "section{«Myths»¶a}¶b"},
		{`<section><h2>Myths</h2></section><section>a</section>`, "section{«Myths»¶a}"},
		{`<ul><li><h2>A</h2>a<li>b</ul>c`, "list{item{section{«• A»¶a}}¶item{• b}}¶c"},
		{`<ul><li><p>a<ol type=i start=4><li>b<li value=9>c</ol><li>d</ul>`, "list{item{• a¶list{item{iv. b}¶item{ix. c}}}¶item{• d}}"},
		{`<ol reversed><li>a<li>b</ol><ol><li>(c) Fees apply.</ol>`, "list{item{2. a}¶item{1. b}}¶list{item{(c) Fees apply.}}"},
		{`<dl><dt>-f<dt>--force<dd><p>Overwrite.<dl><dt>?<dd>Ask.</dl><div><dt>Is it safe?<dd>No.</div></dl>`,
			"definition{«-f, --force»¶Overwrite.¶definition{«?»¶Ask.}}¶answer{«Is it safe?»¶No.}"},
		{`<details><summary>Is it safe?</summary>No.</details><details><summary>Linux</summary>Yes.</details>`, "answer{«Is it safe?»¶No.}¶section{«Linux»¶Yes.}"},
		{`<h3><button>Is it safe?</button></h3><div role=region hidden>No.</div>`, "section{«Is it safe?»¶No.}"},
		{`<div class="admonition warning"><p class="admonition-title">Warning<p>It is hot.</div><p>Serve it.`, "section{«Warning»¶It is hot.}¶Serve it."},
		{`<h2>A</h2><div class=note><h1>Note</h1>a</div>b`, "section{«A»¶section{«Note»¶a}¶b}"},
		{`<div class=admonitionblock><table><tr><td><div>Tip</div><td>Stir it.</table></div>`, "section{«Tip»¶Stir it.}"},
		{`<p>Stir it well.<aside class=warning><p>It is hot.</aside>`, "Stir it well.¶It is hot."},
		{`<p>He lied:<blockquote><p>I won.<footer>Al</footer></blockquote>`, "He lied:¶quotation{I won.¶Al}"},
		{"<pre>\n  if a {\n    b()\n  }\n</pre>", "code{if a {\n  b()\n}}"},
		{"<pre>Dues Act\n\n    The board shall collect a fee (in cash) from\nevery vessel.\n</pre>", "Dues Act¶    The board shall collect a fee (in cash) from\nevery vessel."},
		{"<pre><code>Print this line as it is.</code></pre>", "code{Print this line as it is.}"},
		{"<pre>git add .</pre>", "code{git add .}"},
		{`<p>Press <button>Save</button> when <img alt="x > 2"> holds for 2<sup>n</sup> or 2<sup>n-1</sup> on the 1<sup>st</sup>.`, "Press Save when x > 2 holds for 2^n or 2^(n-1) on the 1st."},
	})
}

func TestHTMLTables(t *testing.T) {
	assertSketches(t, "a.html", [][2]string{
		{`<table><caption>Doses</caption><tr><th>Drug<th>Dose<tr><th>A<td><p>5 mg<p>daily</table>`, "caption{Doses}¶table{«Drug | Dose»\nrow{«A» | 5 mg; daily}}"},
		{`<table><tr><td><b>Drug</b><td><b>Dose</b><tr><td>A<td>5</table>`, "table{«Drug | Dose»\nrow{«A» | 5}}"},
		{`<table><tr><th rowspan=2>Port<th colspan=2>2023<tr><th>in<th>out<tr><td rowspan=2>A<td>1<td rowspan=2>2<tr><td>3</table>`,
			"table{«Port | 2023 in | 2023 out»\nrow{«A» | 1 | 2}\nrow{«A» | 3 | 2}}"},
		{`<table><tr><th>Drug<th>Dose<tr><th colspan=2>Adults<tr><td>A<td>9<tr><td colspan=2>Children<tr><td>A<td>1</table>`,
			"table{«Drug | Dose»¶section{«Adults»¶row{«A» | 9}}¶section{«Children»¶row{«A» | 1}}}"},
		{`<table><tr><td><th>b<th>c<tr><td>1<td><td>x | y<tr><td>2<td hidden>z<td>3</table>`, "table{«| b | c»\nrow{«1» |  | x\u00a0| y}\nrow{«2» |  | 3}}"},
		{`<table><tr><td><a href="/">Home</a><td><p>Rain fell.<p>It stopped.</table>`, "Rain fell.¶It stopped."},
	})
}

func TestHTMLTellsContentFromFurniture(t *testing.T) {
	const prose = "The bakery has recalled two products after an inspection."
	assertSketches(t, "a.html", [][2]string{
		{`<form><div class="with-sidebar">Rain fell all day.</div><div class=ad>Buy.</form>`, "Rain fell all day."},
		{`<article>Rain fell all day and night.</article><article>It stopped.</article>`, "Rain fell all day and night.¶It stopped."},
		{`<body style="display:none">Rain fell.<br><br>It stopped.`, "Rain fell.¶It stopped."},
		{`<p>Rain fell all day and all night.<section id="social-history">It stopped.`, "Rain fell all day and all night.¶It stopped."},
		{`<p><a href="/a">The harbour master</a> left.`, "The harbour master left."},
		{`<p>Never use:<ul><li><a href=a>Aspirin</a></ul><p>Rest.<ul><li><a href=b>Home</a></ul>`, "Never use:¶list{item{• Aspirin}}¶Rest."},
		{`<p>` + prose + `<div class="product cookie"><p>It contains peanuts.</div>`, prose + "¶It contains peanuts."},
		{`<p>` + prose + `<div class="cookie"><p>We use cookies.</p><button>Accept</button></div>`, prose},
		{`<p id="consent-rules">Sign a form.<p>` + prose, "Sign a form.¶" + prose},
		{`<div class=post><h1>Pier</h1><p>It reopens.</div><div id=comments><p>` + prose + `</div>`, "section{«Pier»¶It reopens.}"},
	})
}

func TestXHTML(t *testing.T) {
	assertSketches(t, "a.xhtml", [][2]string{
		{`<?xml version="1.0"?><html><head><title/><script src="a.js"/></head><body><p>The dam burst.</p></body></html>`, "The dam burst."},
		{`<div hidden="" /><a href="a"/><p>One<br/>two <![CDATA[<is> more]]>.</p>`, "One\ntwo <is> more."},
	})
}

func TestDeclaredEncoding(t *testing.T) {
	for _, page := range []string{
		"<p>café", `<meta charset="utf8mb4"><p>café`, `<meta charset=utf-16><p>café`, `<meta charset=unicode><p>café`,
		`<!-- <meta charset=koi8-r> --><meta http-equiv=refresh content="1; url=a?charset=koi8-r"><p>café`,
		"\ufeff<meta charset=latin1><p>café", "<meta charset=none><meta charset=ascii><p>caf\xe9", "<meta charset=x-user-defined><p>caf\xe9",
		"<META HTTP-EQUIV=Content-Type CONTENT='text/html; charset=ISO-8859-1'><p>caf\xe9", "<?xml version='1.0' encoding='latin1'?><p>caf\xe9",
	} {
		assert.Equal(t, "café", read(t, "a.html", page)[0].Text, page)
	}
}

func TestMarkupWithTooManyElementsIsRefused(t *testing.T) {
	for _, c := range [][2]string{{"a.md", "- a\n"}, {"a.md", "OK\n"}, {"a.md", "|a"}, {"a.html", "<li>"}, {"a.html", "<li>a</li>"}} {
		err := failure(load.Loader{}, c[0], strings.Repeat(c[1], 32<<20/len(c[1])))
		require.ErrorIs(t, err, annotate.ErrTooLarge, c)
		assert.ErrorContains(t, err, "elements of markup", c)
	}
}

// FuzzMarkup checks that blocks stay valid however the elements are mixed. Each
// byte of the input picks a piece, since random bytes would seldom spell a tag.
func FuzzMarkup(f *testing.F) {
	pieces := strings.Split("<p>,</p>,<div>,</div>,<h1>,<h2>,</h2>,<ul>,<ol reversed>,<li>,</ul>,<dl>,<dt>,<dd>,</dl>,<table>,<tr>,<th>,<td>,"+
		"<td rowspan=3 colspan=2>,</table>,<caption>,<pre>,</pre>,<code>,<blockquote>,</blockquote>,<details>,<summary>,</details>,<section>,</section>,"+
		"<div class=note>,<div class=caption>,<div role=doc-endnotes>,<div class=share>,<a href=a>,</a>,<sup>,<br>,<q>,<b hidden>,<input type=checkbox>,"+
		"<meta property=og:title content=a>,<main>,<article>,<svg>,<a/>,<![CDATA[,]]>,Rain fell all day and all night on the town.,Why not?,é,|,:, ,\u00a0,\u2003,\n,\n\n,"+
		"    ,- ,1. ,> ,> [!TIP]\n,!!! tip\n,:::tip\n,:::\n,```\n,`,*,~~,# ,a|b\n-|-\n,\\|,[^a],[^a]: ,[ ] ,\n: ,---\n,<x>,\t", ",")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		choices := make([]byte, 40)
		for i := range choices {
			choices[i] = byte(random.IntN(len(pieces)))
		}
		f.Add(choices)
	}
	f.Fuzz(func(t *testing.T, choices []byte) {
		var source strings.Builder
		for _, c := range choices {
			source.WriteString(pieces[int(c)%len(pieces)])
		}
		for _, name := range []string{"a.html", "a.md"} {
			if documents, err := (load.Loader{}).Read(t.Context(), strings.NewReader(source.String()), name); err == nil {
				_, err = annotate.Preparer{}.Prepare(t.Context(), documents...)
				require.NoError(t, err, "%s: %q", name, source.String())
			}
		}
	})
}

// published wraps a page's content in what a news site puts around it.
func published(content string) string {
	return `<meta property="og:title" content="Pier reopens"><div><div><p>Our town has many piers and beaches.</div></div>` +
		`<div><div><h1>Pier reopens</h1></div>` + content + `</div><div><div><img src=a><h3>Storm</h3><p>A storm is due on the coast tonight.</div></div>`
}

func TestPublishedPageIsCutToItsArticle(t *testing.T) {
	story := "<div>" + strings.Repeat("<p>The pier reopens on Friday, the council said, after a year of repairs to its deck, rails and lamps.</p>", 6) + "</div>"
	text := read(t, "a.html", published(story))[0].Text
	assert.True(t, strings.HasPrefix(text, "Pier reopens\n\nThe pier reopens"), text)
	assert.NotContains(t, text, "storm")
	d := read(t, "a.html", published(strings.Replace(story, "<p>", "<p>By Ana Ruiz, 1 March<p>", 1)+`<h4>More</h4><ul><li><h4><a href=a>Dam holds</a></h4></ul>`+story))[0]
	assert.Contains(t, sketch(d), "caption{By Ana Ruiz, 1 March}")
	assert.NotContains(t, d.Text, "More")
	// Readability alone drops each of these.
	for content, want := range map[string]string{
		`<div><div role=alert><p>Do not dive.</div></div>`:                            "Do not dive.",
		`<div><div><h2>Exceptions</h2><p>Boats are <a href=a>exempt</a>.</div></div>`: "Boats are exempt.",
		`<div><table><tr><th>Day<th>Fee<tr><td>Friday<td>2</table></div>`:             "Friday | 2",
	} {
		assert.Contains(t, read(t, "a.html", published(story+content))[0].Text, want)
	}
}
