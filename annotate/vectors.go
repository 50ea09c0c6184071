package annotate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"sync"
	"weak"

	"golang.org/x/sync/semaphore"

	"github.com/epitome/epitome/internal/fault"
)

// Embedder turns sentences into the vectors that [Collection.Vectors] stores. Most
// callers use score.Embedding, which needs only a function.
type Embedder interface {
	// Model names the model. Embedders with one name share their vectors. One with
	// no name is told apart from others by ==.
	Model() string
	// Embed returns a vector for each text, all of one length. They are kept.
	Embed(ctx context.Context, texts []string) ([][]float32, error)
}

// Vectors returns the vector of each sentence, by [Passage.Position]. The caller
// must not change them. The embedder is asked only for sentences that are new to
// it: vectors are shared with the collections derived from this one, and saved
// with it, for as long as any of them has the sentence.
//
// An embedder with no name is asked again for one sentence of an opened
// collection, to check that the saved vectors are its own.
func (c *Collection) Vectors(ctx context.Context, embedder Embedder) ([][]float32, error) {
	if c.Len() == 0 {
		return nil, nil
	}
	s, err := c.spaceOf(ctx, embedder)
	if err != nil {
		return nil, err
	}
	return Remember(ctx, &c.memo, s, func() ([][]float32, error) {
		// Groups bound what a failed call loses, and how long another request waits.
		const groupSentences = 4096
		missing := slices.DeleteFunc(slices.Clone(c.entries()), func(e *entry) bool { return e.vectors.get(s).complete })
		for len(missing) > 0 {
			n := 0
			for sentences := 0; n < len(missing) && sentences < groupSentences; n++ {
				sentences += len(missing[n].Sentences)
			}
			if err := s.embed(ctx, embedder, missing[:n]); err != nil {
				return nil, err
			}
			missing = missing[n:]
		}
		all := make([][]float32, 0, c.sentences)
		for _, e := range c.entries() {
			for _, v := range e.vectors.get(s).vectors {
				all = append(all, v.values)
			}
		}
		return all, nil
	})
}

// vector is the embedding of one text. The entries that have the text keep it alive.
type vector struct{ values []float32 }

// textKey stands for a text, so that a removed document's words are not kept.
type textKey [sha256.Size]byte

func keyOf(text string) textKey { return sha256.Sum256([]byte(text)) }

// space finds the vectors of one model by their text.
type space struct {
	model string
	// embedding is held during a call, so that two requests never ask for one text.
	embedding *semaphore.Weighted

	mu      sync.Mutex
	byText  map[textKey]weak.Pointer[vector]
	sweepAt int
	length  int
}

func newSpace(model string) *space {
	return &space{model: model, embedding: semaphore.NewWeighted(1), byText: map[textKey]weak.Pointer[vector]{}}
}

func (s *space) find(key textKey) *vector {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byText[key].Value()
}

func (s *space) keep(key textKey, values []float32) (*vector, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.length != 0 && s.length != len(values) || len(values) == 0 {
		return nil, fmt.Errorf("%w: vectors of %d and %d numbers; return all with one length above 0, and give each model a name of its own",
			fault.ErrBadStage, s.length, len(values))
	}
	if known := s.byText[key].Value(); known != nil {
		return known, nil
	}
	if len(s.byText) > s.sweepAt {
		maps.DeleteFunc(s.byText, func(_ textKey, v weak.Pointer[vector]) bool { return v.Value() == nil })
		s.sweepAt = 2 * len(s.byText)
	}
	v := &vector{values}
	s.byText[key], s.length = weak.Make(v), len(values)
	return v, nil
}

// known returns a vector for each sentence of an entry, or nil where there is none yet.
func (s *space) known(e *entry) []*vector {
	if held := e.vectors.get(s); held.complete {
		return held.vectors
	}
	vectors := make([]*vector, len(e.Sentences))
	for i := range vectors {
		vectors[i] = s.find(keyOf(e.Passage(i).Text()))
	}
	return vectors
}

// embed gives each of the entries all its vectors.
func (s *space) embed(ctx context.Context, embedder Embedder, entries []*entry) error {
	if err := s.embedding.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.embedding.Release(1)
	var texts []string
	waiting, vectors := map[string][]**vector{}, make([][]*vector, len(entries))
	for n, e := range entries {
		vectors[n] = s.known(e)
		for i := range vectors[n] {
			if vectors[n][i] != nil {
				continue
			}
			text := e.Passage(i).Text()
			if waiting[text] == nil {
				texts = append(texts, text)
			}
			waiting[text] = append(waiting[text], &vectors[n][i])
		}
	}
	embedded, err := embedEach(ctx, embedder, texts)
	if err != nil {
		return err
	}
	for i, text := range texts {
		v, err := s.keep(keyOf(text), embedded[i])
		if err != nil {
			return err
		}
		for _, place := range waiting[text] {
			*place = v
		}
	}
	for n, e := range entries {
		e.vectors.set(s, holding{vectors[n], true})
	}
	return nil
}

func embedEach(ctx context.Context, embedder Embedder, texts []string) ([][]float32, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	vectors, err := embedder.Embed(ctx, texts)
	if err == nil && len(vectors) != len(texts) {
		err = fmt.Errorf("%w: %d vectors for %d texts; return one for each", fault.ErrBadStage, len(vectors), len(texts))
	}
	return vectors, err
}

// shelf holds an entry's vectors in each space.
type shelf struct {
	mu      sync.Mutex
	bySpace map[*space]holding
}

// holding has a vector for each sentence if it is complete. Otherwise it only
// keeps alive some that the entry is likely to need.
type holding struct {
	vectors  []*vector
	complete bool
}

func (s *shelf) get(in *space) holding {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.bySpace[in]
}

func (s *shelf) set(in *space, h holding) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bySpace == nil {
		s.bySpace = map[*space]holding{}
	}
	s.bySpace[in] = h
}

// inherit keeps the vectors of a replaced document, whose sentences are likely
// to be in its replacement.
func (s *shelf) inherit(old *shelf) {
	old.mu.Lock()
	defer old.mu.Unlock()
	for in, h := range old.bySpace {
		s.set(in, holding{vectors: h.vectors})
	}
}

// spaces are shared by a collection and all that derive from it.
type spaces struct {
	mu  sync.Mutex
	all []*space
	// unnamed holds the spaces of embedders with no name, by embedder.
	unnamed Memo
	// unclaimed are the spaces with no name that were read from a file.
	unclaimed []*space
}

func (s *spaces) list() []*space {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clip(s.all)
}

// obtain returns the space of a named model, or a new one.
func (s *spaces) obtain(model string) *space {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.all, func(in *space) bool { return in.model == model }); i >= 0 && model != "" {
		return s.all[i]
	}
	s.all = append(s.all, newSpace(model))
	return s.all[len(s.all)-1]
}

func (c *Collection) spaceOf(ctx context.Context, embedder Embedder) (*space, error) {
	if model := embedder.Model(); model != "" {
		return c.spaces.obtain(model), nil
	}
	if !reflect.ValueOf(embedder).Comparable() {
		return nil, fmt.Errorf("%w: %T has no Model and cannot be compared; name its model", fault.ErrBadStage, embedder)
	}
	return Remember(ctx, &c.spaces.unnamed, embedder, func() (*space, error) {
		for _, s := range c.spaces.unclaimed {
			if same, err := c.cameFrom(ctx, s, embedder); same || err != nil {
				return s, err
			}
		}
		return c.spaces.obtain(""), nil
	})
}

// cameFrom reports whether an embedder gives the vector that a space has for the
// longest sentence of the first document with vectors.
func (c *Collection) cameFrom(ctx context.Context, s *space, embedder Embedder) (bool, error) {
	for _, e := range c.entries() {
		held := e.vectors.get(s)
		if !held.complete || len(e.Sentences) == 0 {
			continue
		}
		longest := slices.Index(e.Sentences, slices.MaxFunc(e.Sentences, func(a, b Sentence) int { return a.Len() - b.Len() }))
		again, err := embedEach(ctx, embedder, []string{e.Passage(longest).Text()})
		return err == nil && nearlyEqual(held.vectors[longest].values, again[0]), err
	}
	return false, nil
}

// nearlyEqual allows for a model whose arithmetic differs a little between runs.
func nearlyEqual(a, b []float32) bool {
	if len(a) != len(b) {
		return false
	}
	var length, distance float64
	for i := range a {
		length, distance = math.Hypot(length, float64(a[i])), math.Hypot(distance, float64(a[i]-b[i]))
	}
	return distance < 0.02*length
}
