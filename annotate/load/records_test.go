package load_test

import (
	"strings"
	"testing"
	"time"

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
		`"14.03.2024"`, `"Thu, 14 Mar 2024 01:00:00 +0100"`, `20240314`, `1710374400`, `1710374400000`} {
		assert.Equal(t, day(2024, 3, 14), read(t, "a.json", `{"text": "", "date": `+date+`}`)[0].Date.UTC(), date)
	}
}

func TestJSONFaultsNameTheLine(t *testing.T) {
	for second, want := range map[string]string{
		`{"text": "a"`: "unexpected EOF", `{"text": 5}`: "cannot be a JSON number", `"a"`: "cannot be a JSON string", `{"summary": "a"}`: `no "text"`,
		`{"text": "a", "date": "01/02/2024"}`: `"01/02/2024"`, `{"text": "a", "weight": "much"}`: `"much"`, `{"text": "a",}`: "invalid character",
	} {
		err := failure(load.Loader{}, "a.jsonl", `{"text": "a"}`+"\n\n"+second)
		require.ErrorIs(t, err, load.ErrMalformed)
		require.ErrorContains(t, err, "line 3")
		require.ErrorContains(t, err, want)
	}
	assert.ErrorIs(t, failure(load.Loader{}, "a.json", `[{"text": "a"}`), load.ErrMalformed)
}

const mailbox = `From ana@example.com Fri Mar  1 10:00:00 2024
Subject: =?ISO-8859-1?Q?Caf=E9?=
Date: Fri, 1 Mar 2024 10:00:00 +0000
Content-Type: multipart/mixed; boundary=a

--a
Content-Type: multipart/alternative; boundary=b

--b
Content-Type: text/plain; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

The caf=E9 reop=
ens.
>From now on it is dry.

On Thursday, Ben wrote:
> Is it shut?
--=20
Ana
--b
Content-Type: text/html

<p>The same again.
--b--
--a
Content-Disposition: attachment

Not this.
--a--

From ben@example.com Fri Mar  1 11:00:00 2024
Content-Type: text/html
Content-Transfer-Encoding: base64

PHA+R29vZCA8Yj5uZXdzPC9iPi4=
`

func TestMail(t *testing.T) {
	documents := read(t, "in.mbox", mailbox)
	documents[0].Date = documents[0].Date.UTC()
	assert.Equal(t, []annotate.Document{
		{ID: "in.mbox#1", Title: "Café", Date: day(2024, 3, 1).Add(10 * time.Hour), Text: "The café reopens.\nFrom now on it is dry."},
		{ID: "in.mbox#2", Text: "Good news."},
	}, documents)
	assert.ErrorIs(t, failure(load.Loader{}, "a.eml", "Rain fell."), load.ErrMalformed)
}
