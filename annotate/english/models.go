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

// Models are trained models for some of the layers, from [Training.Train],
// [LoadModels] or [ParseModels]. They never change, and are safe for concurrent
// use. Nil holds none.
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

// ParseModels reads what [Models.WriteTo] wrote. The models work in place from
// data, which may be embedded and must not be changed afterwards.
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
