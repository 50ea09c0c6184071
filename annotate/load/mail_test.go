package load_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/load"
)

const mailbox = `From ana@example.com Fri Mar  1 10:00:00 2024
From: =?utf-8?Q?Ana_Ru=C3=ADz?= <ana@example.com>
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

func TestMailbox(t *testing.T) {
	documents := read(t, "in.mbox", mailbox)
	assert.Equal(t, []string{
		"turn@2024-03-01 10:00{«Ana Ruíz»: The café reopens.\nFrom now on it is dry.¶On Thursday, Ben wrote:¶quotation{Is it shut?}}", "Good news.",
	}, sketches(documents))
	assert.Equal(t, "Café", documents[0].Title)
	assert.Equal(t, day(2024, 3, 1).Add(10*time.Hour), documents[0].Date)
	assert.ErrorIs(t, failure(load.Loader{}, "a.eml", "Rain fell."), load.ErrMalformed)
}

const mixed = "Content-Type: multipart/mixed; boundary=b\n\n--b\n"

var mailBodies = map[string]string{
	"Content-Type: text/plain; format=flowed; delsp=yes\n\nThe govern \nment  \nfell.\n":                                                          " The government fell.",
	"Content-Type: text/plain; format=Flowed\n\nIt \n >fell.\nSo.\n> We \n> saw. \nGood.\n":                                                       " It >fell.\nSo.¶quotation{We saw.}¶Good.",
	"\n> Do you accept?\nYes.\n>> Why?\n> Will you cancel?\nNo.\n":                                                                                "¶quotation{Do you accept?}¶Yes.¶quotation{quotation{Why?}¶Will you cancel?}¶No.",
	"\nNo.\n-- \nAna, Sales\n\n> Sell?\n> -- \n> Ben\n":                                                                                           " No.¶quotation{Sell?}",
	"\nNo.\n\n-----Original Message-----\nFrom: Ben [mailto:b@example.com]\nSent: Monday\nTo: Ana\nSubject: Sale\n\nI will sell.\n":               " No.¶quotation{turn@Monday{«Ben»: I will sell.}}",
	"Content-Type: text/html\n\n<p>No.<blockquote>I will sell.</blockquote>":                                                                      " No.¶quotation{I will sell.}",
	"Content-Type: text/html\n\n<p>No.<div><b>From:</b> Ben<br><b>Sent:</b> Monday<br><b>To:</b> Ana</div><p>I will sell.":                        " No.¶quotation{turn@Monday{«Ben»: I will sell.}}",
	mixed + "\nSee below.\n--b\nContent-Type: message/rfc822\nContent-Disposition: attachment\n\nFrom: Ben <b@example.com>\n\nIt burst.\n--b--\n": " See below.¶quotation{turn{«Ben»: It burst.}}",
	"Content-Type: multipart/digest; boundary=b\n\n--b\n\nFrom: b at example.com (Ben)\n\nOne.\n--b\n\nFrom: c@example.com (Cy)\n\nTwo.\n--b--\n": "¶turn{«Ben»: One.}¶turn{«Cy»: Two.}",
	mixed + "\nThe last boundary is missing.\n":                                                                                                   " The last boundary is missing.",
	mixed + "\nSo is the last part.\n--b\n":                                                                                                       " So is the last part.",
	"Content-Type: multipart/mixed; boundary=--=_b/1\n\n----=_b/1\n\nNo quotes.\n----=_b/1--\n":                                                   " No quotes.",
	"Content-Type: text/plain (a note); charset=latin-1 (Western)\nContent-Transfer-Encoding: quoted-printable (QP)\n\ncaf=E9":                    " café",
	"Content-Type: text/plain; charset=UTF_8\n\ncafé":                                                                                             " café",
	"Content-Type: text/plain; charset=unknown-8bit\n\ncafé":                                                                                      " café",
	"Content-Type: text/plain; charset=\"CP-1251\"\n\n\xf0\xe5\xea\xe0":                                                                           " река",
	"\n> From: Ben\n> Sent: Monday\n> To: Ana\n>\n> Sell.\n\nI will not.\n":                                                                       "¶quotation{From: Ben\nSent: Monday\nTo: Ana¶Sell.}¶I will not.",
	"\nNo.\n\nVon: Ben <b@example.com>\nGesendet: Montag\nAn: Ana\nBetreff: Sale\n\nI will sell.\n":                                               " No.¶quotation{turn{«Ben»: I will sell.}}",
	"\nNo.\n\nOn 4 Mar 2024 at 9:15, Ben\n<b@example.com> wrote:\nI will sell.\n":                                                                 " No.¶On 4 Mar 2024 at 9:15, Ben\n<b@example.com> wrote:¶quotation{I will sell.}",
	"\nOn 4 Mar 2024 at 9:15, Ben wrote:\n> Sell?\n\nNo.\n":                                                                                       " On 4 Mar 2024 at 9:15, Ben wrote:¶quotation{Sell?}¶No.",
	"\nThe train:\nFrom: Oslo\nTo: Bergen\n\nBe early.\n":                                                                                         " The train:\nFrom: Oslo\nTo: Bergen¶Be early.",
	"Subject: Caf\xe9\nContent-Type: text/plain; charset=latin1\n\n":                                                                              " Café",
	"Subject: Lunch is at noon\n\n":                                                                                                               " Lunch is at noon",
}

func TestMailBodies(t *testing.T) {
	for source, want := range mailBodies {
		assert.Equal(t, []string{"turn{«Ana»:" + want + "}"}, sketches(read(t, "a.eml", "From: Ana <a@example.com>\n"+source)), source)
	}
}

func TestMailDatesIgnoreTheMachinesZone(t *testing.T) {
	for _, date := range []string{"Mon, 4 Mar 2024 05:00:00 EST", "4 Mar 2024 02:00 PST", "Mon, 4 Mar 2024 11:00:00 CET", "Mon, 4 Mar 2024 10:00:00 GMT",
		"Mon, 4 (a day) Mar 2024 11:00:00 +0100 (CET)", "Mon, 4 Mar 24 10:00:00 Z", "Mon Mar  4 10:00:00 2024"} {
		assert.Equal(t, day(2024, 3, 4).Add(10*time.Hour), read(t, "a.eml", "Date: "+date+"\n\nRain.")[0].Date.UTC(), date)
	}
}

func TestHistoryThatTheMailboxHoldsIsNotRepeated(t *testing.T) {
	message := func(sender, body string) string { return "From a 10:00\nFrom: " + sender + "\n\n" + body + "\n" }
	documents := read(t, "in.mbox", message("Ana", "We ship on\nFriday.")+
		message("Ben", "Not yet.\n\nOn Monday, Ana wrote:\n> We ship\n> on Friday.")+
		message("Cy", "Why?\n\nFrom: Ben\nSent: Monday\nTo: Cy\n\nNot yet.")+
		message("Di", "> Not yet.\nAgreed.\n\n> Nobody else has this."))
	assert.Equal(t, []string{"turn{«Ana»: We ship on\nFriday.}", "turn{«Ben»: Not yet.}", "turn{«Cy»: Why?}",
		"turn{«Di»:¶quotation{Not yet.}¶Agreed.¶quotation{Nobody else has this.}}"}, sketches(documents))
}

func TestASavedPageHasNoSender(t *testing.T) {
	d := read(t, "a.mht", "From: <Saved by Blink>\nContent-Type: multipart/related; boundary=b\n\n--b\n"+
		"Content-Type: text/html\nContent-Location: https://example.com/\n\n<title>Pier</title><p>It reopens.\n--b--\n")[0]
	assert.Equal(t, "It reopens.", d.Text)
	assert.Equal(t, "Pier", d.Title)
}

func TestEncryptedMailIsRefused(t *testing.T) {
	err := failure(load.Loader{}, "a.eml", "Subject: A\nContent-Type: multipart/encrypted; boundary=b\n\n--b\n\nx\n--b--")
	require.ErrorIs(t, err, load.ErrFormat)
	require.ErrorContains(t, err, "encrypted")
}
