package summarize

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Similarity tells [MMR] and [Dissimilar] how far a passage repeats others. It
// may declare layers as an [annotate.Needer].
type Similarity interface {
	// Memory returns a new, empty memory, which one goroutine will use.
	Memory(ctx context.Context, topic *annotate.Topic) (Memory, error)
}

// Memory is a growing set of passages.
type Memory interface {
	// Add adds a passage, which is from the topic's Documents or its Known.
	Add(annotate.Passage)
	// Resemblance says, from 0 to 1, how far a passage of the topic's Documents
	// repeats those added: the nearest of them, or all together. It is 0 at first,
	// and adding does not lower it.
	Resemblance(annotate.Passage) float64
}

// memoryOf returns a memory that holds a collection's sentences.
func memoryOf(ctx context.Context, s Similarity, topic *annotate.Topic, read *annotate.Collection) (Memory, error) {
	if s == nil {
		s = Cosine{}
	}
	memory, err := s.Memory(ctx, topic)
	if err != nil {
		return nil, err
	}
	for _, p := range read.Passages() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		memory.Add(p)
	}
	return memory, nil
}

// Pairwise makes a [Similarity] of a function of two passages. It compares a
// candidate with every passage in memory, so it suits a short Known.
type Pairwise func(candidate, held annotate.Passage) float64

// Memory implements [Similarity].
func (f Pairwise) Memory(context.Context, *annotate.Topic) (Memory, error) {
	return &pairwiseMemory{compare: f}, nil
}

type pairwiseMemory struct {
	compare Pairwise
	held    []annotate.Passage
}

func (m *pairwiseMemory) Add(p annotate.Passage) { m.held = append(m.held, p) }

func (m *pairwiseMemory) Resemblance(p annotate.Passage) (nearest float64) {
	for _, held := range m.held {
		nearest = max(nearest, m.compare(p, held))
	}
	return nearest
}

// Cosine is the TF-IDF cosine with the nearest passage. So that a long Known
// stays cheap, a word that more than 256 passages hold plays no part in finding
// the nearest of the later ones, though it counts in the cosine.
type Cosine struct{}

const longestPostings = 256

// Memory implements [Similarity].
func (Cosine) Memory(ctx context.Context, topic *annotate.Topic) (Memory, error) {
	vectors, err := concept.VectorsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	return &cosineMemory{documents: topic.Documents, vectors: vectors, postings: map[concept.Term][]cosinePosting{}}, nil
}

type cosineMemory struct {
	documents *annotate.Collection
	vectors   *concept.Vectors
	held      []concept.Vector
	postings  map[concept.Term][]cosinePosting

	// Scratch space for Resemblance: a sum for each held passage, and those above 0.
	sums    []float32
	touched []int32
}

type cosinePosting struct {
	passage int32
	value   float32
}

func (m *cosineMemory) Add(p annotate.Passage) {
	var vector concept.Vector
	if m.documents.Owns(p.Document) {
		vector = m.vectors.Passage(p)
	} else {
		vector = m.outsideVector(p)
	}
	for _, w := range vector {
		if list := m.postings[w.Term]; len(list) < longestPostings {
			m.postings[w.Term] = append(list, cosinePosting{int32(len(m.held)), w.Value})
		}
	}
	m.held, m.sums = append(m.held, vector), append(m.sums, 0)
}

// outsideVector is for a passage of another collection. Words that the
// documents lack count in its length as the rarest do, or else a sentence that
// shares one word with them would seem to be about that word alone.
func (m *cosineMemory) outsideVector(p annotate.Passage) concept.Vector {
	terms := m.vectors.Terms
	var found []concept.Term
	missing := 0.0
	for i := range p.Kept() {
		if w := p.Document.Tokens[i].Word; w.IsContent() {
			if term := terms.Find(w); term != concept.NoTerm {
				found = append(found, term)
			} else {
				missing++
			}
		}
	}
	vector := m.vectors.Of(found)
	if len(vector) == 0 {
		return nil
	}
	// The length before scaling, recovered from the first term's weight.
	first := 0.0
	for _, term := range found {
		if term == vector[0].Term {
			first += terms.IDF(term)
		}
	}
	length, rarest := first/float64(vector[0].Value), math.Log(2*float64(terms.Distinct()+1)/3)
	for i := range vector {
		vector[i].Value *= float32(length / math.Sqrt(length*length+missing*rarest*rarest))
	}
	return vector
}

func (m *cosineMemory) Resemblance(p annotate.Passage) float64 {
	if len(m.held) == 0 {
		return 0
	}
	vector := m.vectors.Passage(p)
	m.touched = m.touched[:0]
	partial := false
	for _, w := range vector {
		list := m.postings[w.Term]
		partial = partial || len(list) == longestPostings
		for _, posting := range list {
			if m.sums[posting.passage] == 0 {
				m.touched = append(m.touched, posting.passage)
			}
			m.sums[posting.passage] += w.Value * posting.value
		}
	}
	best, exact := float32(0), 0.0
	for _, i := range m.touched {
		// Sums that are short of some terms only nominate a passage.
		if partial && m.sums[i] > best/2 {
			exact = max(exact, vector.Cosine(m.held[i]))
		}
		best, m.sums[i] = max(best, m.sums[i]), 0
	}
	return min(max(float64(best), exact), 1)
}
