package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranker"
	"github.com/epitome/epitome/internal/style"
)

type newsLeadKey struct{}

// newsLead is high for the first sentences of a document that is written as news,
// which puts the main point first. Such a document is fairly short, and often
// reports what somebody said. It fades with the number of documents, since what
// many of them repeat is a better guide.
func newsLead(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	const (
		newsAttributed = 0.12 // the share of sentences with "said" that makes news
		newsSentences  = 100  // a document of this length counts half
		newsDocuments  = 4    // so does each of this many documents
		newsFade       = 2.5  // the sentence at which the value has halved
	)
	return annotate.Remember(ctx, topic.Documents.Memo(), newsLeadKey{}, func() ([]float64, error) {
		styles, err := style.Of(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		values := make([]float64, 0, len(styles))
		for d := range topic.Documents.All() {
			attributed, size := 0.0, float64(len(d.Sentences))
			for _, s := range styles[len(values):][:len(d.Sentences)] {
				attributed += oneIf(s.Has(style.Attributed) && s.Speaker.Len() == 0)
			}
			news := min(attributed/size/newsAttributed, 1) * fading(size, newsSentences) * fading(float64(topic.Documents.Len()), newsDocuments)
			before := 0.0
			for _, s := range d.Sentences {
				values = append(values, news*fading(before, newsFade))
				before += oneIf(s.Kind != annotate.Heading)
			}
		}
		return values, nil
	})
}

// fading falls from 1 as x grows, slowly at first. It is a half at x = half.
func fading(x, half float64) float64 {
	cubed := x * x * x / (half * half * half)
	return 1 / (1 + cubed)
}

type notProseKey struct{}

// notProse is 1 for code, a table's row and a "label: value" line, which make poor
// summaries unless they are asked for.
func notProse(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Documents.Memo(), notProseKey{}, func() ([]float64, error) {
		values := make([]float64, 0, topic.Documents.SentenceCount())
		for d := range topic.Documents.All() {
			for i, s := range d.Sentences {
				values = append(values, oneIf(s.Kind == annotate.Verbatim || s.Kind == annotate.TableRow || ranker.IsShortField(d.Passage(i))))
			}
		}
		return values, nil
	})
}
