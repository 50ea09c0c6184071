package summarytest

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// TB is the part of [testing.TB] that this package uses, so that a property test
// can pass its own. Fatalf must not return.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Kit builds topics and checks stages. The zero value uses [annotate.Rules].
type Kit struct {
	// Annotator annotates the topics. Nil means Rules.
	Annotator annotate.Annotator
	// Layers are wanted beside Basic and those that a checked stage declares.
	Layers annotate.Layer

	// Seed chooses the generated topics, and Cases is how many a check tries
	// beside the fixed hard ones. Zero means 12.
	Seed  uint64
	Cases int
	// RiskyEdits is for a stage whose doc comment says that it can change what a
	// sentence claims. The checks then let it drop a negation, modal, condition,
	// figure or attribution.
	RiskyEdits bool
}

// Topic is [Kit.Topic] with [annotate.Rules].
func Topic(tb TB, query string, texts ...string) *annotate.Topic {
	tb.Helper()
	return Kit{}.Topic(tb, query, texts...)
}

// Topic returns a query asked of a document for each text. Its Documents field
// gives the passages.
func (k Kit) Topic(tb TB, query string, texts ...string) *annotate.Topic {
	tb.Helper()
	return k.TopicOf(tb, annotate.Ask(query), Documents(texts...)...)
}

// TopicOf is [Kit.Topic] for a query with a title, or documents with more than text.
func (k Kit) TopicOf(tb TB, query annotate.Query, documents ...annotate.Document) *annotate.Topic {
	tb.Helper()
	topic, err := k.annotate(summarize.Request{Statement: query, Documents: documents}, k.Layers, k.Layers)
	if err != nil {
		tb.Fatalf("annotating the topic: %v", err)
	}
	return topic
}

// Known returns a new topic that is the given one, asked by a reader who has
// read the texts.
func Known(tb TB, topic *annotate.Topic, texts ...string) *annotate.Topic {
	tb.Helper()
	known, err := topic.Documents.Empty().Add(context.Background(), Documents(texts...)...)
	if err != nil {
		tb.Fatalf("annotating what is known: %v", err)
	}
	return &annotate.Topic{Query: topic.Query, Documents: topic.Documents, Known: known, Explain: topic.Explain}
}

// Documents returns a document for each text.
func Documents(texts ...string) []annotate.Document {
	documents := make([]annotate.Document, len(texts))
	for i, text := range texts {
		documents[i].Text = text
	}
	return documents
}

func (k Kit) annotate(r summarize.Request, layers, queryLayers annotate.Layer) (*annotate.Topic, error) {
	ctx := context.Background()
	documents, err := annotate.Preparer{Annotator: k.Annotator, Layers: k.Layers | layers}.Prepare(ctx, r.Documents...)
	if err != nil {
		return nil, err
	}
	if r.Statement.Narrative == nil {
		r.Statement.Narrative = &annotate.Document{Text: r.Query}
	}
	topic, err := annotate.NewTopic(ctx, r.Statement, documents, k.Annotator, queryLayers)
	if err == nil && len(r.Known) > 0 {
		topic.Known, err = documents.Empty().Add(ctx, r.Known...)
	}
	return topic, err
}

// Scores returns a scorer's value for each sentence of a topic.
func Scores(tb TB, scorer score.Scorer, topic *annotate.Topic) []float64 {
	tb.Helper()
	scores, err := score.Run(context.Background(), scorer, topic, topic.Documents.Passages())
	if err != nil {
		tb.Fatalf("%T: %v", scorer, err)
	}
	return values(scores)
}

func values(scores []score.Score) []float64 {
	values := make([]float64, len(scores))
	for i, s := range scores {
		values[i] = s.Value
	}
	return values
}

// Variants returns the text of each variant that a compressor offers for one
// sentence of a topic, counted from 0.
func Variants(tb TB, compressor compress.Compressor, topic *annotate.Topic, sentence int) []string {
	tb.Helper()
	variants, err := compressor.Compress(context.Background(), topic, Picks(tb, topic, sentence)[0].Passage)
	if err != nil {
		tb.Fatalf("%T: %v", compressor, err)
	}
	var texts []string
	for _, variant := range variants {
		texts = append(texts, variant.Text())
	}
	return texts
}

// Problem returns what a selector takes: the sentences of a topic, with a score
// for each.
func Problem(tb TB, topic *annotate.Topic, budget summarize.Budget, scores ...float64) *summarize.Problem {
	tb.Helper()
	problem := &summarize.Problem{Topic: topic, Passages: topic.Documents.Passages(), Budget: budget}
	if len(scores) != len(problem.Passages) {
		tb.Fatalf("%d scores for the %d sentences %q; give one for each", len(scores), len(problem.Passages), problem.Passages)
	}
	for _, value := range scores {
		problem.Scores = append(problem.Scores, score.Score{Value: value})
	}
	return problem
}

// Selected returns the text of each passage that a selector picks, in that order.
func Selected(tb TB, selector summarize.Selector, problem *summarize.Problem) []string {
	tb.Helper()
	picks, err := selector.Select(context.Background(), problem)
	if err == nil {
		err = problem.Check(context.Background(), picks)
	}
	if err != nil {
		tb.Fatalf("%T: %v", selector, err)
	}
	return Texts(picks)
}

// Picks returns what an orderer or reviser takes: the given sentences of a
// topic, counted from 0 across its documents, with scores that fall from 1.
func Picks(tb TB, topic *annotate.Topic, sentences ...int) []annotate.Pick {
	tb.Helper()
	passages := topic.Documents.Passages()
	picks := make([]annotate.Pick, len(sentences))
	for n, i := range sentences {
		if i < 0 || i >= len(passages) {
			tb.Fatalf("there is no sentence %d among %q", i, passages)
		}
		picks[n] = annotate.Pick{Passage: passages[i], Score: 1 / float64(n+1)}
	}
	return picks
}

// Texts returns the text of each pick.
func Texts(picks []annotate.Pick) []string {
	var texts []string
	for _, pick := range picks {
		texts = append(texts, pick.Passage.Text())
	}
	return texts
}
