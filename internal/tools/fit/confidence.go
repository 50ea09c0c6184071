package main

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranker"
	"github.com/epitome/epitome/summarize"
)

// outcome is whether one summary answered, and the signals that it gave.
type outcome struct {
	signals  ranker.Signals
	answered float64
}

// fitConfidence fits the confidence to the default's own summaries. The corpora
// have no question without an answer, so some are asked again without the
// documents that answer them. They have no very short text, so some are asked of one.
func fitConfidence(ctx context.Context, questions []question) error {
	const everyAnswerable, everyUnanswerable, everyShort, steps = 2, 5, 7, 1500
	var outcomes []outcome
	for i, q := range questions {
		var asked []question
		if i%everyAnswerable == 0 {
			asked = append(asked, q)
		}
		if i%everyUnanswerable == 0 {
			without, err := q.withoutAnswers(ctx)
			if err != nil {
				return err
			}
			asked = append(asked, without)
		}
		if i%everyShort == 0 && q.others == nil {
			short, err := q.inShortTexts(ctx)
			if err != nil {
				return err
			}
			asked = append(asked, short...)
		}
		for _, q := range asked {
			if o, summarized := q.outcome(ctx); summarized {
				outcomes = append(outcomes, o)
			}
		}
	}
	weights := ranker.Fitted.Confidence[:]
	clear(weights)
	descend(weights, steps, func(_ int, slope []float64) {
		for _, o := range outcomes {
			held, shown := o.signals.Chances()
			excess := (held*shown - o.answered) / (1 - held*shown) / float64(len(outcomes))
			for i, value := range o.signals {
				if i < ranker.ShownSignals {
					slope[i] += excess * (1 - held) * value
				} else {
					slope[i] += excess * (1 - shown) * value
				}
			}
		}
	}, func(i int) float64 { return ranker.SignalSigns[i] })
	return ctx.Err()
}

func (q question) withoutAnswers(ctx context.Context) (_ question, err error) {
	if q.others != nil {
		q.documents = q.others
		return q, nil
	}
	var kept []annotate.Document
	for d := range q.documents.All() {
		if !q.isAnsweredBy(spaced(d.Text)) {
			kept = append(kept, *d)
		}
	}
	q.documents, err = annotate.Preparer{}.Prepare(ctx, kept...)
	return q, err
}

// inShortTexts asks the question of a few sentences around its answer, and of as
// many half a collection away.
func (q question) inShortTexts(ctx context.Context) (asked []question, err error) {
	const reach = 2
	if len(q.answers) == 0 {
		return nil, nil
	}
	passages := q.documents.Passages()
	for _, shift := range []int{0, len(passages) / 2} {
		p := passages[(q.answers[0].Position()+shift)%len(passages)]
		d := p.Document
		first, last := d.Sentences[max(p.Sentences.From-reach, 0)], d.Sentences[min(p.Sentences.From+reach, len(d.Sentences)-1)]
		if q.documents, err = (annotate.Preparer{}).Prepare(ctx, annotate.Document{Text: d.Text[first.Start:last.End]}); err != nil {
			return nil, err
		}
		asked = append(asked, q)
	}
	return asked, nil
}

// outcome summarizes the question, and reports whether that gave any passage.
func (q *question) outcome(ctx context.Context) (outcome, bool) {
	var ranking *ranker.Ranking
	pipeline := summarize.Default()
	selector := pipeline.Selector
	pipeline.Selector = summarize.SelectFunc(func(ctx context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
		ranking = ranker.Attached(ctx, problem.Topic)
		return selector.Select(ctx, problem)
	})
	summary, err := pipeline.Summarize(ctx, summarize.Request{Query: q.Query, Prepared: q.documents, Budget: summarize.Words(q.Words), MinConfidence: -1})
	if err != nil || len(summary.Passages) == 0 || ranking.Query.Generic() {
		return outcome{}, false
	}
	var shown []annotate.Passage
	for _, c := range summary.Passages {
		shown = append(shown, c.Source)
	}
	o := outcome{signals: ranking.Signals(shown)}
	if q.isAnsweredBy(spaced(summary.Text)) {
		o.answered = 1
	}
	return o, true
}
