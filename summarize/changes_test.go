package summarize_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/summarize"
)

// change makes two texts of a sentence that differ in one thing that matters.
// A summary shows the difference if it holds all of marks.
type change func(sentence string) (before, after string, marks []string)

// replacing changes the first match of a pattern.
func replacing(pattern, replacement string) change {
	re := regexp.MustCompile(pattern)
	return func(sentence string) (string, string, []string) {
		at := re.FindStringSubmatchIndex(sentence)
		if at == nil {
			return sentence, sentence, nil
		}
		changed := string(re.ExpandString(nil, replacement, sentence, at))
		return sentence, sentence[:at[0]] + changed + sentence[at[1]:], []string{changed}
	}
}

// under puts the sentence in two contexts, in which %s stands for it.
func under(before, after, mark string) change {
	return func(sentence string) (string, string, []string) {
		return strings.Replace(before, "%s", sentence, 1), strings.Replace(after, "%s", sentence, 1), []string{mark, sentence}
	}
}

var changes = map[string]change{
	"negation":    replacing(` (is|are|was|were|will|has|have|had|can) (\w+ed|be|been|\w+ing) `, " $1 not $2 "),
	"modal":       replacing(` (will|would|can|must) (\w+)`, " might $2"),
	"numbers":     replacing(` (\d+)( .* )(\d+) `, " $3$2$1 "),
	"sign":        replacing(` (\d+ \w+)`, " -$1"),
	"names":       replacing(` ([A-Z][a-z]+)( [a-z].* )([A-Z][a-z]+)\b`, " $3$2$1"),
	"preposition": replacing(` (for|with|after|over) (\w+)`, " against $2"),
	"lead-in":     under("Always:\n- %s", "Never:\n- %s", "Never"),
	"heading":     under("Facts\n\n%s", "Myths\n\n%s", "Myths"),
	"speaker": under("Bo Lund: Hello.\nAna Ruiz: Hello.\nBo Lund: Go on.\nAna Ruiz: Well. %s",
		"Ana Ruiz: Hello.\nBo Lund: Hello.\nAna Ruiz: Go on.\nBo Lund: Well. %s", "Bo Lund"),
}

// realDocuments returns the sample, and some clusters of the corpora if they are there.
func realDocuments(t *testing.T) [][]annotate.Document {
	t.Helper()
	clusters := [][]annotate.Document{sample.Documents()}
	if os.Getenv("EPITOME_DATA") != "" {
		for _, name := range []string{"multinews", "mediqa", "quotesum", "qmsum"} {
			for _, cluster := range loadCorpus(t, name).Clusters[:5] {
				clusters = append(clusters, cluster.Documents)
			}
		}
	}
	return clusters
}

// realSentences returns sentences that a summary prints as they are, in a seeded order.
func realSentences(t *testing.T) (sentences []string) {
	t.Helper()
	plain := regexp.MustCompile(`^[A-Z][\w ,'$%-]{40,200}\.$`)
	for _, cluster := range realDocuments(t) {
		collection, err := annotate.Preparer{}.Prepare(t.Context(), cluster...)
		require.NoError(t, err)
		for _, p := range collection.Passages() {
			if plain.MatchString(p.Text()) {
				sentences = append(sentences, p.Text())
			}
		}
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(sentences), func(i, j int) { sentences[i], sentences[j] = sentences[j], sentences[i] })
	return sentences
}

func TestAChangeThatMattersSurvives(t *testing.T) {
	const enough = 60
	sentences := realSentences(t)
	for name, change := range changes {
		t.Run(name, func(t *testing.T) {
			tried := 0
			for _, sentence := range sentences {
				before, after, marks := change(sentence)
				summarizeFor := func(known []annotate.Document, texts ...string) summarize.Summary {
					return run(t, summarize.Request{Query: sentence, Documents: documents(texts...), Known: known, Budget: summarize.Words(200)})
				}
				if before == after || summarizeFor(nil, sentence).Text != sentence {
					continue
				}
				both := summarizeFor(nil, before, after)
				for _, mark := range marks {
					assert.Contains(t, summarizeFor(nil, after).Text, mark, "alone")
					assert.Contains(t, both.Text, mark, "beside %q", before)
					assert.Contains(t, summarizeFor(nil, after, before).Text, mark, "before %q", before)
					assert.Contains(t, summarizeFor(documents(before), after).Text, mark, "after reading %q", before)
				}
				assert.Contains(t, both.Text, sentence, "beside %q", after)
				assert.Equal(t, 1, strings.Count(summarizeFor(nil, before, before).Text, sentence), "with no change")
				assert.True(t, summarizeFor(documents(before), before+"\n").NothingNew, "with no change to %q", before)
				if tried++; tried == enough || t.Failed() {
					break
				}
			}
			assert.Positive(t, tried)
		})
	}
}

func TestWhatIsKnownWholeGivesNothingNew(t *testing.T) {
	for _, cluster := range realDocuments(t) {
		var resaved []annotate.Document
		for _, d := range cluster {
			resaved = append(resaved, annotate.Document{Text: d.Text + "\n", Date: d.Date})
		}
		request, pipeline := summarize.Request{Documents: cluster, Known: resaved, Budget: summarize.Words(100)}, summarize.Default()
		for _, pipeline.Selector = range []summarize.Selector{summarize.Coverage{}, summarize.Top{}, summarize.Exact{}} {
			summary, err := pipeline.Summarize(t.Context(), request)
			require.NoError(t, err)
			assert.True(t, summary.NothingNew, summary.Text)
		}
		ranked, err := pipeline.Rank(t.Context(), request)
		require.NoError(t, err)
		assert.Empty(t, ranked)
	}
}

func TestAnEarlierSummaryIsKnownHoweverItWasSaved(t *testing.T) {
	structured := documents(
		"Care at home\n\nDo not:\n- Give aspirin to children\n- Drive after the second dose\n\nAlways:\n- Drink water with each tablet\n- Keep the box in a dry place",
		"Myths\n\nVaccines cause fever in all adults. Tablets replace a good diet.\n\nFacts\n\nThe clinic opens at nine.",
		"Plan | Price | Seats\nBasic | $5 | 2\nPro | $9 | 10",
		"Ana Ruiz: The pump failed twice. We need a new valve.\nBo Lund: I ordered the valve. The fitter comes in May.\nAna Ruiz: The budget covers both.",
		"Ines Okafor runs the clinic. She resigned on Friday.",
	)
	for _, cluster := range append(realDocuments(t), structured) {
		for _, query := range []string{"", "aspirin water vaccines tablets price valve fitter resigned flood people"} {
			request := summarize.Request{Query: query, Documents: cluster, Budget: summarize.Words(150)}
			first := run(t, request)
			var history summarize.History
			history.AddSummary(first)
			for form, known := range map[string][]annotate.Document{"text": documents(first.Text), "history": history.Documents()} {
				request.Known = known
				for _, again := range run(t, request).Passages {
					for _, shown := range first.Passages {
						assert.False(t, !again.IsFrame && again.Source.Overlaps(shown.Source), "%s: %q came again after %q", form, again.Text, first.Text)
					}
				}
			}
		}
	}
}
