package wordnet

import (
	_ "embed" // for the model
	"errors"
	"fmt"
	"io"
	"math"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// The sections of a model's file. Raise the revision when the features or the
// index change.
const (
	weightsSection = "senses"
	apartSection   = "phrases apart"
	revision       = 1
)

//go:embed senses.model
var embeddedModel []byte

// embedded is not a sync.OnceValue, which would link the model into programs that
// only use the lexicon.
var embedded struct {
	once  sync.Once
	model *Model
	err   error
}

// Model chooses among the senses of a word. It comes from [Training.Train] or
// [ParseModel], never changes, and is safe for concurrent use.
type Model struct {
	file    model.File
	weights *model.Classifier
	// phrasesApart lists the phrases whose words mostly meet by chance.
	phrasesApart *model.Table
}

// ParseModel reads the bytes that [Model.WriteTo] wrote. The model keeps a
// reference to data, so the caller must not change it afterwards.
// Its errors match ErrDamagedModel or ErrModelVersion of package annotate/english.
func ParseModel(data []byte) (*Model, error) {
	file, err := model.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("wordnet: %w", err)
	}
	m := &Model{file: file}
	if m.weights, err = file.Classifier(weightsSection, revision); err == nil {
		m.phrasesApart, err = file.Table(apartSection, revision)
	}
	if err != nil {
		return nil, fmt.Errorf("wordnet: %w", err)
	}
	return m, nil
}

// WriteTo writes the model as a versioned file with a checksum.
func (m *Model) WriteTo(w io.Writer) (int64, error) {
	if m == nil || m.file == nil {
		return 0, errors.New("wordnet: there is no model to write; train one first")
	}
	n, err := w.Write(m.file.Encode())
	return int64(n), err
}

func (m *Model) orEmbedded() (*Model, error) {
	if m == nil || m.file == nil {
		embedded.once.Do(func() { embedded.model, embedded.err = ParseModel(embeddedModel) })
		return embedded.model, embedded.err
	}
	return m, nil
}

func (m *Model) apart(l lemma) bool { return m.phrasesApart.Get(l.feature()) != 0 }

// choose sets the sense of each spot that has several. A word tends to keep one
// sense through a text, so each use also takes half the mean score of them all.
func (m *Model) choose(r *reading, senses []annotate.Sense) {
	var room model.Scores
	e := extractor{reading: r}
	unit := int64(math.Round(m.weights.Unit * (1 << 16)))
	scores, totals := make([]int32, 0, 4*len(r.spots)), make([]int32, r.candidates)
	for i := range r.spots {
		if s := &r.spots[i]; s.candidates() > 1 {
			e.look(i)
			for c := range s.candidates() {
				score := m.weights.Score(e.features(c), &room)[0] + int32(int64(e.prior(c))*unit>>16)
				scores = append(scores, score)
				totals[r.words[s.word].firstCandidate+c] += score
			}
		}
	}
	for i := range r.spots {
		s := &r.spots[i]
		if n, w := s.candidates(), r.words[s.word]; n > 1 {
			for c := range n {
				scores[c] += totals[w.firstCandidate+c] / int32(2*w.uses)
			}
			senses[i].ID, scores = annotate.SenseID(s.candidate(model.Best(scores[:n])).Synset()), scores[n:]
		}
	}
}
