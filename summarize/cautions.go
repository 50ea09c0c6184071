package summarize

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/frame"
)

// The least weight at which a caution displaces later picks, if it is about the
// first pick or about another, and at which it takes room that is left over.
const firstCaution, laterCaution, spareCaution = 8, 10, 7

// A summary of this many picks or more is long.
const longSummary = 5

// withCautions returns the picks, each followed by the sentences that probably
// overturn or limit it. Later picks make room for them.
func (p *Problem) withCautions(ctx context.Context, picks []annotate.Pick) []annotate.Pick {
	// A long summary has most of its context anyway, so it takes only the likeliest,
	// and only for its first pick.
	const mostEach = 3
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
		if n == 0 {
			if later, found := f.reader.Update(pick.Passage); found {
				if update, ok := f.pickOf(frame.Caution{Passage: later}, pick, picks); ok {
					offered = append(offered, update)
				}
			}
		}
		// A faint caution displaces filler, but not a second answer.
		hasRival := slices.ContainsFunc(picks[n+1:], func(later annotate.Pick) bool { return 2*later.Score > pick.Score })
		cautions := f.reader.Cautions(pick.Passage, others)
		for _, c := range cautions[:min(len(cautions), mostEach)] {
			if len(picks) >= longSummary {
				c.Weight -= laterCaution - spareCaution
			}
			if c.Weight < spareCaution || n > 0 && c.Weight < laterCaution {
				continue
			}
			if caution, ok := f.pickOf(c, pick, picks); ok && c.Weight >= firstCaution && (!c.IsFaint() || !hasRival) {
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
// pick that it is about. It reports false if the compressor drops it, or if it
// would dangle.
func (f *framer) pickOf(c frame.Caution, about annotate.Pick, picks []annotate.Pick) (annotate.Pick, bool) {
	if n := slices.IndexFunc(picks, func(pick annotate.Pick) bool { return pick.Passage.Overlaps(c.Passage) }); n >= 0 {
		return picks[n], true
	}
	shown := f.partOf(c.Passage)
	if shown == nil {
		return annotate.Pick{}, false
	}
	if c.IsVerdict {
		f.frames[placeOf(shown.Passage)] = f.build(shown.Passage, frame.Subjects)
	}
	return annotate.Pick{Passage: shown.Passage, Score: about.Score, Group: about.Group, IsFrame: true}, !f.frameOf(shown.Passage).dangles
}

// withBridges keeps two picks of a short summary from reading as one story where the
// source changes its subject between them. The later pick comes with the sentence
// that makes the change, or not at all.
func (p *Problem) withBridges(picks []annotate.Pick) []annotate.Pick {
	f := p.framer
	if f == nil || f.framing != FullFrames || len(picks) < 2 || len(picks) >= longSummary {
		return picks
	}
	var kept []annotate.Pick
	for _, pick := range picks {
		if slices.ContainsFunc(kept, func(k annotate.Pick) bool { return k.Passage.Overlaps(pick.Passage) }) {
			continue // It is there already, as a bridge.
		}
		trial := append(slices.Clip(kept), pick)
		if !pick.IsFrame {
			trial = append(trial, f.bridges(trial, pick)...)
		}
		if len(kept) == 0 || p.Budget.Used(passagesOf(f.surround(trial))...) <= p.Budget.limit {
			kept = trial
		}
	}
	return kept
}

// bridges returns what must stand between the picks, as frames of the latest.
func (f *framer) bridges(picks []annotate.Pick, latest annotate.Pick) []annotate.Pick {
	shown := passagesOf(f.surround(picks))
	slices.SortFunc(shown, annotate.Passage.Compare)
	var found []annotate.Pick
	for i := 1; i < len(shown); i++ {
		if shown[i-1].Document != shown[i].Document {
			continue
		}
		if bridge, needed := f.reader.Bridge(shown[i-1], shown[i]); needed {
			if part := f.partOf(bridge); part != nil {
				found = append(found, annotate.Pick{Passage: part.Passage, Score: latest.Score, Group: latest.Group, IsFrame: true})
			}
		}
	}
	return found
}
