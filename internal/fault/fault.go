// Package fault holds errors that several packages return.
package fault

import "errors"

var (
	// ErrBadStage means that a stage or an embedding returned what its contract
	// forbids. Package summarize exports it.
	ErrBadStage = errors.New("broken contract")
	// ErrNilStage means that a pipeline, or a stage made of others, lacks a stage that it needs.
	ErrNilStage = errors.New("nil stage")
	// ErrInvalidUTF8 means that a document or query is not UTF-8.
	ErrInvalidUTF8 = errors.New("text is not valid UTF-8")
	// ErrInvalidWeight means that a document's weight is negative or not finite.
	ErrInvalidWeight = errors.New("invalid weight")
)
