package compress

import (
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Filter wraps a compressor that drops passages only because they read badly. A
// pipeline restores such a passage if it is the best answer, or is needed to
// understand another. A passage that any other compressor drops never appears.
// [Statements], [SubHeaders] and [PronounOpeners] are treated as filters without
// being wrapped.
type Filter struct{ Compressor }

// Needs returns the layers that the compressor needs.
func (f Filter) Needs() annotate.Layer { return annotate.NeedsOf(f.Compressor) }

// WithoutFilters returns the stages that are neither a [Filter] nor nil.
func (c Chain) WithoutFilters() Chain {
	return slices.DeleteFunc(stagesOf(c), func(stage Compressor) bool {
		switch stage.(type) {
		case nil, Filter, Statements, SubHeaders, PronounOpeners:
			return true
		}
		return false
	})
}
