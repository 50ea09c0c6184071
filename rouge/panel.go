package rouge

import (
	"fmt"
	"slices"
)

// A panel is a topic's references, indexed for the metrics in its settings.
// Scoring only reads it.
type panel struct {
	settings   *settings
	references []reference
	types      int           // the highest token id
	indexes    []metricIndex // by metric
}

type reference struct {
	summary
	unigrams []frequency
	next     []int32 // as in positions
}

type metricIndex struct {
	grams  gramIndex // for N above 1
	powers []float64 // for W: the worth of a run of each length
}

var errNoReferences = fmt.Errorf("%w: give at least one", ErrNoReferences)

// noReference stands for a reference's index where none is to be left out.
const noReference = -1

// index completes a panel whose references have their tokens.
func (p *panel) index(w *workspace, s *settings, types int) error {
	if len(p.references) == 0 {
		return errNoReferences
	}
	p.settings, p.types = s, types
	w.counts = resized(w.counts, types+1)
	longest := 0
	for i := range p.references {
		r := &p.references[i]
		r.unigrams = frequencies(r.unigrams, r.tokens, w.counts)
		if s.bySkip {
			r.next = link(r.next, r.tokens, w.counts)
			for _, u := range r.unigrams {
				w.counts[u.id] = 0
			}
		}
		longest = max(longest, r.longestRun(s.preset))
	}
	p.indexes = resized(p.indexes, len(s.metrics))
	for i, m := range s.metrics {
		switch index := &p.indexes[i]; {
		case m.kind == ngram && m.size > 1:
			index.grams.build(w, p.references, m.size)
		case m.kind == weightedLCS:
			index.powers = powers(index.powers, m.weight, longest, s.preset)
		}
	}
	return nil
}

// longestRun bounds the length of a run of matches in W.
func (r *reference) longestRun(preset Preset) (longest int) {
	if preset != Perl {
		return len(r.tokens)
	}
	for i := range r.walked().ends {
		longest = max(longest, len(r.walked().sentence(i)))
	}
	return longest
}

// appendScores scores a candidate against every reference but one.
func (p *panel) appendScores(dst []Score, w *workspace, candidate *summary, without int) ([]Score, error) {
	s := p.settings
	if err := p.checkCost(candidate); err != nil {
		return dst, err
	}
	w.frequency = zeroed(w.frequency, p.types+1)
	for _, id := range candidate.tokens {
		w.frequency[id]++
	}
	if s.bySubsequence {
		w.squeezed.squeeze(candidate.walked())
	}
	if s.bySkip {
		w.positions.first = zeroed(w.positions.first, p.types+1)
		w.positions.next = link(w.positions.next, candidate.tokens, w.positions.first)
	}
	dst = slices.Grow(dst, len(s.metrics))
	w.tallies = resized(w.tallies, len(p.references))
	for i, m := range s.metrics {
		p.tally(w, m, &p.indexes[i], candidate)
		dst = append(dst, s.combine(m, w.tallies, without))
	}
	return dst, nil
}

// tally fills w.tallies for one metric.
func (p *panel) tally(w *workspace, m Metric, index *metricIndex, candidate *summary) {
	if m.kind == ngram && m.size > 1 {
		index.grams.tally(w, p.references, candidate.tokens, m.size)
		return
	}
	w.counts = resized(w.counts, p.types+1)
	w.lcs.masks = resized(w.lcs.masks, p.types+1)
	for i := range p.references {
		switch r := &p.references[i]; {
		case m.kind == ngram:
			w.tallies[i] = counted(overlap(r.unigrams, w.frequency), len(r.tokens), len(candidate.tokens))
		case m.kind == wholeLCS:
			w.tallies[i] = w.tallyWholeLCS(r, candidate)
		case m.kind == summaryLCS:
			w.tallies[i] = w.tallySummaryLCS(r, candidate)
		case m.kind == weightedLCS && p.settings.preset == Perl:
			w.tallies[i] = w.tallySummaryWLCS(r, candidate, m.weight, index.powers)
		case m.kind == weightedLCS:
			w.tallies[i] = w.tallyWholeWLCS(r, candidate, m.weight, index.powers)
		default:
			w.tallies[i] = w.tallySkips(r, candidate.tokens, m, p.settings.preset)
		}
	}
}

func (p *panel) crossScore() ([][]Score, error) {
	if len(p.references) < 2 {
		return nil, fmt.Errorf("%w: scoring each against the others takes two", ErrNoReferences)
	}
	w := borrowWorkspace()
	defer w.release()
	scores := make([][]Score, len(p.references))
	for i := range scores {
		var err error
		if scores[i], err = p.appendScores(nil, w, &p.references[i].summary, i); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

// maxSteps bounds the work of one metric on one candidate. A step takes a few
// nanoseconds.
const maxSteps = 1 << 30

func (p *panel) checkCost(candidate *summary) error {
	length := len(candidate.walked().tokens)
	for _, m := range p.settings.metrics {
		if m.kind == ngram {
			continue
		}
		steps := 0.0
		for i := range p.references {
			steps += m.steps(p.references[i].walked(), length)
		}
		if steps > maxSteps {
			return fmt.Errorf("%w for %v, with a candidate of %d tokens: set a word limit, score them in parts, or leave that metric out",
				ErrTooLong, m, length)
		}
	}
	return nil
}

func (m Metric) steps(reference *sequence, candidateLength int) float64 {
	rows, columns := float64(len(reference.tokens)), float64(candidateLength)
	switch m.kind {
	case wholeLCS:
		return (rows/blockSize + 1) * columns
	case summaryLCS:
		return (rows/blockSize + float64(len(reference.ends))) * columns
	case weightedLCS:
		return rows * columns * 4
	}
	return m.pairs(len(reference.tokens)) + m.pairs(candidateLength)
}
