package load_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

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
	d := read(t, "a.md", notes)[0]
	assert.Equal(t, "section{«Flood»¶The river rose by two metres — a record.¶section{«tides. And winds»¶"+
		"list{item{• [x] Pump the cellar¶list{item{• Use *both* pumps.}}}}¶quotation{Stay inside.}¶table{«Day | Rain»\nrow{«It was Monday.» | 4}}¶"+
		"code{indented code}¶code{fenced code}}}¶list{item{1. The gauge is old.}}", sketch(d))
	assert.Equal(t, d.Text, read(t, "-", notes)[0].Text)
}

func TestMarkdownBlocks(t *testing.T) {
	assertSketches(t, "a.md", [][2]string{
		{"> [!WARNING]\n> It is hot.\n\nServe it.", "section{«Warning»¶It is hot.}¶Serve it."},
		{"!!! danger \"Never\"\n\n    Mix them.\n\nServe it.", "section{«Danger: Never»¶Mix them.}¶Serve it."},
		{":::tip\nStir it.\n:::\nServe it.", "section{«Tip»¶Stir it.}¶Serve it."},
		{"Tide\n: The sea's rise.", "definition{«Tide»¶The sea's rise.}"},
		{"Ask:\n\n- [ ] Airbags\n- [x] Brakes", "Ask:¶list{item{• [ ] Airbags}¶item{• [x] Brakes}}"},
		{"1. Run:\n   ```sh\n   psql db < dump\n   ```", "list{item{1. Run:¶code{psql db < dump}}}"},
		{"Op | Use\n--|--\n`a\\|b` | or", "table{«Op | Use»\nrow{«a|b» | or}}"},
		{"<details>\n<summary>Is it safe?</summary>\n\n*No.*\n\n</details>", "answer{«Is it safe?»¶No.}"},
		{"Press <kbd>Tab</kbd>,<br>then <b>*go*</b> <s>back</s>~~up~~.", "Press Tab,\nthen go ."},
		{"- [Avoid](#avoid)\n\n# Avoid\n\n- [Aspirin](aspirin.md)", "section{«Avoid»¶list{item{• Aspirin}}}"},
		{"Go **Mon**day, *now*.", "Go Monday, now."},
	})
}

func TestMarkdownKeepsWhatIsTypedAsText(t *testing.T) {
	for _, text := range []string{
		"It took 3~4 days and 5~6 men, ~5 or 6~ of them.", "It is 2*3*4 mg, (a+b)*c*(d) or x**2+y**2.", "Edit __init__.py.",
		"It returns List<S> or Vec<u>.", "Put it in the <title> tag.", "Put it between <title> and </title>.", "Run rm <file> <input> <a>.",
		"<file>", "<title> names the page.", "<script> runs code.", "Tick [ ] or [x].", "Add a <script src=a.js> tag.",
	} {
		assert.Equal(t, text+"\n\nThe dam burst.", read(t, "a.md", text+"\n\nThe dam burst.\n")[0].Text)
	}
}

func TestFrontMatter(t *testing.T) {
	for _, header := range []string{
		"---\ntitle: \"Flood: notes\" # draft\ndate: 2024-03-01\nauthor:\n  title: Dr\n---",
		"---\nTitle: >\n  Flood:\n  notes\ndate: '2024-03-01'\n...",
		"+++\ntitle = 'Flood: notes'\ndate = 2024-03-01\n[author]\ntitle = 'Dr'\n+++",
		"+++\ntitle = \"Flood:\\u0020notes\"\ndate = 2024-03-01T00:00:00Z\n+++",
	} {
		assert.Equal(t, []annotate.Document{{ID: "a.md", Title: "Flood: notes", Date: day(2024, 3, 1), Text: "Rain fell."}}, read(t, "a.md", header+"\nRain fell."))
	}
	assertSketches(t, "a.md", [][2]string{
		{"---\nRain fell.\n\n---\nIt stopped.", "Rain fell.¶It stopped."},
		{"---\nWarning: stay in: it floods.\n---\nIt stopped.", "Warning: stay in: it floods.¶It stopped."},
		{"---\n---\nIt stopped.", "It stopped."},
	})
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
				got = append(got, d.Passage(i).Text())
			}
		}
		assert.Equal(t, strings.Join(headings, " "), strings.Join(got, " "), between)
	}
}

func TestMarkdownBeyondWhatPeopleWrite(t *testing.T) {
	marks := strings.Repeat("*a_ ", 20_000)
	assert.Equal(t, marks+"b\n\nRain fell.", read(t, "a.md", marks+"b\n\nRain *fell*.")[0].Text)
	assert.Equal(t, "Rain fell.", read(t, "a.md", "Rain [fell][a].\n\n"+strings.Repeat("[a]: b\n", 20_000))[0].Text)
	assert.Empty(t, read(t, "a.md", "Rain fell.\n"+strings.Repeat("a|", 9000)+"\n"+strings.Repeat("-|", 9000)+strings.Repeat("\nb", 9000))[0].Blocks)
}
