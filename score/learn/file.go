package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/epitome/epitome/internal/atomicfile"
	"github.com/epitome/epitome/internal/envelope"
	"github.com/epitome/epitome/internal/model"
)

// These are the errors of reading a [Model]. They are the same values as in every
// other package that reads a model, so one [errors.Is] matches them all.
var (
	ErrDamagedModel = model.ErrDamaged
	ErrModelVersion = model.ErrVersion
)

var classifierFile = envelope.Kind{
	Header:   envelope.Header{Format: "epitome-classifier", Version: 1},
	MaxBytes: 32 << 20,
	TooLarge: fmt.Errorf("%w: a model's file holds 32 MiB; train a smaller one", ErrDamagedModel),
	Later:    ErrModelVersion,
}

type modelFile struct {
	envelope.Header
	Features   []string `json:"features"`
	Classifier stored   `json:"classifier"`
}

// stored has one of its fields set.
type stored struct {
	Weights   *Weights   `json:"weights,omitempty"`
	Quadratic *quadratic `json:"quadratic,omitempty"`
	Trees     trees      `json:"trees,omitempty"`
	Network   *network   `json:"network,omitempty"`
	Nearest   *nearest   `json:"nearest,omitempty"`
	Vote      []stored   `json:"vote,omitempty"`
}

func store(c Classifier) (s stored, err error) {
	switch c := c.(type) {
	case Weights:
		s.Weights = &c
	case quadratic:
		s.Quadratic = &c
	case trees:
		s.Trees = c
	case network:
		s.Network = &c
	case nearest:
		s.Nearest = &c
	case vote:
		s.Vote = make([]stored, len(c))
		for i := 0; i < len(c) && err == nil; i++ {
			s.Vote[i], err = store(c[i])
		}
	default:
		err = fmt.Errorf("cannot write a %T: only this package's classifiers have a format, so store yours in its own", c)
	}
	return s, err
}

// classifier gives an empty vote, which fails its check, if no field is set.
func (s stored) classifier() storable {
	switch {
	case s.Weights != nil:
		return *s.Weights
	case s.Quadratic != nil:
		return *s.Quadratic
	case len(s.Trees) > 0:
		return s.Trees
	case s.Network != nil:
		return *s.Network
	case s.Nearest != nil:
		return *s.Nearest
	}
	members := make(vote, len(s.Vote))
	for i, member := range s.Vote {
		members[i] = member.classifier()
	}
	return members
}

// Write writes the model as one line of JSON, from which [ReadModel] makes one
// with just the same decisions:
//
//	{"format": "epitome-classifier", "version": 1, "features": ["..."], "classifier": {...}}
//
// It writes nothing if the classifier is not from this package.
func (m *Model) Write(w io.Writer) error {
	if m == nil {
		return m.Check(nil)
	}
	if err := m.Check(m.Features); err != nil {
		return err
	}
	classifier, err := store(m.Classifier)
	if err != nil {
		return err
	}
	return classifierFile.Write(w, modelFile{classifierFile.Header, m.Features, classifier})
}

// Save writes the model to a file. A failure leaves an older file whole.
func (m *Model) Save(path string) error {
	if err := atomicfile.Write(path, m.Write); err != nil {
		return fmt.Errorf("saving the model to %s: %w", path, err)
	}
	return nil
}

// ReadModel reads what [Model.Write] wrote, up to 32 MiB. It refuses anything
// else with [ErrDamagedModel] or [ErrModelVersion].
func ReadModel(r io.Reader) (*Model, error) {
	data, err := classifierFile.Read(r)
	if err != nil {
		return nil, err
	}
	var file modelFile
	switch err := cmp.Or(classifierFile.Check(data), json.Unmarshal(data, &file)); {
	case errors.Is(err, ErrModelVersion):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamagedModel, err)
	case len(file.Features) == 0:
		return nil, fmt.Errorf("%w: it has no features", ErrDamagedModel)
	}
	classifier := file.Classifier.classifier()
	if err := classifier.check(len(file.Features)); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamagedModel, err)
	}
	return &Model{file.Features, classifier}, nil
}

// LoadModel reads a file with [ReadModel].
func LoadModel(path string) (*Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	m, err := ReadModel(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}
