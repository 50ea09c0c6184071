package load_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
)

func TestJSONLines(t *testing.T) {
	records := []string{
		`{"id": 7, "Title": "Flood", "url": "u", "date": "2024-03-01", "weight": "2", "text": "Rain fell.", "more": [1]}`,
		`{"content": "<p>It <b>stopped</b>.</p>", "date": null}`,
		`{"documents": [{"id": "x", "text": null}]}`,
	}
	want := []annotate.Document{
		{ID: "7", Title: "Flood", URL: "u", Date: day(2024, 3, 1), Weight: 2, Text: "Rain fell."}, {ID: "a#2", Text: "It stopped."}, {ID: "x"},
	}
	assert.Equal(t, want, read(t, "a", strings.Join(records, "\n\n")))
	assert.Equal(t, want, read(t, "a", "[\n"+strings.Join(records, ",\n")+"]"))
}

func TestJSONDates(t *testing.T) {
	for _, date := range []string{`"2024-03-14T00:00:00Z"`, `"2024-03-14 00:00"`, `"March 14, 2024"`, `"14 Mar 2024"`, `"14/03/2024"`, `"3/14/2024"`,
		`"14.03.2024"`, `"Thu, 14 Mar 2024 01:00:00 +0100"`, `"2024-03-14 01:00:00+01"`, `20240314`, `1710374400`, `1710374400000`} {
		assert.Equal(t, day(2024, 3, 14), read(t, "a.json", `{"text": "", "date": `+date+`}`)[0].Date.UTC(), date)
	}
}

func TestJSONFaultsNameTheLine(t *testing.T) {
	for second, want := range map[string]string{
		`{"text": "a"`: "unexpected EOF", `{"text": 5}`: "cannot be a JSON number", `5`: "no document", `{"summary": "a"}`: `no "text"`,
		`{"text": "a", "date": "01/02/2024"}`: `"01/02/2024"`, `{"text": "a", "weight": "much"}`: `"much"`, `{"text": "a",}`: "invalid character",
	} {
		err := failure(load.Loader{}, "a.jsonl", `{"text": "a"}`+"\n\n"+second)
		require.ErrorIs(t, err, load.ErrMalformed)
		require.ErrorContains(t, err, "line 3")
		require.ErrorContains(t, err, want)
	}
	assert.ErrorIs(t, failure(load.Loader{}, "a.json", `[{"text": "a"}`), load.ErrMalformed)
}

func TestABadRecordDoesNotLoseTheFile(t *testing.T) {
	for name, content := range map[string]string{
		"cut.jsonl":  `{"text": "One."}` + "\n" + `{"text": "lost` + "\n" + `{"text": "Two."}`,
		"open.jsonl": `{"text": "One."}` + "\n" + `{"more": [` + "\n" + `{"text": "Two."}`,
		"key.json":   `[{"text": "One."}, {"size": 3}, {"text": "Two."}]`,
		"deep.json":  "[\n {\n  \"text\": \"One.\"\n },\n {\n  \"a\": x,\n  \"b\": [\n   {\"text\": \"Inner.\"}\n  ]\n },\n {\n  \"text\": \"Two.\"\n }\n]",
		"short.json": `["One.", "Two."`,
		"in.mbox":    "From a 10:00\nTo: b\n\nOne.\nFrom a 10:00\nTo: b\n\ncaf\xe9\nFrom a 10:00\nTo: b\n\nTwo.\n",
		"rows.csv":   "text,stars\nOne.,\nGood, but slow,3\nTwo.,\n",
	} {
		var skipped []error
		files := fstest.MapFS{name: {Data: []byte(content)}}
		documents, err := load.Loader{Skip: func(err error) { skipped = append(skipped, err) }}.FS(t.Context(), files, name)
		require.NoError(t, err, name)
		require.Len(t, documents, 2, name)
		assert.Equal(t, "One. Two.", documents[0].Text+" "+documents[1].Text, name)
		require.Len(t, skipped, 1, name)
		assert.Regexp(t, name+`": (line|message) \d`, skipped[0].Error())

		documents, err = load.Loader{}.FS(t.Context(), files, name)
		require.ErrorContains(t, err, name, "with no Skip, the error comes with the documents")
		assert.Len(t, documents, 2, name)
	}
}

func TestJSONShapes(t *testing.T) {
	for content, want := range map[string][]string{
		`["The printer jams.", "It is slow."]`:                            {"The printer jams.", "It is slow."},
		`{"text": null, "content": "The dam burst."}`:                     {"The dam burst."},
		`{"data": [{"pageContent": "A."}, {"body": "B."}]}`:               {"A.", "B."},
		`{"author": "Ana", "text": "A."} {"author": "Ben", "text": "B."}`: {"A.", "B."},
		`{"id": 1, "speaker": "Ana", "text": "A."}`:                       {"turn{«Ana»: A.}"},
	} {
		assert.Equal(t, want, sketches(read(t, "", content)), content)
	}
	d := read(t, "a.json", `{"page_content": "A.", "metadata": {"Source": "a.pdf", "page": 3, "draft": true, "tags": []}}`)[0]
	assert.Equal(t, map[string]string{"Source": "a.pdf", "page": "3", "draft": "true"}, d.Metadata)
}

var chats = map[string][2]string{
	"Slack": {`[{"type": "message", "subtype": "channel_join", "user": "U1", "text": "<@U1> has joined", "ts": "1709280000.0001"},
		{"type": "message", "user": "U2", "text": "<@U1> the R&amp;D disk is *full*, see <https://example.com|the log> in <#C1|ops>.", "ts": "1709280060.0002"},
		{"type": "message", "user": "U1", "user_profile": {"real_name": "Ana Ruiz"}, "text": "max_wal_size &lt; 2*3*4", "ts": "1709280120.0"}]`,
		"turn@2024-03-01 08:01{«U2»: @Ana Ruiz the R&D disk is full, see the log in #ops.}¶turn@2024-03-01 08:02{«Ana Ruiz»: max_wal_size < 2*3*4}"},
	"Teams": {`{"@odata.context": "x", "value": [
		{"id": "2", "createdDateTime": "2024-03-01T10:05:00Z", "from": {"user": {"displayName": "Ben"}}, "body": {"contentType": "html", "content": "No, <at id=\"0\">Ana</at>."}},
		{"id": "3", "createdDateTime": "2024-03-01T10:06:00Z", "from": null, "body": {"contentType": "html", "content": "<systemEventMessage/>"}},
		{"id": "1", "createdDateTime": "2024-03-01T10:00:00Z", "from": {"user": {"displayName": "Ana"}}, "body": {"contentType": "text", "content": "Ready?"}}]}`,
		"turn@2024-03-01 10:00{«Ana»: Ready?}¶turn@2024-03-01 10:05{«Ben»: No, Ana.}"},
	"Teams transcript": {`{"entries": [{"speakerDisplayName": "Ana", "text": "We ship", "startOffset": "00:01:03.5000000", "endOffset": "00:01:04.0"},
		{"speakerDisplayName": "Ana", "text": "in June.", "startOffset": "00:01:04.5000000"}]}`, "turn@1:03{«Ana»: We ship in June.}"},
	"Facebook": {`{"title": "Plot", "messages": [{"sender_name": "Ben", "photos": [{"uri": "p.jpg"}]},
		{"sender_name": "Ren\u00c3\u00a9", "timestamp_ms": 1709280000000, "content": "The water is off."}]}`, "turn@2024-03-01 08:00{«René»: The water is off.}"},
	"Telegram": {`{"name": "Plot", "messages": [{"id": 1, "type": "message", "from": "Ana", "text": ["Do ", {"type": "bold", "text": "not"}, " dig."]}]}`, "turn{«Ana»: Do not dig.}"},
	"a language model": {`[{"role": "user", "content": "Why?"}, {"role": "assistant", "content": [{"type": "text", "text": "Rain."}]}]`,
		"turn{«user»: Why?}¶turn{«assistant»: Rain.}"},
	"Whisper": {`{"text": " It rained all day. We left.", "segments": [{"id": 0, "start": 0.0, "end": 2, "text": " It rained"}, {"id": 1, "start": 2, "end": 3, "text": " all day."},
		{"id": 2, "start": 3.2, "end": 4, "text": " We left."}]}`, "turn@0:00{It rained all day.}¶turn@0:03{We left.}"},
}

func TestAChatIsOneDocumentOfTurns(t *testing.T) {
	for program, c := range chats {
		assert.Equal(t, []string{c[1]}, sketches(read(t, "chat.json", c[0])), program)
	}
}
