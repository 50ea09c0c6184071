package summarize

import (
	"errors"
	"fmt"

	"github.com/epitome/epitome/internal/fault"
)

// Errors of a request. Match them with [errors.Is]. Package annotate has those
// about single documents and limits.
var (
	ErrNoDocuments    = errors.New("no documents")
	ErrInvalidBudget  = errors.New("invalid budget")
	ErrBudgetTooSmall = errors.New("no sentence fits the budget")
	ErrInvalidRequest = errors.New("invalid request")
	// ErrBadStage means that a stage returned what its interface forbids.
	ErrBadStage = fault.ErrBadStage
)

// StageError says which stage of a pipeline failed.
type StageError struct {
	// Stage is the field of [Pipeline], such as "Scorer".
	Stage string
	// Type is the Go type of its value.
	Type string
	Err  error
}

func (e *StageError) Error() string { return fmt.Sprintf("%s (%s): %v", e.Stage, e.Type, e.Err) }

// Unwrap returns the cause.
func (e *StageError) Unwrap() error { return e.Err }

// blame returns nil for a nil error.
func blame[Stage any](field string, stage Stage, err error) error {
	if err == nil {
		return nil
	}
	return &StageError{field, fmt.Sprintf("%T", stage), err}
}

func broken(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrBadStage, fmt.Errorf(format, args...))
}
