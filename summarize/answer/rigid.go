package answer

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/answer/internal/rigid"
)

func (s System) rigid(ctx context.Context, q Question, request Request) ([]Answer, error) {
	hits, err := retrieve(ctx, q, request, s.Sentences)
	if err != nil || len(hits) == 0 {
		return nil, err
	}
	asked, preparer := rigid.Question{Type: q.Type, Lexicon: s.Lexicon}, s.preparer(rigid.PassageLayers)
	if asked.UsesSenses() {
		// Senses are asked for but not required, since a caller's annotator may lack them.
		preparer.Annotator = annotate.Func(func(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
			return s.Annotator.Annotate(ctx, d, want|annotate.Senses)
		})
	}
	passages, err := preparer.Prepare(ctx, hits.documents()...)
	if err != nil {
		return nil, err
	}
	query := annotate.Query{Title: &annotate.Document{Text: request.Target}, Narrative: &annotate.Document{Text: q.Text}}
	topic, err := annotate.NewTopic(ctx, query, passages, s.Annotator, rigid.QuestionLayers)
	if err != nil {
		return nil, err
	}
	if q.Stance != "" {
		if asked.Agrees, err = s.agreement(ctx, topic, q.Stance); err != nil {
			return nil, err
		}
	}
	lists, err := rigid.Read(ctx, topic, asked)
	if err != nil {
		return nil, err
	}
	settings := rigid.Defaults()
	var answers []Answer
	for _, choice := range settings.Choose(lists) {
		a := hits.answer(choice.Name, choice.Sentence)
		if a.Score = choice.Score; request.Explain {
			a.Explanation = settings.Explain(choice)
		}
		answers = append(answers, a)
	}
	return answers, nil
}

// agreement returns a test for the sentences that take a stance, or report that
// someone does.
func (s System) agreement(ctx context.Context, topic *annotate.Topic, stance string) (func(annotate.Passage) bool, error) {
	leanings, err := score.Run(ctx, s.leaning(stance), topic, topic.Documents.Passages())
	return func(p annotate.Passage) bool {
		tokens := p.Document.TokensOf(p.Tokens())
		reports := func(stance string) bool {
			return slices.ContainsFunc(tokens, func(t annotate.Token) bool {
				return t.Fold != "like" && stanceOfWord(t.Fold, likingVerbs, dislikingVerbs) == stance
			})
		}
		return reports(stance) || leanings[p.Position()].Value >= strongLeaning && !reports(opposite(stance))
	}, err
}
