package polarity

import (
	_ "embed" // for the model
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/epitome/epitome/internal/model"
)

// Raise the revision when the features or the word lists change.
const (
	section  = "polarity"
	revision = 1
)

// scale is the sum of weights that stands for a rating of 1.
const scale = 1 << 16

//go:generate go run ./internal/train -out polarity.model

//go:embed polarity.model
var embeddedModel []byte

var embedded = sync.OnceValues(func() (*Model, error) { return ParseModel(embeddedModel) })

// Model rates passages. It comes from [Training.Train] or [ParseModel], never
// changes, and is safe for concurrent use.
type Model struct {
	file    model.File
	weights *model.Classifier
}

// ParseModel reads what [Model.WriteTo] wrote. The model works in place from
// data, which must not be changed afterwards.
// Its errors match ErrDamagedModel or ErrModelVersion of package score/learn.
func ParseModel(data []byte) (*Model, error) {
	file, err := model.Decode(data)
	m := &Model{file: file}
	if err == nil {
		m.weights, err = file.Classifier(section, revision)
	}
	if err == nil && !(m.weights.Unit > 0) {
		err = model.ErrDamaged
	}
	if err != nil {
		return nil, fmt.Errorf("polarity: %w", err)
	}
	return m, nil
}

// WriteTo writes the model as a versioned file with a checksum.
func (m *Model) WriteTo(w io.Writer) (int64, error) {
	if m == nil || m.file == nil {
		return 0, errors.New("polarity: there is no model to write; train one first")
	}
	n, err := w.Write(m.file.Encode())
	return int64(n), err
}

func (m *Model) orEmbedded() (*Model, error) {
	if m == nil || m.file == nil {
		return embedded()
	}
	return m, nil
}

func (m *Model) rate(features []model.Feature) float64 {
	var room model.Scores
	return float64(m.weights.Score(features, &room)[0]) / m.weights.Unit / scale
}
