package summarize

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/similar"
	"github.com/epitome/epitome/internal/tfidf"
	"github.com/epitome/epitome/rouge"
)

// ElementOverlap is a [Similarity]: the share of a passage's Basic Elements that
// occur in any of the passages it is compared with. It is the ratio R of Chali,
// Hasan and Joty, "UofL at TAC 2008", section 2.4. A passage that is too short to
// have an element is compared by its words.
type ElementOverlap struct{}

// Needs returns [concept.ElementLayers].
func (ElementOverlap) Needs() annotate.Layer { return concept.ElementLayers }

// Memory implements [Similarity].
func (ElementOverlap) Memory(context.Context, *annotate.Topic) (Memory, error) {
	return elementMemory{}, nil
}

type elementMemory map[concept.Element]bool

func (m elementMemory) Add(p annotate.Passage) {
	for _, element := range elementsOrWords(p) {
		m[element] = true
	}
}

func (m elementMemory) Resemblance(p annotate.Passage) float64 {
	if len(m) == 0 {
		return 0
	}
	elements, held := elementsOrWords(p), 0
	for _, element := range elements {
		if m[element] {
			held++
		}
	}
	return float64(held) / float64(max(len(elements), 1))
}

func elementsOrWords(p annotate.Passage) []concept.Element {
	elements := concept.PassageElements(p)
	if len(elements) == 0 {
		for _, stem := range wordStems(p) {
			elements = append(elements, concept.Element{Head: stem})
		}
	}
	return elements
}

func wordStems(p annotate.Passage) (stems []string) {
	for i := range p.Kept() {
		if w := p.Document.Tokens[i].Word; w.IsWord() {
			stems = append(stems, w.Stem)
		}
	}
	return stems
}

// RougeOverlap is a [Similarity]: the mean F of some ROUGE metrics between a
// passage and the nearest one in memory, over stems (Chali, Hasan and Joty, "UofL
// at TAC 2008", section 2.4). So that a long Known stays cheap, it looks for the
// nearest among the eight with the highest TF-IDF cosine. It always finds a copy.
type RougeOverlap struct {
	// Metrics are ROUGE-1, 2 and L if there are none.
	Metrics []rouge.Metric
}

// Memory implements [Similarity].
func (r RougeOverlap) Memory(ctx context.Context, topic *annotate.Topic) (Memory, error) {
	config := rouge.Config{Metrics: r.Metrics}
	if len(r.Metrics) == 0 {
		config.Metrics = []rouge.Metric{rouge.N(1), rouge.N(2), rouge.WholeL()}
	}
	if _, err := rouge.New(config); err != nil {
		return nil, err
	}
	vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	return &rougeMemory{config: config, vectors: vectors, texts: map[string]bool{}}, nil
}

type rougeMemory struct {
	config  rouge.Config
	vectors *tfidf.Vectors
	index   similar.Index
	held    []annotate.Passage
	texts   map[string]bool // the stems of each, joined
}

func (m *rougeMemory) Add(p annotate.Passage) {
	text := strings.Join(wordStems(p), " ")
	if m.texts[text] {
		return
	}
	m.texts[text] = true
	var terms []concept.Term
	for i := range p.Kept() {
		if term := m.vectors.Terms.Find(p.Document.Tokens[i].Word); term != concept.NoTerm {
			terms = append(terms, term)
		}
	}
	m.index.Add(m.vectors.Of(terms))
	m.held = append(m.held, p)
}

func (m *rougeMemory) Resemblance(p annotate.Passage) (nearest float64) {
	const shortlist = 8
	stems := wordStems(p)
	if m.texts[strings.Join(stems, " ")] {
		return 1
	}
	near := m.index.Overlaps(m.vectors.Passage(p))
	if len(near) == 0 {
		return 0
	}
	reference, err := rouge.PrepareTokens(m.config, [][]string{stems})
	for _, other := range closest(near, shortlist) {
		var scores []rouge.Score
		if err == nil {
			scores, err = reference.Score(wordStems(m.held[other.ID]))
		}
		if err != nil {
			// Only passages of many thousand words are too long for ROUGE.
			return max(nearest, min(other.Cosine, 1))
		}
		sum := 0.0
		for _, s := range scores {
			sum += s.F
		}
		nearest = max(nearest, sum/float64(len(scores)))
	}
	return nearest
}

// closest returns the n overlaps with the highest cosine, best first, in one pass.
func closest(overlaps []similar.Overlap, n int) []similar.Overlap {
	compare := func(a, b similar.Overlap) int { return cmp.Or(cmp.Compare(b.Cosine, a.Cosine), a.ID-b.ID) }
	best := make([]similar.Overlap, 0, n+1)
	for _, o := range overlaps {
		if len(best) < n || o.Cosine >= best[n-1].Cosine {
			at, _ := slices.BinarySearchFunc(best, o, compare)
			best = slices.Insert(best, at, o)[:min(len(best)+1, n)]
		}
	}
	return best
}
