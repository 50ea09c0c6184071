package compress

import "github.com/epitome/epitome/internal/wordset"

// English function words that several stages look for.
var (
	clauseOpeners = wordset.Of(`if when while although though because since unless after before as once whereas
		but and or so yet which who whose where`)
	prepositions = wordset.Of(`in on at by for from with without of to under over during despite among
		between through across within until according like unlike`)
	twoLetterWords = wordset.Of(`a ad am an as at be by do go he if in is it me my no of ok on or re so to tv up us we`)
	// notGivenNames are capitalized before a surname without being part of the name.
	notGivenNames = wordset.Of(`president minister mayor governor senator judge justice captain commander colonel
		general major lieutenant sergeant admiral officer inspector professor doctor chief secretary chairman director
		coach sir lord lady king queen prince princess father uncle aunt old young poor little
		monday tuesday wednesday thursday friday saturday sunday today yesterday later finally meanwhile perhaps`)
)
