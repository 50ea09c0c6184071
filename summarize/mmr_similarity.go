package summarize

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/similar"
	"github.com/epitome/epitome/internal/tfidf"
)

// Similarity tells [MMR] and [Dissimilar] how far a passage repeats others. It
// may declare layers with a Needs method, as [annotate.NeedsOf] describes.
type Similarity interface {
	// Memory returns a new, empty memory, which one goroutine will use.
	Memory(ctx context.Context, topic *annotate.Topic) (Memory, error)
}

// Memory is the set of passages that a [Similarity] compares candidates with.
type Memory interface {
	// Add adds a passage, which is from the topic's Documents or its Known.
	Add(annotate.Passage)
	// Resemblance returns, from 0 to 1, how much a passage of the topic's Documents
	// repeats those added. It may compare with the nearest of them or with all together.
	// It is 0 for an empty memory, and never falls as passages are added.
	Resemblance(annotate.Passage) float64
}

// memoryOf returns a memory that holds a collection's sentences.
func memoryOf(ctx context.Context, s Similarity, topic *annotate.Topic, read *annotate.Collection) (Memory, error) {
	if s == nil {
		s = nearestCosine{}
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

// nearestCosine is the TF-IDF cosine with the nearest passage. An index finds
// that passage, so a long Known stays cheap.
type nearestCosine struct{}

// Memory implements [Similarity].
func (nearestCosine) Memory(ctx context.Context, topic *annotate.Topic) (Memory, error) {
	vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	return &cosineMemory{documents: topic.Documents, vectors: vectors}, nil
}

type cosineMemory struct {
	documents *annotate.Collection
	vectors   *tfidf.Vectors
	held      []tfidf.Vector
	index     similar.Index
}

func (m *cosineMemory) Add(p annotate.Passage) {
	vectorOf := m.outsideVector
	if m.documents.Owns(p.Document) {
		vectorOf = m.vectors.Passage
	}
	vector := vectorOf(p)
	m.held = append(m.held, vector)
	m.index.Add(vector)
}

// outsideVector is for a passage of another collection. Words that the
// documents lack count in its length, each as much as a word of theirs, or else
// a sentence that shares one word with them would seem to be about that alone.
func (m *cosineMemory) outsideVector(p annotate.Passage) tfidf.Vector {
	var found []concept.Term
	words := 0
	for i := range p.Kept() {
		if w := p.Document.Tokens[i].Word; w.IsContent() {
			words++
			if term := m.vectors.Terms.Find(w); term != concept.NoTerm {
				found = append(found, term)
			}
		}
	}
	vector := m.vectors.Of(found)
	for i := range vector {
		vector[i].Value *= float32(math.Sqrt(float64(len(found)) / float64(words)))
	}
	return vector
}

func (m *cosineMemory) Resemblance(p annotate.Passage) float64 {
	if len(m.held) == 0 {
		return 0
	}
	vector := m.vectors.Passage(p)
	overlaps := m.index.Overlaps(vector)
	if len(overlaps) == 0 {
		return 0
	}
	// The index may leave common words out of its own figure.
	nearest := slices.MaxFunc(overlaps, func(a, b similar.Overlap) int { return cmp.Compare(a.Cosine, b.Cosine) })
	return min(vector.Cosine(m.held[nearest.ID]), 1)
}
