package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Connectives cuts the expressions that tied a passage to the text around it
// (Soubbotin and Soubbotin, DUC 2005, section 1). It runs [Trim], and then takes
// those that open the passage, such as "Moreover,", and one that commas set off in
// the first clause: "The plan, however, failed". A later sentence of a passage
// keeps its own.
//
// It can change what a passage claims, since "For example," or "On the other hand,"
// may say how to take the sentence.
type Connectives struct{}

// Compress implements [Compressor].
func (Connectives) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	variants, err := Trim{}.Compress(ctx, topic, p)
	if len(variants) == 0 || err != nil {
		return nil, err
	}
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	p, s := variants[0], &styles[p.Position()]
	d := p.Document
	end := min(d.Sentences[p.Sentences.From].Tokens.To, p.Tokens().To)
	if opening := (annotate.Range{From: s.Body, To: s.Claim}); opening.Len() > 0 && p.Tokens().Contains(opening) && s.Claim < end {
		p = capitalize(p.Cut(opening), annotate.Range{From: s.Claim, To: end})
	}
	for i := range p.Kept() {
		if i >= end || d.Tokens[i].Fold == ";" || d.Tokens[i].Fold == `"` {
			break
		}
		if d.Tokens[i].Fold == "," {
			if n := style.InnerConnective(d.Tokens[i+1 : end]); n > 0 && !mayJoinClauses(d, annotate.Range{From: s.Claim, To: i}, i+1+n) {
				p = Remove(p, annotate.Range{From: i + 1, To: i + 1 + n})
			}
			break
		}
	}
	return []annotate.Passage{p}, nil
}

// mayJoinClauses reports whether a connective between two commas may stand between
// two clauses, as in "It rained all week, however, the dam held". Without tags, the
// sign of that is a long opening, since a subject alone is short.
func mayJoinClauses(d *annotate.Document, opening annotate.Range, next int) bool {
	const longestSubject = 6
	return d.Tokens[next].Fold == "," && opening.Len() > longestSubject
}
