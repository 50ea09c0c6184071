package index

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/internal/ranking"
)

// Search says what to find, besides the topic's query.
type Search struct {
	// Phrases are further words to look for, each of which may stand for a keyword.
	Phrases [][]*annotate.Word
	// Documents and Tokens are the least to return, if so much matches.
	Documents, Tokens int
	// HalfLife prefers recent documents, as it does in a request.
	HalfLife time.Duration
}

// Find returns the ids of the topic's best documents, by the BM25 score of the best
// stretch of each. It adds the best document for each keyword, so that they lack
// no keyword that the collection has. An id may be listed twice. If nothing matches
// it returns the first document with any text, since stages count on a sentence.
func (s Search) Find(ctx context.Context, topic *annotate.Topic) ([]string, *keyword.Whole, error) {
	x, err := newSearcher(ctx, topic.Documents)
	if err != nil {
		return nil, nil, err
	}
	w := &wants{searcher: x, seen: map[string]bool{}}
	if err := w.read(ctx, topic); err != nil {
		return nil, nil, err
	}
	for _, phrase := range s.Phrases {
		w.addPhrase(phrase)
	}
	if len(w.list) == 0 {
		return x.first(), &keyword.Whole{Sentences: topic.Documents.SentenceCount()}, nil
	}
	x.scratch = scratches.Get().(*scratch)
	defer scratches.Put(x.scratch)
	x.reset(x.offsets[len(x.segments)])
	whole := &keyword.Whole{Sentences: topic.Documents.SentenceCount(), Holding: make(map[string]int, len(w.list))}
	for _, k := range w.list {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		whole.Holding[k.stem] = (x.holding(k.forms) + exact/2) / exact
		x.score(k.forms, k.share*float32(ranking.IDF(whole.Holding[k.stem], whole.Sentences)))
	}
	ids := w.defining
	for _, k := range w.list {
		ids = append(ids, x.bestWith(k.forms).ID)
	}
	return append(ids, x.best(x.candidates(s.HalfLife), s)...), whole, nil
}

// searcher is one search of one collection.
type searcher struct {
	segments []annotate.Segment
	postings []*postings
	// offsets number the stretches of all the segments in one series.
	offsets []int
	*scratch
}

func newSearcher(ctx context.Context, c *annotate.Collection) (*searcher, error) {
	x := &searcher{segments: c.Segments(), offsets: []int{0}}
	x.postings = make([]*postings, len(x.segments))
	err := parallel.For(ctx, len(x.segments), func(n int) (err error) {
		x.postings[n], err = postingsOf(ctx, c, x.segments[n])
		return err
	})
	for n := 0; n < len(x.postings) && err == nil; n++ {
		x.offsets = append(x.offsets, x.offsets[n]+len(x.postings[n].stretches))
	}
	return x, err
}

// scratch has a place for every stretch. It is reused, and only the places that a
// search touched are cleared, so that its size costs a search nothing.
type scratch struct {
	scores []float32
	counts []int32
	// scored and counted are the stretches whose places are not zero.
	scored, counted []place
}

type place struct{ segment, stretch, at int32 }

var scratches = sync.Pool{New: func() any { return &scratch{} }}

func (s *scratch) reset(size int) {
	for _, p := range s.scored {
		s.scores[p.at] = 0
	}
	if s.scored = s.scored[:0]; len(s.scores) < size {
		s.scores, s.counts = make([]float32, size+size/8), make([]int32, size+size/8)
	}
}

// score adds one keyword's part to the score of each stretch that has it.
func (x *searcher) score(forms []form, idf float32) {
	const k1, b = 0.9, 0.4
	x.counted = x.counted[:0]
	for _, f := range forms {
		p, s, offset := x.postings[f.segment], x.segments[f.segment], int32(x.offsets[f.segment])
		for _, posting := range p.of(f.word) {
			if at := offset + posting.stretch; s.Shows(int(p.stretches[posting.stretch].document)) {
				if x.counts[at] == 0 {
					x.counted = append(x.counted, place{int32(f.segment), posting.stretch, at})
				}
				x.counts[at] += int32(f.strength) * int32(posting.count)
			}
		}
	}
	for _, p := range x.counted {
		count, length := float32(x.counts[p.at])/exact, float32(x.postings[p.segment].stretches[p.stretch].tokens)/stretchTokens
		if x.counts[p.at] = 0; x.scores[p.at] == 0 {
			x.scored = append(x.scored, p)
		}
		x.scores[p.at] += idf * count * (k1 + 1) / (count + k1*(1-b+b*length))
	}
}

// candidate is a document, with the score of one of its stretches.
type candidate struct {
	segment, document int32
	score             float32
}

func (x *searcher) document(c candidate) *annotate.Document {
	return x.segments[c.segment].Document(int(c.document))
}

func (x *searcher) compareOrder(a, b candidate) int {
	return cmp.Compare(x.segments[a.segment].Order(int(a.document)), x.segments[b.segment].Order(int(b.document)))
}

func (x *searcher) first() []string {
	var firsts []candidate
	for n, p := range x.postings {
		if i := slices.IndexFunc(p.inOrder, func(d int32) bool { return x.segments[n].Shows(int(d)) }); i >= 0 {
			firsts = append(firsts, candidate{segment: int32(n), document: p.inOrder[i]})
		}
	}
	if len(firsts) == 0 {
		return nil
	}
	return []string{x.document(slices.MinFunc(firsts, x.compareOrder)).ID}
}

// bestWith returns the best document among those with the strongest of the forms.
func (x *searcher) bestWith(forms []form) *annotate.Document {
	strongest := slices.MaxFunc(forms, func(a, b form) int { return a.strength - b.strength }).strength
	best := candidate{score: -1}
	for _, f := range forms {
		p := x.postings[f.segment]
		for _, posting := range p.of(f.word) {
			// A hidden stretch has no score.
			c := candidate{int32(f.segment), p.stretches[posting.stretch].document, x.scores[x.offsets[f.segment]+int(posting.stretch)]}
			if f.strength == strongest && c.score > 0 && (c.score > best.score || c.score == best.score && x.compareOrder(c, best) < 0) {
				best = c
			}
		}
	}
	return x.document(best)
}

// candidates returns the stretches that match, with the weight and age of their
// documents counted in. A score is read as the logarithm of odds, so a factor adds.
func (x *searcher) candidates(halfLife time.Duration) []candidate {
	const pointsPerLog, mostHalvings = 2, 20
	candidates := make([]candidate, len(x.scored))
	for i, p := range x.scored {
		document := x.postings[p.segment].stretches[p.stretch].document
		candidates[i] = candidate{p.segment, document, x.scores[p.at] + pointsPerLog*x.postings[p.segment].logWeights[document]}
	}
	if halfLife > 0 && len(candidates) > 0 {
		newest := x.document(slices.MaxFunc(candidates, func(a, b candidate) int { return x.document(a).Date.Compare(x.document(b).Date) })).Date
		for i, c := range candidates {
			candidates[i].score -= float32(pointsPerLog * math.Ln2 * min(newest.Sub(x.document(c).Date).Seconds()/halfLife.Seconds(), mostHalvings))
		}
	}
	return candidates
}

// best returns the ids of the best documents. Ties go to the earlier one, and a
// copy of a better document is passed over, so that copies crowd nothing out.
func (x *searcher) best(candidates []candidate, s Search) (ids []string) {
	queue := ranking.NewQueue(len(candidates), func(i int) float64 { return float64(candidates[i].score) })
	var tied []candidate
	seen, tokens := map[[2]string]bool{}, 0
	taken := map[*annotate.Document]bool{}
	for len(queue)+len(tied) > 0 && (len(ids) < s.Documents || tokens < s.Tokens) {
		if len(tied) == 0 {
			for score := queue[0].Value; len(queue) > 0 && queue[0].Value == score; {
				tied = append(tied, candidates[queue.Pop().Index])
			}
			slices.SortFunc(tied, x.compareOrder)
		}
		d := x.document(tied[0])
		if tied = tied[1:]; taken[d] {
			continue
		}
		if text := [2]string{d.Title, d.Text}; !seen[text] {
			seen[text], ids, tokens = true, append(ids, d.ID), tokens+len(d.Tokens)
		}
		taken[d] = true
	}
	return ids
}
