package summarize

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/frame"
)

// The least weight at which a caution displaces later picks, if it is about the
// first pick or about another, and at which it takes room that is left over.
const firstCaution, laterCaution, spareCaution = 6, 8, 5

// withCautions returns the picks, each followed by the sentences that probably
// overturn or limit it. Later picks make room for them.
func (p *Problem) withCautions(ctx context.Context, picks []annotate.Pick) []annotate.Pick {
	// A long summary has most of its context anyway, so it takes only the likeliest,
	// and only for its first pick.
	const mostEach, longSummary = 3, 5
	f := p.framer
	if f == nil || f.framing != FullFrames || len(picks) == 0 {
		return picks
	}
	var offered, spare []annotate.Pick
	others := p.bestPassages()
	for n, pick := range picks {
		if offered = append(offered, pick); n > 0 && len(picks) >= longSummary || ctx.Err() != nil {
			continue
		}
		cautions := f.reader.Cautions(pick.Passage, others)
		for _, c := range cautions[:min(len(cautions), mostEach)] {
			if len(picks) >= longSummary {
				c.Weight -= laterCaution - spareCaution
			}
			if c.Weight < spareCaution || n > 0 && c.Weight < laterCaution {
				continue
			}
			if caution, ok := f.pickOf(c, pick, picks); ok && c.Weight >= firstCaution {
				offered = append(offered, caution)
			} else if ok {
				spare = append(spare, caution)
			}
		}
	}
	if len(offered)+len(spare) == len(picks) {
		return picks
	}
	offered = append(offered, spare...)
	trial := &Problem{Topic: p.Topic, Budget: p.Budget, Passages: passagesOf(offered), framer: f}
	draft, kept, follows := trial.Draft(), offered[:0], false
	for i, pick := range offered {
		// A caution goes with the pick before it.
		if !pick.IsFrame {
			follows = draft.Add(i)
		}
		if !pick.IsFrame && follows || pick.IsFrame && (follows || i >= len(offered)-len(spare)) && draft.Add(i) {
			kept = append(kept, pick)
		}
	}
	if len(kept) == 0 {
		return picks
	}
	return kept
}

// bestPassages returns the few that score best, among which a later source may
// overturn an earlier one.
func (p *Problem) bestPassages() []annotate.Passage {
	const few = 16
	var best []annotate.Passage
	for i := range p.Ranked() {
		if best = append(best, p.Passages[i]); len(best) == few {
			break
		}
	}
	return best
}

// pickOf returns a caution as the selector picked it, or else as a frame of the
// pick that it is about. It reports false if the compressor drops it.
func (f *framer) pickOf(c frame.Caution, about annotate.Pick, picks []annotate.Pick) (annotate.Pick, bool) {
	if n := slices.IndexFunc(picks, func(pick annotate.Pick) bool { return pick.Passage.Overlaps(c.Passage) }); n >= 0 {
		return picks[n], true
	}
	shown := f.partOf(c.Passage)
	if shown == nil {
		return annotate.Pick{}, false
	}
	return annotate.Pick{Passage: shown.Passage, Score: about.Score, Group: about.Group, IsFrame: true}, true
}
