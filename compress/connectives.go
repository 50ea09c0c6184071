package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Connectives cuts the expressions that tied a passage to its source's text
// (Soubbotin and Soubbotin, DUC 2005, section 1). It is [Trim], which takes those
// at the start, and it also takes one that commas set off in the first clause:
// "The plan, however, failed". A later sentence of a passage keeps its own.
type Connectives struct{}

// Compress implements [Compressor].
func (Connectives) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	variants, err := Trim{}.Compress(ctx, topic, p)
	if len(variants) == 0 || err != nil {
		return nil, err
	}
	p = variants[0]
	d := p.Document
	end := min(d.Sentences[p.Sentences.From].Tokens.To, p.Tokens().To)
	for i := range p.Kept() {
		if i >= end || d.Tokens[i].Fold == ";" || d.Tokens[i].Fold == `"` {
			break
		}
		if d.Tokens[i].Fold == "," {
			if n := style.InnerConnective(d.Tokens[i+1 : end]); n > 0 {
				variants[0] = Remove(p, annotate.Range{From: i + 1, To: i + 1 + n})
			}
			break
		}
	}
	return variants, nil
}
