package answer

import (
	"cmp"
	"context"
	"math"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/polarity"
)

const (
	// clearLeaning is the least polarity that counts as an opinion. Once a list has
	// a few, the rest must be strong.
	clearLeaning, strongLeaning, fewOpinions = 0.045, 0.15, 3
	// skimmed is how many times more sentences are searched for opinions than are read.
	skimmed = 5
	// leaningWeight is what polarity counts for beside the summarizer's own score,
	// both scaled to run from 0 to 1.
	leaningWeight = 2
)

func (s System) leaning(stance string) polarity.Scorer {
	return polarity.Scorer{Model: s.Polarity, Negative: stance == disliking, Strict: true}
}

// opinions returns a hit for each of the sentences that lean furthest the way that
// the question asks, among those that name its subject.
func (s System) opinions(ctx context.Context, q Question, request Request) (found, error) {
	aspect, _, _ := strings.Cut(cmp.Or(q.Subject, request.Target), ",")
	implied := s.implying(aspect)
	q.Subject += implied
	hits, err := retrieve(ctx, q, request, skimmed*s.Sentences)
	if err != nil || len(hits) == 0 {
		return nil, err
	}
	passages, err := s.preparer(annotate.Basic).Prepare(ctx, hits.documents()...)
	if err != nil {
		return nil, err
	}
	topic, err := annotate.NewTopic(ctx, annotate.Ask(aspect+implied), passages, nil, annotate.Basic)
	if err != nil {
		return nil, err
	}
	sentences := passages.Passages()
	leanings, err := score.Run(ctx, opinionOf{s.leaning(q.Stance)}, topic, sentences)
	if err != nil {
		return nil, err
	}
	var kept found
	for i := range ranking.Descending(len(sentences), func(i int) float64 { return leanings[i].Value }) {
		p, leaning := sentences[i], leanings[i].Value
		if leaning < clearLeaning || leaning < strongLeaning && len(kept) >= fewOpinions || 2*len(kept) >= s.Sentences {
			break
		}
		hit, from := excerpt(p.Document, p.Sentences), &hits[p.Document.Index()]
		hit.Passage.ID, hit.Offset = from.Passage.ID, from.Offset+hit.Offset
		kept = append(kept, hit)
	}
	return kept, nil
}

// implying returns the words that speak of an aspect without naming it, each after a
// space: "fast" and "slower" for "speed".
func (s System) implying(aspect string) string {
	const mostWords, commonSenses = 8, 2
	var implied strings.Builder
	words := strings.Fields(aspect)
	for _, word := range words[:min(len(words), mostWords)] {
		senses := s.Lexicon.Senses(word, annotate.Noun)
		senses = senses[:min(len(senses), commonSenses)]
		for _, adjective := range concept.RelatedWords(s.Lexicon, concept.Attribute, senses...) {
			implied.WriteString(" " + adjective + " " + adjective + "er")
		}
	}
	return implied.String()
}

// opinionOf scores a sentence by how plainly it takes a stance on the subject of the
// query: by the geometric mean of its own polarity and that of a clause that names the subject.
type opinionOf struct{ leaning polarity.Scorer }

var clauseBreaks = lexis.Subordinator.Set(`, ; : ( ) but however`)

func (o opinionOf) Score(ctx context.Context, topic *annotate.Topic, sentences []annotate.Passage) ([]score.Score, error) {
	subject := map[string]bool{}
	for _, i := range question.Keywords(topic.Query.Narrative) {
		subject[topic.Query.Narrative.Tokens[i].Stem] = true
	}
	var (
		clauses []annotate.Passage
		owners  []int
	)
	for n, p := range sentences {
		tokens, named := p.Tokens(), len(subject) == 0
		if p.Document.Tokens[tokens.To-1].Fold == "?" {
			continue
		}
		for start, i := tokens.From, tokens.From; i < tokens.To; i++ {
			t := p.Document.Tokens[i]
			// A clause of a word or two runs on: "The rooms, however, were dirty".
			if named = named || subject[t.Stem]; i+1 < tokens.To && (!clauseBreaks[t.Fold] || i-start < 3) {
				continue
			}
			if named {
				clauses, owners = append(clauses, p.Document.Excerpt(annotate.Range{From: start, To: i + 1})), append(owners, n)
			}
			start, named = i+1, len(subject) == 0
		}
	}
	whole, err := o.leaning.Score(ctx, topic, sentences)
	if err != nil {
		return nil, err
	}
	local, err := o.leaning.Score(ctx, topic, clauses)
	scores := make([]score.Score, len(sentences))
	for i, clause := range local {
		// Faint leanings add up over a long sentence, and mean little.
		const usualLength = 12
		n := owners[i]
		length := math.Sqrt(max(float64(sentences[n].Tokens().Len())/usualLength, 1))
		scores[n].Value = max(scores[n].Value, math.Sqrt(max(clause.Value, 0)*max(whole[n].Value, 0)/length))
	}
	return scores, err
}
