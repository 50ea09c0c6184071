package load_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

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
	assert.Equal(t, []annotate.Document{{
		ID: "a.html", Title: "Harbour reopens", URL: "https://example.com/harbour", Date: day(2024, 3, 1),
		Text: "Harbour reopens\n\nShips returned on Monday & the port was busy. It holds 10⁶ tonnes.\n\n# What next?\n\n" +
			"3. Dredge the channel\n\n4. Mend the wall.\n\nRun tide first.\nThen sail.",
	}}, read(t, "a.html", newsPage))
}

func TestHTMLKeepsProseInOddPlaces(t *testing.T) {
	for page, want := range map[string]string{
		`<table><tr><td><a href="/">Home</a><td><p>Rain fell.<p>It stopped.</table>`:        "Rain fell.\n\nIt stopped.",
		`<form><div class="with-sidebar">Rain fell all day.</div><div class=ad>Buy.</form>`: "Rain fell all day.",
		`<article>Rain fell all day and night.</article><article>It stopped.</article>`:     "Rain fell all day and night.\n\nIt stopped.",
		`<body style="display:none">Rain fell.<br><br>It stopped.<table><th>a</table>Good.`: "Rain fell.\n\nIt stopped.\n\nGood.",
		`<p>Rain fell all day and all night.<section id="social-history">It stopped.`:       "Rain fell all day and all night.\n\nIt stopped.",
		`<p><a href="/a">The harbour master</a> left.`:                                      "The harbour master left.",
	} {
		assert.Equal(t, want, read(t, "a.html", page)[0].Text)
	}
}

const notes = "---\ntitle: \"Flood: notes\"\ndate: 2024-03-01\ntags:\n  - rain\n---\n" + `
Flood
=====

[![build](b.svg)](https://example.com)

The **river** rose[^1] by [two metres](https://example.com) &mdash; a
record. ![A map](map.png)<!-- check -->

## tides. And winds

- [x] Pump the ~~barn~~ cellar
  - Use \*both\* pumps.

> Stay inside.

| Day | Rain |
| --- | --- |
| It was Monday. | 4 |

    indented code
` + "\n```\nfenced code\n```\n\n<script>alert(1)</script>\n\n[^1]: The gauge is old.\n"

func TestMarkdown(t *testing.T) {
	assert.Equal(t, []annotate.Document{{
		ID: "a.md", Title: "Flood: notes", Date: day(2024, 3, 1),
		Text: "Flood\n\nThe river rose by two metres — a record.\n\n# tides. And winds\n\n• Pump the cellar\n\n• Use *both* pumps.\n\n" +
			"Stay inside.\n\n1. The gauge is old.",
	}}, read(t, "a.md", notes))
	assert.Equal(t, read(t, "a.md", notes)[0].Text, read(t, "-", notes)[0].Text)
	assert.Equal(t, "Rain fell.\n\nIt stopped.", read(t, "a.md", "---\nRain fell.\n\n---\nIt stopped.")[0].Text)
}

func TestStrayMarksDoNotReachTheText(t *testing.T) {
	assert.Equal(t, "Rain fell.\n\nIt stopped.", read(t, "a.md", "Rain fell.\x00\n\nIt stopped.")[0].Text)
	assert.Equal(t, "Rain fell.", read(t, "a.jsonl", `{"text": "<b>Rain</b> fell.&nbsp;"}`)[0].Text)
	assert.Equal(t, "<b> makes text bold.", read(t, "a.jsonl", `{"text": "<b> makes text bold."}`)[0].Text)
}

func TestHeadingsStayHeadings(t *testing.T) {
	headings := []string{"Flood", "Why did it flood?", "a review", "1. Causes", "Rain. Then wind", "Signs:", "Costs", "Fees", "Dues"}
	for _, between := range []string{"\n", "\nRain fell.\n", "\nThey are:\n", "\n- rope\n"} {
		d := read(t, "a.md", "## "+strings.Join(headings, between+"## ")+"\nThe end came.")[0]
		require.NoError(t, new(annotate.Rules).Annotate(t.Context(), &d, annotate.Basic))
		var got []string
		for i, s := range d.Sentences {
			if s.Kind == annotate.Heading {
				got = append(got, strings.TrimPrefix(d.Passage(i).Text(), "# "))
			}
		}
		assert.Equal(t, strings.Join(headings, " "), strings.Join(got, " "), between)
	}
}

func TestMarkdownBeyondWhatPeopleWrite(t *testing.T) {
	marks := strings.Repeat("*a_ ", 20_000)
	assert.Equal(t, marks+"b\n\nRain fell.", read(t, "a.md", marks+"b\n\nRain *fell*.")[0].Text)
	assert.Equal(t, "Rain fell.", read(t, "a.md", "Rain [fell][a].\n\n"+strings.Repeat("[a]: b\n", 20_000))[0].Text)
	assert.Equal(t, "Rain fell.", read(t, "a.md", "Rain fell.\n"+strings.Repeat("a|", 9000)+"\n"+strings.Repeat("-|", 9000)+strings.Repeat("\nb", 9000))[0].Text)
}
