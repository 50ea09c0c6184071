package summarize_test

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// writer makes up documents and questions from words that differ by a letter or an
// ending, so that a hidden document would change how a question is read.
type writer struct {
	*rand.Rand
	written int
}

func (w *writer) word() string {
	syllables := []string{"bar", "col", "den", "fer", "gal", "lin", "mor", "pet", "ros", "tür", "tur"}
	// Cubing makes a few words common, and most rare.
	u := w.Float64()
	n := int(u * u * u * 5000)
	endings := []string{"", "s", "ment", "_max"}
	return syllables[n%11] + syllables[n/11%11] + syllables[n/121%11] + endings[n/1331]
}

func (w *writer) document() annotate.Document {
	w.written++
	var text strings.Builder
	for range 1 + w.IntN(24) {
		switch w.IntN(12) {
		case 0:
			fmt.Fprintf(&text, "\n\nAbout %s\n\n", w.word())
		case 1:
			first, second := w.word(), w.word()
			fmt.Fprintf(&text, "The %s %s (%s) is new. ", first, second, strings.ToUpper(first[:1]+second[:1]))
		default:
			fmt.Fprintf(&text, "The %s of the %s was %s by %d %s in %s. ", w.word(), w.word(), w.word(), w.IntN(50), w.word(), w.word())
		}
	}
	d := annotate.Document{
		ID: fmt.Sprint("d", w.written), Text: text.String(), Weight: float64(w.IntN(3)), Date: time.Date(2024, 1, 1+w.IntN(90), 0, 0, 0, 0, time.UTC),
		Metadata: map[string]string{"tenant": fmt.Sprint(min(w.IntN(12), 3)), "draft": fmt.Sprint(w.IntN(12) == 0)},
	}
	switch w.IntN(8) {
	case 0:
		d.Title = w.word()
	case 1:
		d.Text = "The barbarbar was the same in every copy."
	}
	return d
}

func (w *writer) filter() annotate.Filter {
	return []annotate.Filter{nil, nil, {"tenant": {"0"}}, {"tenant": {"3"}}, {"draft": {"false"}}, {"tenant": {"1", "3"}, "draft": {"false"}}}[w.IntN(6)]
}

func (w *writer) request() summarize.Request {
	misspelt := w.word()
	queries := []string{
		"What was the " + w.word() + " of " + w.word() + "?",
		misspelt[:len(misspelt)-3] + misspelt[len(misspelt)-2:],
		"How many " + w.word() + " has the BC, and the penguin?",
		"barbarbar",
	}
	if w.IntN(20) == 0 {
		queries = []string{""}
	}
	return summarize.Request{
		Query: queries[w.IntN(len(queries))], Budget: summarize.Words(40), Filter: w.filter(), Explain: true,
		HalfLife: time.Duration(w.IntN(2)) * 30 * 24 * time.Hour,
	}
}

func passing(documents []annotate.Document, filter annotate.Filter) []annotate.Document {
	return slices.DeleteFunc(slices.Clone(documents), func(d annotate.Document) bool { return !filter.Passes(d.Metadata) })
}

// change makes one change to a collection, and the same to a plain list of its documents.
func (w *writer) change(t *testing.T, c *annotate.Collection, documents []annotate.Document) (*annotate.Collection, []annotate.Document) {
	var err error
	documents = slices.Clone(documents)
	switch step, count := w.IntN(12), 1+w.IntN(2)*w.IntN(len(documents)/8+2); {
	case step < 4 || len(documents) <= count:
		for range count {
			documents = append(documents, w.document())
		}
		c, err = c.Add(t.Context(), documents[len(documents)-count:]...)
	case step < 7:
		var replacements []annotate.Document
		for _, i := range w.Perm(len(documents))[:count] {
			d := w.document()
			d.ID = documents[i].ID
			documents[i], replacements = d, append(replacements, d)
		}
		c, err = c.Replace(t.Context(), replacements...)
	case step < 10:
		var ids []string
		for range count {
			i := w.IntN(len(documents))
			ids, documents = append(ids, documents[i].ID), slices.Delete(documents, i, i+1)
		}
		c, err = c.Remove(ids...)
	case step < 11:
		filter := annotate.Filter{"draft": {"false"}}
		documents = passing(documents, filter)
		c, err = c.Where(t.Context(), filter)
	default:
		path := filepath.Join(t.TempDir(), "collection")
		require.NoError(t, c.Save(t.Context(), path))
		c, err = summarize.Default().Open(t.Context(), path)
	}
	require.NoError(t, err)
	return c, documents
}

// answerOf returns all that a caller can learn from a request.
func answerOf(ctx context.Context, p summarize.Pipeline, request summarize.Request) string {
	summary, err := p.Summarize(ctx, request)
	if err != nil {
		return "error: " + err.Error()[:len(summarize.ErrNoDocuments.Error())]
	}
	encoded, _ := json.Marshal(summary)
	return string(encoded)
}

func embedByHash(_ context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		vectors[i] = make([]float32, 8)
		for word := range strings.FieldsSeq(text) {
			hash := fnv.New32()
			hash.Write([]byte(word))
			vectors[i][hash.Sum32()%8]++
		}
	}
	return vectors, nil
}

func TestAChangedCollectionAnswersAsAFreshOne(t *testing.T) {
	embedded := summarize.Default()
	embedded.Scorer = score.Ranker{Embedding: &score.Embedding{Embed: embedByHash, Model: "hash"}}
	// The larger sizes are searched through the index, until a filter makes them small.
	for seed, test := range []struct {
		size, steps int
		pipeline    summarize.Pipeline
	}{
		{3, 60, summarize.Default()}, {40, 40, summarize.Default()}, {40, 30, embedded},
		{560, 30, summarize.Default()}, {900, 30, summarize.Default()}, {700, 12, embedded},
	} {
		t.Run(fmt.Sprint(test.size, " documents"), func(t *testing.T) {
			w := &writer{Rand: rand.New(rand.NewPCG(uint64(seed), 1))}
			documents := make([]annotate.Document, test.size)
			for i := range documents {
				documents[i] = w.document()
			}
			c, err := test.pipeline.Prepare(t.Context(), documents...)
			require.NoError(t, err)

			var readers sync.WaitGroup
			defer readers.Wait()
			var matched atomic.Int32
			for step := range test.steps {
				c, documents = w.change(t, c, documents)
				// Two readers share each version, and ask it while the next is made.
				for range 2 {
					living := w.request()
					fresh := living
					living.Prepared, fresh.Documents, fresh.Filter = c, passing(documents, living.Filter), nil
					readers.Go(func() {
						got := answerOf(t.Context(), test.pipeline, living)
						assert.Equal(t, answerOf(t.Context(), test.pipeline, fresh), got, "step %d: %q with %v", step, living.Query, living.Filter)
						if strings.Contains(got, `"metadata"`) {
							matched.Add(1)
						}
					})
				}
				if step%4 == 3 {
					readers.Wait()
				}
			}
			readers.Wait()
			assert.Greater(t, int(matched.Load()), test.steps/3, "empty summaries would prove little")
		})
	}
}

func ExampleRequest_filter() {
	ctx, pipeline := context.Background(), summarize.Default()
	collection, _ := pipeline.Prepare(ctx,
		annotate.Document{ID: "a1", Text: "Refunds take five days.", Metadata: map[string]string{"tenant": "acme"}},
		annotate.Document{ID: "b1", Text: "Refunds are not given.", Metadata: map[string]string{"tenant": "bolt"}},
	)
	collection, _ = collection.Replace(ctx, annotate.Document{ID: "a1", Text: "Refunds take two days.", Metadata: map[string]string{"tenant": "acme"}})

	summary, err := pipeline.Summarize(ctx, summarize.Request{
		Query: "refunds", Prepared: collection, Filter: annotate.Filter{"tenant": {"acme"}}, Budget: summarize.Words(50),
	})
	fmt.Println(summary, summary.Passages[0].Metadata, err)
	// Output: Refunds take two days. map[tenant:acme] <nil>
}
