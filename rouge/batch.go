package rouge

import (
	"context"
	"errors"
	"fmt"

	"github.com/epitome/epitome/internal/parallel"
)

// A Pair is a candidate and its references.
type Pair struct {
	Candidate  string
	References []string
}

// A PairError says which pair of a batch could not be scored, and why.
type PairError struct {
	Index int
	Err   error
}

func (e *PairError) Error() string { return fmt.Sprintf("pair %d: %v", e.Index, e.Err) }

func (e *PairError) Unwrap() error { return e.Err }

// ScoreAll scores the pairs on all cores and returns their scores in order. A
// pair that fails has nil scores and does not stop the rest: the error joins a
// [PairError] for each. Once ctx is cancelled no further pair is begun, and the
// error includes the context's.
func (s *Scorer) ScoreAll(ctx context.Context, pairs []Pair) ([][]Score, error) {
	scores, failures := make([][]Score, len(pairs)), make([]error, len(pairs))
	cancelled := parallel.For(ctx, len(pairs), func(i int) error {
		var err error
		if scores[i], err = s.Score(pairs[i].Candidate, pairs[i].References...); err != nil {
			failures[i] = &PairError{i, err}
		}
		return nil
	})
	return scores, errors.Join(append(failures, cancelled)...)
}
