package limits_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

// source makes the extreme inputs, at one part in so many of their full size.
type source struct {
	prose, speech []string
	parts         int
}

// extreme is a very large or odd request. The zero value of a field is usual.
type extreme struct {
	texts, known []string
	query        string
	words        int
	explain      bool
	rank         bool
	// unsplit makes one sentence of the first text, as a caller's own annotation may.
	unsplit bool
}

const plain = "The storm caused damage to the pier. The government responded with aid.\n\n"

var extremes = []struct {
	name string
	make func(source) extreme
}{
	{"many-words", func(s source) extreme { return extreme{texts: s.first(1_500_000, s.prose)} }},
	{"many-documents", func(s source) extreme {
		lines := make([]string, 100_000/s.parts)
		for n := range lines {
			lines[n] = fmt.Sprintf("Gauge %d showed damage overnight.", n)
		}
		return extreme{texts: lines}
	}},
	{"no-punctuation", func(s source) extreme { return s.repeat("", "the storm did damage to the old pier ", 135_000, "") }},
	{"huge-token", func(s source) extreme { return s.repeat("The damage was ", "x", 5<<20, "") }},
	{"copies", func(s source) extreme { return s.repeat("", "The storm did damage on Monday. ", 10_000, "") }},
	{"brackets", func(s source) extreme { return s.repeat("The damage ", "(a),((b)),", 100_000, "grew.") }},
	{"footnotes", func(s source) extreme { return s.repeat("The damage grew", ",[12]ox{sic}", 100_000, "again.") }},
	{"fillers", func(s source) extreme {
		return s.repeat(strings.Repeat("Ann: The damage grew .\nBo: It did .\n", 400)+"Ann: So the damage ", "uh,the,the,um{gap}ox,", 50_000, "grew .")
	}},
	{"one-sentence", func(s source) extreme {
		e := s.repeat("The damage grew", ", however, (a bit) on Monday [12], Ms Lund said, and {sic} her pier , which fell,", 4_000, " again.")
		e.unsplit, e.words = true, 100_000
		return e
	}},
	{"transcript", func(s source) extreme {
		return extreme{texts: []string{strings.Join(s.first(1_000_000, s.speech), "\n")}}
	}},
	{"long-query", func(s source) extreme {
		query := shareddata.SpeedQuery + " " + strings.Join(s.first(20_000, s.prose), " ")
		return extreme{texts: s.first(200_000, s.prose), query: strings.ToValidUTF8(query[:min(len(query), 64<<10/s.parts)], "")}
	}},
	{"huge-budget", func(s source) extreme { return extreme{texts: s.first(1_500_000, s.prose), words: 1_000_000 / s.parts} }},
	{"rank", func(s source) extreme { return extreme{texts: s.first(1_500_000, s.prose), rank: true} }},
	{"explain", func(s source) extreme { return extreme{texts: s.first(1_500_000, s.prose), explain: true} }},
	{"much-known", func(s source) extreme {
		texts := s.first(1_000_000, s.prose)
		return extreme{texts: texts[len(texts)*2/5:], known: texts[:len(texts)*3/5]}
	}},
}

func (s source) repeat(opening, part string, times int, ending string) extreme {
	return extreme{texts: []string{opening + strings.Repeat(part, times/s.parts) + ending}}
}

// first returns about so many words of some texts, which it goes round again if it must.
func (s source) first(words int, texts []string) (some []string) {
	for n, left := 0, words/s.parts; left > 0; n++ {
		some = append(some, texts[n%len(texts)])
		left -= len(strings.Fields(some[n]))
	}
	return some
}

// request adds a short document, so that there is always something to say.
func (e extreme) request(tb testing.TB) summarize.Request {
	request := summarize.Request{
		Query: shareddata.SpeedQuery, Budget: summarize.Words(max(e.words, 250)), Explain: e.explain,
		Documents: summarytest.Documents(append([]string{plain}, e.texts...)...), Known: summarytest.Documents(e.known...),
	}
	if e.query != "" {
		request.Query = e.query
	}
	if d := &request.Documents[1]; e.unsplit {
		require.NoError(tb, (&annotate.Rules{}).Annotate(tb.Context(), d, annotate.Basic))
		all := annotate.Range{To: len(d.Tokens)}
		d.Sentences = []annotate.Sentence{{Span: d.SpanOf(all), Tokens: all}}
	}
	return request
}

// run returns the passages of a summary, or of a ranking.
func (e extreme) run(ctx context.Context, p summarize.Pipeline, request summarize.Request) ([]summarize.Citation, error) {
	if e.rank {
		return p.Rank(ctx, request)
	}
	summary, err := p.Summarize(ctx, request)
	return summary.Passages, err
}

func pipelineOf(entry systems.Entry) summarize.Pipeline {
	if entry.New == nil {
		return entry.FromReferences(plain)
	}
	return entry.New()
}

func everyLayer() (layers annotate.Layer) {
	for _, entry := range systems.All() {
		layers |= pipelineOf(entry).Needs()
	}
	return layers
}

// annotated returns a request whose documents have the layers of every system, so
// that the models run once for them all.
func annotated(ctx context.Context, request summarize.Request) (summarize.Request, error) {
	for _, documents := range []*[]annotate.Document{&request.Documents, &request.Known} {
		collection, err := annotate.Preparer{Annotator: papers.Annotator(), Layers: everyLayer()}.Prepare(ctx, *documents...)
		if err != nil {
			return request, err
		}
		*documents = nil
		for d := range collection.All() {
			*documents = append(*documents, *d)
		}
	}
	return request, nil
}

func TestEverySystemCopesWithSmallExtremes(t *testing.T) {
	small := source{
		prose: []string{
			"The gale did damage to forty roofs in Leeds. Ms Okafor, the mayor, said that she would ask for help.",
			"Rivers rose for three days. However, the government did not respond until Friday.",
			"Insurers put the damage at $4 million (a record). They blamed the old drains.",
		},
		speech: []string{"Ann: So , uh , the damage is is quite bad on the roof .", "Bo: Yeah , the government will not pay for {gap} for that ."},
		parts:  2_000,
	}
	for _, input := range extremes {
		t.Run(input.name, func(t *testing.T) {
			t.Parallel()
			e := input.make(small)
			request, err := annotated(t.Context(), e.request(t))
			require.NoError(t, err)
			for _, entry := range systems.All() {
				passages, err := e.run(t.Context(), pipelineOf(entry), request)
				if input.name == "rank" && pipelineOf(entry).Scorer == nil {
					require.ErrorContains(t, err, "Pipeline.Scorer", "%s has no scores to rank by", entry.Name)
					continue
				}
				require.NoError(t, err, entry.Name)
				assert.NotEmpty(t, passages, entry.Name)
			}
		})
	}
}
