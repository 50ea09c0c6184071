package compress

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Antecedents keeps a sentence that points backward, with "she", "this" or
// "otherwise", from standing alone. It offers the sentence together with those
// before it, back to one that stands alone and has someone for "she" to be, and
// drops it if there is none.
//
// The longer passage starts from the unedited source, so put this first in a [Chain].
type Antecedents struct {
	// Reach is the most sentences to take in. Zero means 2.
	Reach int
}

// Compress implements [Compressor].
func (a Antecedents) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return editOne(ctx, a, topic, p)
}

func (a Antecedents) edit(r *reading, p *annotate.Passage) bool {
	d := p.Document
	wantsPerson := r.styles[p.Position()].Has(style.WantsPerson)
	for reach := cmp.Or(a.Reach, 2); wantsPerson || r.styles[p.Position()].Has(style.Dependent); reach-- {
		before := p.Sentences.From - 1
		if reach <= 0 || before < 0 {
			return false
		}
		s := &r.styles[p.Position()-1]
		if !isStatement(d, before, s) || s.Has(style.Unfinished|style.Interrupted) || s.Speaker != r.styles[p.Position()].Speaker {
			return false
		}
		wantsPerson = s.Has(style.WantsPerson) || wantsPerson && !s.Has(style.OffersPerson)
		p.Sentences.From, p.Span.Start = before, d.Sentences[before].Start
	}
	return true
}
