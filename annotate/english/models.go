package english

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// Errors from reading models. Match them with [errors.Is].
var (
	ErrDamagedModel = model.ErrDamaged
	ErrModelVersion = model.ErrVersion
)

// Models holds trained models for some of the layers. It comes from
// [Training.Train], [LoadModels] or [ParseModels], never changes, and is safe for
// concurrent use. A nil Models holds no models.
type Models struct {
	file      model.File
	labellers map[annotate.Layer]labeller
}

// LoadModels reads a file that [Models.WriteTo] wrote.
func LoadModels(path string) (*Models, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("english: %w", err)
	}
	m, err := ParseModels(data)
	if err != nil {
		return nil, fmt.Errorf("english: %s: %w", path, err)
	}
	return m, nil
}

// ParseModels reads the bytes that [Models.WriteTo] wrote, such as an embedded
// file. The models keep a reference to data, so the caller must not change it
// afterwards.
func ParseModels(data []byte) (*Models, error) {
	file, err := model.Decode(data)
	if err != nil {
		return nil, err
	}
	m := &Models{}
	for _, s := range stages {
		if _, ok := file[s.section]; ok && s.section != "" {
			if err := m.add(s, file); err != nil {
				return nil, err
			}
		}
	}
	if m.Layers() == 0 {
		return nil, fmt.Errorf("%w: it holds no model that this library knows; train it again", ErrModelVersion)
	}
	return m, nil
}

func (m *Models) add(s *stage, file model.File) error {
	l, err := s.open(file)
	if err != nil {
		return err
	}
	if m.file == nil {
		m.file, m.labellers = model.File{}, map[annotate.Layer]labeller{}
	}
	maps.Copy(m.file, file)
	m.labellers[s.layer] = l
	return nil
}

// Layers returns the layers that m has a model for.
func (m *Models) Layers() annotate.Layer {
	var layers annotate.Layer
	if m != nil {
		for layer := range m.labellers {
			layers |= layer
		}
	}
	return layers
}

// WriteTo writes the models as one versioned file with a checksum.
func (m *Models) WriteTo(w io.Writer) (int64, error) {
	if m.Layers() == 0 {
		return 0, errors.New("english: there are no models to write; train some first")
	}
	n, err := w.Write(m.file.Encode())
	return int64(n), err
}

func (m *Models) labeller(s *stage) (labeller, error) {
	if m.Layers().Has(s.layer) {
		return m.labellers[s.layer], nil
	}
	return s.openEmbedded()
}
