package summarize_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var propositionKit = summarytest.Kit{Annotator: wordnet.Tagger{Base: english.Annotator{}}, Layers: summarize.ByProposition{}.Needs(), Cases: 3}

func TestByPropositionPenalisesSharedConcepts(t *testing.T) {
	// The second sentence shares one of its two concepts with the first.
	topic := propositionKit.Topic(t, "", "The ferry sank. The ferry burned. The school closed.")
	second := func(penalty, rival float64) string {
		return summarytest.Selected(t, summarize.ByProposition{Penalty: penalty}, summarytest.Problem(t, topic, summarize.Sentences(2), 2, 1, rival))[1]
	}
	assert.Equal(t, "The ferry burned.", second(0.5, 0.74))
	assert.Equal(t, "The school closed.", second(0.5, 0.76))
	assert.Equal(t, "The ferry burned.", second(score.Off, 0.99))
	assert.Equal(t, "The school closed.", second(1, 0.51))
}

func TestByPropositionLeavesOutWhatHasTooManyConcepts(t *testing.T) {
	const wordy = "The ferry carried cars, trucks and sheep."
	selector := summarize.ByProposition{Ranking: score.Propositions{ManyConcepts: 3}}
	chosen := func(text string, scores ...float64) []string {
		return summarytest.Selected(t, selector, summarytest.Problem(t, propositionKit.Topic(t, "", text), summarize.Sentences(2), scores...))
	}
	assert.Equal(t, []string{"The ferry sank."}, chosen(wordy+" The ferry sank.", 0, 1))
	assert.Equal(t, []string{wordy}, chosen(wordy, 0), "nothing else is left")
}

func TestPerQuestionSharesTheBudgetAsThePoolDoes(t *testing.T) {
	topic := propositionKit.Topic(t, "What happened to the ferry? What did the dogs do?",
		"The ferry left. The ferry turned. The ferry burned. The ferry sank. The poodle swam. The terrier barked. The beagle slept.")
	problem := summarytest.Problem(t, topic, summarize.Sentences(3), 7, 6, 5, 4, 3, 2, 1)
	selector := summarize.PerQuestion{Ontology: question.Ontology{Lexicon: wordnet.Lexicon{}}}
	picks, err := selector.Select(t.Context(), problem)
	require.NoError(t, err)
	assert.Equal(t, []string{"The ferry left.", "The poodle swam.", "The ferry turned."}, summarytest.Texts(picks))
	assert.Equal(t, []int{0, 1, 0}, []int{picks[0].Group, picks[1].Group, picks[2].Group})

	selector.Pool = 1
	assert.Equal(t, []string{"The ferry left.", "The ferry turned.", "The ferry burned."}, summarytest.Selected(t, selector, problem))
}

func TestPerQuestionLooksPastAPoolThatCannotFit(t *testing.T) {
	topic := propositionKit.Topic(t, "ferry", "The old ferry sank near the pier. The ferry sank.")
	assert.Equal(t, []string{"The ferry sank."}, summarytest.Selected(t, summarize.PerQuestion{}, summarytest.Problem(t, topic, summarize.Words(4), 2, 1)))
}

func TestLengths(t *testing.T) {
	sentence := func(first string, words int) string { return first + strings.Repeat(" flows", words-1) + "." }
	texts := []string{sentence("Mud", 5), sentence("Rain", 19), sentence("Sand", 61), sentence("Oil", 20), sentence("Tar", 60), sentence("Ice", 25)}
	chosen := func(query string, words int) []string {
		problem := summarytest.Problem(t, summarytest.Topic(t, query, texts...), summarize.Words(words), 6, 5, 4, 3, 2, 1)
		return summarytest.Selected(t, summarize.Lengths{}, problem)
	}
	assert.Equal(t, texts[3:5], chosen("", 80), "only 20 to 60 words")
	assert.Equal(t, texts[1:], chosen("", 187), "then the nearest lengths")
	assert.Equal(t, texts, chosen("", 500))
	assert.Equal(t, texts[:1], chosen("", 10), "none in bounds fits")
	assert.Contains(t, chosen("mud", 80), texts[0], "none in bounds is on the subject")
}

func TestNGramsStopAtPunctuation(t *testing.T) {
	topic := summarytest.Topic(t, "", "Alas, the well-known ferry didn't sail today. The well-known ferries sank.")
	passages, err := summarize.NGrams{Words: 3}.Split(t.Context(), topic)
	require.NoError(t, err)
	var texts []string
	for _, p := range passages {
		texts = append(texts, p.Text())
	}
	assert.Equal(t, []string{"Alas", "the well-known ferry", "well-known ferry didn't", "ferry didn't sail", "didn't sail today", "well-known ferries sank"}, texts)
}

func TestSharedBigrams(t *testing.T) {
	topic := summarytest.Topic(t, "", "The ferry sank. The ferries burned. Sank the ship.")
	memory, err := summarize.SharedBigrams{}.Memory(t.Context(), topic)
	require.NoError(t, err)
	passages := topic.Documents.Passages()
	memory.Add(passages[0])
	assert.Equal(t, []float64{1, 0.5, 0}, []float64{memory.Resemblance(passages[0]), memory.Resemblance(passages[1]), memory.Resemblance(passages[2])})
}

func TestPaperSelectorsRefuseBadSettings(t *testing.T) {
	problem := summarytest.Problem(t, propositionKit.Topic(t, "", "The ferry sank."), summarize.Words(5), 1)
	for field, selector := range map[string]summarize.Selector{
		"Penalty": summarize.ByProposition{Penalty: 2}, "Pool": summarize.PerQuestion{Pool: 0.5}, "Shortest": summarize.Lengths{Shortest: 70},
	} {
		_, err := selector.Select(t.Context(), problem)
		require.ErrorContains(t, err, field)
	}
}

func TestPaperSelectorsConform(t *testing.T) {
	kit := propositionKit
	kit.Layers = annotate.Basic
	for _, s := range []summarize.Selector{summarize.ByProposition{}, summarize.PerQuestion{}, summarize.Lengths{}} {
		kit.CheckSelector(t, s)
	}
}

func TestPipelineStopsCheckingASplitOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := summarize.Pipeline{Scorer: score.Lead{}, Selector: summarize.Top{}}
	p.Splitter = splitFunc(func(_ context.Context, topic *annotate.Topic) ([]annotate.Passage, error) {
		cancel()
		return append(topic.Documents.Passages(), annotate.Passage{}), nil
	})
	_, err := p.Summarize(ctx, summarize.Request{Documents: summarytest.Documents("The ferry sank."), Budget: summarize.Words(5)})
	assert.ErrorIs(t, err, context.Canceled, "and not the error of the invalid passage after it")
}

type splitFunc func(context.Context, *annotate.Topic) ([]annotate.Passage, error)

func (f splitFunc) Split(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error) {
	return f(ctx, topic)
}
