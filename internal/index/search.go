package index

import (
	"cmp"
	"context"
	"iter"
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
	// Documents and Tokens are the least to return, if so much matches. Up to three
	// times as much is returned of what scores nearly as well as the best.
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
		whole.Holding[k.stem] = x.score(k, whole.Sentences)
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
	// highest is the best score of a stretch, before weight and age count.
	highest float32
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
	sums []sum
	// scored and counted are the stretches whose sums are not zero.
	scored, counted []place
	found           []candidate
}

// sum is a stretch's score so far, and its count of the present keyword.
type sum struct {
	score float32
	count int32
}

type place struct {
	at, segment int32
	stretch
}

var scratches = sync.Pool{New: func() any { return &scratch{} }}

func (s *scratch) reset(size int) {
	for _, p := range s.scored {
		s.sums[p.at] = sum{}
	}
	if s.scored = s.scored[:0]; len(s.sums) < size {
		s.sums = make([]sum, size+size/8)
	}
}

// score adds one keyword's part to the score of each stretch that has it. It
// returns the number of sentences that hold the keyword.
func (x *searcher) score(k sought, sentences int) int {
	const k1, b = 0.9, 0.4
	sums, counted, holding := x.sums, x.counted[:0], 0
	for _, f := range k.forms {
		p, s, offset := x.postings[f.segment], x.segments[f.segment], int32(x.offsets[f.segment])
		for _, posting := range p.of(f.word) {
			if at, in := offset+posting.stretch, p.stretches[posting.stretch]; s.Shows(int(in.document)) {
				if sums[at].count == 0 {
					counted = append(counted, place{at, int32(f.segment), in})
				}
				sums[at].count += int32(f.strength) * int32(posting.count)
				holding += f.strength * int(posting.sentences)
			}
		}
	}
	x.counted, holding = counted, (holding+exact/2)/exact
	weight := k.share * float32(ranking.IDF(holding, sentences)) * (k1 + 1)
	for _, p := range counted {
		s := &sums[p.at]
		if s.score == 0 {
			x.scored = append(x.scored, p)
		}
		count := float32(s.count)
		*s = sum{score: s.score + weight*count/(count+exact*k1*(1-b)+exact*k1*b/stretchTokens*float32(p.tokens))}
	}
	return holding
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

// compare puts the better candidate first.
func (x *searcher) compare(a, b candidate) int {
	if a.score == b.score {
		return x.compareOrder(a, b)
	}
	return cmp.Compare(b.score, a.score)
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
		p, sums := x.postings[f.segment], x.sums[x.offsets[f.segment]:]
		for _, posting := range p.of(f.word) {
			// A hidden stretch has no score.
			if score := sums[posting.stretch].score; score >= best.score && score > 0 && f.strength == strongest {
				if c := (candidate{int32(f.segment), p.stretches[posting.stretch].document, score}); x.compare(c, best) < 0 {
					best = c
				}
			}
		}
	}
	return x.document(best)
}

// candidates returns the stretches that match, with the weight and age of their
// documents counted in. A score is read as the logarithm of odds, so a factor adds.
func (x *searcher) candidates(halfLife time.Duration) []candidate {
	const pointsPerLog, mostHalvings = 2, 20
	x.found = slices.Grow(x.found[:0], len(x.scored))
	candidates := x.found[:len(x.scored)]
	for i, p := range x.scored {
		if score := x.sums[p.at].score; score > x.highest {
			x.highest = score
		}
		candidates[i] = candidate{p.segment, p.document, x.sums[p.at].score + pointsPerLog*x.postings[p.segment].logWeights[p.document]}
	}
	if halfLife > 0 && len(candidates) > 0 {
		newest := x.document(slices.MaxFunc(candidates, func(a, b candidate) int { return x.document(a).Date.Compare(x.document(b).Date) })).Date
		for i, c := range candidates {
			candidates[i].score -= float32(pointsPerLog * math.Ln2 * min(newest.Sub(x.document(c).Date).Seconds()/halfLife.Seconds(), mostHalvings))
		}
	}
	return candidates
}

// best returns the ids of the best documents. A copy of a better document is passed
// over, so that copies crowd nothing out.
func (x *searcher) best(candidates []candidate, s Search) (ids []string) {
	const mostTimes, nearShare = 3, 0.25
	seen, taken, tokens := map[[2]string]bool{}, map[*annotate.Document]bool{}, 0
	floor := float32(math.Inf(-1))
	for c := range x.descending(candidates, mostTimes*s.Documents+1) {
		floor = max(floor, c.score-nearShare*x.highest)
		times := 1
		if c.score >= floor {
			times = mostTimes
		}
		if len(ids)/times >= s.Documents && tokens/times >= s.Tokens {
			break
		}
		if d := x.document(c); !taken[d] {
			taken[d] = true
			if text := [2]string{d.Title, d.Text}; !seen[text] {
				seen[text], ids, tokens = true, append(ids, d.ID), tokens+len(d.Tokens)
			}
		}
	}
	return ids
}

// descending yields the candidates from the best down, ties in the collection's
// order. It sorts them in growing batches, since the first is usually enough.
func (x *searcher) descending(candidates []candidate, batch int) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for batch = max(batch, 1); len(candidates) > 0; batch *= 8 {
			// The queue holds the best scores negated, so the worst of them is first.
			best := ranking.NewQueue(min(batch, len(candidates)), func(i int) float64 { return -float64(candidates[i].score) })
			worst, n := float32(-best[0].Value), 0
			for _, c := range candidates[len(best):] {
				if c.score > worst {
					best.Lower(-float64(c.score))
					worst = float32(-best[0].Value)
				}
			}
			for i, c := range candidates {
				if c.score >= worst {
					candidates[i], candidates[n] = candidates[n], c
					n++
				}
			}
			slices.SortFunc(candidates[:n], x.compare)
			for _, c := range candidates[:n] {
				if !yield(c) {
					return
				}
			}
			candidates = candidates[n:]
		}
	}
}
