package load_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/load"
)

const rssFeed = `<?xml version="1.0" encoding="ISO-8859-1"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:media="http://search.yahoo.com/mrss/">
<channel><title>Town news</title><description>All the news.</description>
<item><media:title>A photo</media:title><title>Caf` + "\xe9" + ` &amp; pier</title><link>https://example.com/a?b=1&c=2</link>
<pubDate>Fri, 01 Mar 2024 00:00:00 GMT</pubDate><description>A teaser.</description>
<content:encoded><![CDATA[<p>Both <b>reopen</b>:</p><ul><li>on Friday</ul>]]></content:encoded></item>
<item><description>Fees&nbsp;rose &amp;amp; 3 &lt; 4.</description></item>
<item><title>Dam holds</title></item>
</channel></rss>`

const atomFeed = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Town news</title>
<entry><title type="html">Pier &lt;i>reopens&lt;/i></title><link rel="edit" href="https://example.com/edit"/><link href="https://example.com/a"/>
<updated>2024-04-01T00:00:00Z</updated><published>2024-03-01T00:00:00Z</published><summary>It has a List&lt;S> now.</summary></entry>
<entry><content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><h2>Fees</h2><p>They<br/>rose.</p></div></content></entry></feed>`

func TestRSS(t *testing.T) {
	documents := read(t, "news.xml", rssFeed)
	require.Len(t, documents, 3)
	assert.Equal(t, "section{«Café & pier»¶Both reopen:¶list{item{• on Friday}}}", sketch(documents[0]))
	assert.Equal(t, "Café & pier", documents[0].Title)
	assert.Equal(t, "https://example.com/a?b=1&c=2", documents[0].URL)
	assert.WithinDuration(t, day(2024, 3, 1), documents[0].Date, time.Second)
	assert.Equal(t, "Fees rose & 3 < 4.", sketch(documents[1]))
	assert.Equal(t, "Dam holds", sketch(documents[2]))
	assert.Equal(t, "Rain fell.", read(t, "", `<rdf:RDF><channel/><item><description>Rain fell.</description></item></rdf:RDF>`)[0].Text)
}

func TestAtom(t *testing.T) {
	documents := read(t, "", atomFeed)
	require.Len(t, documents, 2)
	assert.Equal(t, "section{«Pier reopens»¶It has a List<S> now.}", sketch(documents[0]))
	assert.Equal(t, "https://example.com/a", documents[0].URL)
	assert.Equal(t, day(2024, 3, 1), documents[0].Date)
	assert.Equal(t, "section{«Fees»¶They\nrose.}", sketch(documents[1]))
}

func TestBrokenFeed(t *testing.T) {
	cut, _, _ := strings.Cut(atomFeed, "rose.")
	documents, err := load.Loader{}.Read(t.Context(), strings.NewReader(cut), "a.atom")
	require.ErrorIs(t, err, load.ErrMalformed)
	require.ErrorContains(t, err, "entry 2")
	assert.Len(t, documents, 1)
	for _, source := range []string{"", "Rain fell.", "<rss><channel/></rss>", "<html><p>Not found</p></html>"} {
		assert.ErrorIs(t, failure(load.Loader{}, "a.rss", source), load.ErrMalformed, source)
	}
}
