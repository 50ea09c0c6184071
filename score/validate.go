package score

import (
	"fmt"

	"github.com/epitome/epitome/internal/fault"
)

// Validate reports a term that has a weight and no scorer, or whose scorer's own
// Validate method fails. A pipeline's Validate calls it.
func (l Linear) Validate() error {
	for i, term := range l {
		if term.Weight == 0 {
			continue
		}
		if term.Scorer == nil {
			return fmt.Errorf("%w: set the Scorer of term %d", fault.ErrNilStage, i+1)
		}
		if inner, ok := term.Scorer.(interface{ Validate() error }); ok {
			if err := inner.Validate(); err != nil {
				return fmt.Errorf("term %d: %w", i+1, err)
			}
		}
	}
	return nil
}
