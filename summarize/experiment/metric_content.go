package experiment

import (
	"context"
	"errors"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/rouge/elements"
	"github.com/epitome/epitome/rouge/pyramid"
)

// BasicElements returns the metric that gives the recall of the references' Basic
// Elements, as DUC and TAC reported it. The scorer needs an annotator that parses.
func BasicElements(scorer elements.Scorer) Metric {
	label := "BE-HMR recall"
	if scorer.IgnoreRelation {
		label = "BE-HM recall"
	}
	label += when(scorer.Pooling == rouge.BestRecall, ", best reference by recall") +
		when(scorer.Pooling == rouge.BestF, ", best reference by F") + when(scorer.Jackknife, ", jackknifed")
	return metric{label, func(ctx context.Context, topic Topic) (judge, error) {
		if len(topic.References) == 0 {
			return nil, nil
		}
		documents := make([]annotate.Document, len(topic.References))
		for i, text := range topic.References {
			documents[i].Text = text
		}
		references, err := scorer.Prepare(ctx, documents...)
		if err != nil {
			return nil, err
		}
		return func(summary string) (float64, error) {
			score, err := references.Score(ctx, asDocument(summary))
			return 100 * score.Recall, err
		}, nil
	}}
}

// Pyramids returns the metric that gives the modified pyramid score. It takes the
// summaries that people have judged, by topic id, and applies to those topics only.
//
// A sentence is credited with the content units that the judges found in the same
// sentence of any judged summary (Copeck et al. 2007). A sentence that no judge
// has seen earns nothing, so the score of a new system is usually too low.
func Pyramids(judged map[string][]*pyramid.Peer) Metric {
	return metric{"modified pyramid", func(ctx context.Context, topic Topic) (judge, error) {
		peers := judged[topic.ID]
		if len(peers) == 0 {
			return nil, nil
		}
		if peers[0] == nil || peers[0].Pyramid == nil {
			return nil, errors.New("the first judged summary has no Pyramid; read it with pyramid.Reader.Peer")
		}
		return func(summary string) (float64, error) {
			content, err := contentOf(ctx, summary, peers)
			if err != nil {
				return 0, err
			}
			scores, err := peers[0].Pyramid.Score(content)
			return 100 * scores.Modified, err
		}, nil
	}}
}

func contentOf(ctx context.Context, summary string, peers []*pyramid.Peer) (pyramid.Content, error) {
	var content pyramid.Content
	if summary == "" {
		return content, nil
	}
	sentences, err := annotate.Preparer{}.Prepare(ctx, asDocument(summary))
	if err != nil {
		return content, err
	}
	marked := pyramid.NewCorpus("summary", sentences)
	if _, err := (pyramid.Linker{}).Mark(ctx, marked, peers...); err != nil {
		return content, err
	}
	for _, document := range marked.Documents {
		for _, line := range document.Lines {
			for _, scu := range line.SCUs {
				content.UIDs = append(content.UIDs, scu.UID)
			}
		}
	}
	return content, nil
}

// asDocument makes a paragraph of each line, so that no sentence joins two passages.
func asDocument(summary string) annotate.Document {
	return annotate.Document{Text: strings.ReplaceAll(summary, "\n", "\n\n")}
}
