package learn

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
)

// These errors come from training or using a model. Match them with [errors.Is].
var (
	ErrBadExamples   = errors.New("cannot learn from these examples")
	ErrWrongFeatures = errors.New("the model is for other features")
)

// Classifier tells two classes apart.
type Classifier interface {
	// Decide returns a value above 0 for a row of the positive class. A larger value
	// means more confidence. It may be called from several goroutines at once, and
	// must not change the row.
	Decide(row []float64) float64
}

// Learner fits a classifier. The same settings and examples must give the same classifier.
type Learner interface {
	Learn(ctx context.Context, examples Examples) (Classifier, error)
}

// Examples are rows of features, each with its class.
type Examples struct {
	// Features name the columns.
	Features []string
	Rows     [][]float64
	// Labels are true for the positive class.
	Labels []bool
	// Groups, if set, gives each row the number of its source, such as its topic or
	// corpus. [CrossValidate] puts all the rows of a group in one fold, so that it
	// measures accuracy on sources that the learner has not seen.
	Groups []int
}

// Add appends an example.
func (e *Examples) Add(row []float64, label bool) {
	e.Rows, e.Labels = append(e.Rows, row), append(e.Labels, label)
}

// Validate checks that every row has a label and a finite value for each feature,
// and that both classes occur. Every learner calls it. Its error matches [ErrBadExamples].
func (e Examples) Validate() error {
	const largest = 1e30 // so that no learner's sums of products overflow
	switch {
	case len(e.Features) == 0:
		return fmt.Errorf("%w: name each column in Examples.Features", ErrBadExamples)
	case len(e.Rows) != len(e.Labels):
		return fmt.Errorf("%w: %d rows have %d labels; give one for each", ErrBadExamples, len(e.Rows), len(e.Labels))
	case e.Groups != nil && len(e.Groups) != len(e.Rows):
		return fmt.Errorf("%w: %d rows have %d groups; give one for each, or none", ErrBadExamples, len(e.Rows), len(e.Groups))
	case !slices.Contains(e.Labels, true):
		return fmt.Errorf("%w: none of the %d is positive; give some of each class", ErrBadExamples, len(e.Rows))
	case !slices.Contains(e.Labels, false):
		return fmt.Errorf("%w: all %d are positive; give some of each class", ErrBadExamples, len(e.Rows))
	}
	for i, row := range e.Rows {
		if len(row) != len(e.Features) {
			return fmt.Errorf("%w: row %d has %d values for %d features", ErrBadExamples, i, len(row), len(e.Features))
		}
		for column, value := range row {
			if !(math.Abs(value) <= largest) {
				return fmt.Errorf("%w: %q is %v in row %d; give finite numbers within ±%g", ErrBadExamples, e.Features[column], value, i, largest)
			}
		}
	}
	return nil
}

// sign is the label of an example as 1 or -1.
func (e Examples) sign(i int) float64 {
	if e.Labels[i] {
		return 1
	}
	return -1
}

// Model is a classifier with the names of the features that it reads. It is safe
// for concurrent use while it is not changed.
type Model struct {
	Features   []string
	Classifier Classifier
}

// Train fits a model to examples.
func Train(ctx context.Context, learner Learner, examples Examples) (*Model, error) {
	if learner == nil {
		return nil, errors.New("no learner: pass one such as learn.SVM{}")
	}
	if err := examples.Validate(); err != nil {
		return nil, err
	}
	classifier, err := learner.Learn(ctx, examples)
	if err != nil {
		return nil, err
	}
	return &Model{slices.Clone(examples.Features), classifier}, nil
}

// Check returns an error that matches [ErrWrongFeatures] unless the model reads
// just these features, in this order.
func (m *Model) Check(features []string) error {
	if m == nil || m.Classifier == nil {
		return errors.New("no model: get one from learn.Train or learn.LoadModel")
	}
	if !slices.Equal(m.Features, features) {
		return fmt.Errorf("%w: it reads %q and was given %q; use the features that it was trained on, or train it again", ErrWrongFeatures, m.Features, features)
	}
	if own, ok := m.Classifier.(storable); ok {
		if err := own.check(len(features)); err != nil {
			return fmt.Errorf("%w: %w", ErrWrongFeatures, err)
		}
	}
	return nil
}
