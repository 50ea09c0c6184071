package load_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
)

var seeds = map[load.Format]string{
	load.Format(0): "\xff\xfe<\x00p\x00>\x00", load.Text: "Rain fell.", load.Markdown: notes, load.HTML: newsPage, load.SGML: wire, load.Mail: mailbox,
	load.JSONLines: `[{"id": 1, "date": "2024-03-01", "documents": [{"text": "<p>a</p>"}]}]`,
}

// FuzzRead checks that any bytes give an error that names the file, or documents
// that can be annotated.
func FuzzRead(f *testing.F) {
	for format, content := range seeds {
		f.Add(uint8(format), content)
	}
	f.Add(uint8(load.Text), report)
	f.Add(uint8(load.CSV), reviews)
	f.Add(uint8(load.Feed), rssFeed)
	f.Add(uint8(load.Feed), atomFeed)
	for source := range mailBodies {
		f.Add(uint8(load.Mail), "From a 10:00\nFrom: Ana\n"+source+"\nFrom a 10:00\nFrom: Ben\n"+source)
	}
	for _, c := range captions {
		f.Add(uint8(load.Captions), c[0])
	}
	for _, c := range chats {
		f.Add(uint8(load.JSONLines), c[0])
	}
	f.Fuzz(func(t *testing.T, format uint8, content string) {
		documents, err := load.Loader{Format: load.Format(format) % load.PDF}.Read(t.Context(), strings.NewReader(content), "name")
		if err != nil {
			var fault *load.FileError
			require.ErrorAs(t, err, &fault)
		}
		for _, d := range documents {
			_, err := annotate.Preparer{}.Prepare(t.Context(), d)
			require.NoError(t, err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	const size = 1 << 20
	const paragraph = "The river rose through the night, and crews closed the bridge at dawn. Ferries stayed in port until Monday."
	for _, c := range [][2]string{
		{"prose.txt", paragraph + "\n\n"}, {"prose.md", paragraph + "\n\n"}, {"prose.html", "<p>" + paragraph + "</p>\n"},
		{"prose.jsonl", `{"date": "2024-03-01", "text": "` + paragraph + `"}` + "\n"}, {"wire.sgml", wire}, {"in.mbox", mailbox},
		{"stars.md", "*a "}, {"marks.md", "*a_ "}, {"ticks.md", "`a``"}, {"links.md", "[a] "}, {"angles.md", "<a "}, {"comments.md", "a <!--"}, {"notes.md", "[^a]: b\n"},
		{"cells.md", "|a|\n|-|\n"}, {"targets.md", "[a]("}, {"brackets.md", "["}, {"tildes.md", "~a *b "}, {"nested.md", "*a **a "}, {"lines.md", "a\n"}, {"references.md", "[a]: b\n"},
		{"tags.html", "<b>a</b>"}, {"headings.html", "<h1></h1>"}, {"angles.sgml", "<DOC><TEXT><"}, {"quotes.eml", "On a:\n"},
		{"reviews.csv", reviews}, {"quotes.csv", "a,\"b c d e f\n"}, {"talk.vtt", captions["Zoom"][0] + "\n"}, {"report.txt", report},
		{"slack.json", chats["Slack"][0]}, {"open.json", "{\"a\":[\n"}, {"history.mbox", "From a 10:00\nTo: b\n\nFrom: a\nSent: b\nTo: c\n\nd\n"},
	} {
		b.Run(c[0], func(b *testing.B) {
			content := strings.Repeat(c[1], size/len(c[1]))
			b.SetBytes(size)
			for b.Loop() {
				_ = failure(load.Loader{}, c[0], content) // a refusal has to be quick too
			}
		})
	}
}

// A fuzzer is slow to find a format's own marks, so this strings them together.
func TestAnyRunOfAFormatsMarksGivesValidDocuments(t *testing.T) {
	const common = "\n~\n~\n\n~ ~Rain fell.~é~No~1~:~\u00a0~"
	for name, marks := range map[string]string{
		"a.mbox": "\nFrom a 10:00\nFrom: Ana\n\n~\nFrom a 10:00\nContent-Type: text/html\n\n~\nFrom a 10:00\nContent-Type: multipart/digest; boundary=b\n\n--b\n\n~" +
			"\n--b\n\n~> ~>~\n-- \n~\nFrom: Ben\nSent: Monday\nTo: Ana\n~\nOn 1:00 Ben wrote:\n~<blockquote>~<li>~<h2>~<pre>~<br>~<table><tr><td>",
		"a.vtt":  "\n00:01.000 --> 00:02.000\n~\n\n00:09.000 --> 00:10.000\n~<v Ana>~<v >~</v>~>> ~- ~Ben: ~NOTE~[Music]~&amp;~&#32;",
		"a.csv":  "text,~id,~date,~speaker,~,~,~;~\t~\"~\"\"~sep=~```~(kg)~<p>~</p>~<ul><li>a</ul>~one two three four five",
		"a.json": `{"text": "a"}~{"role": "a", "content": "<ul><li>b</ul>"}~{"messages": [~{"start": 1, "end": 2, "text": "a"}~{~}~[~]~]}~,~"~null`,
		"a.txt":  "\f~\f~\n\f~Contents\n~. . . . . 3\n~Report\n~\n2\n~Page 1",
	} {
		pieces, random := strings.Split(common+marks, "~"), rand.New(rand.NewPCG(1, 2))
		for range 500 {
			var content strings.Builder
			for range random.IntN(30) {
				content.WriteString(pieces[random.IntN(len(pieces))])
			}
			if name == "a.mbox" {
				content.WriteString(content.String()) // so that history is known
			}
			documents, _ := load.Loader{}.Read(t.Context(), strings.NewReader(strings.TrimPrefix(pieces[strings.Count(common, "~")], "\n")+content.String()), name)
			_, err := annotate.Preparer{}.Prepare(t.Context(), documents...)
			require.NoError(t, err, "%s: %q", name, content.String())
		}
	}
}
