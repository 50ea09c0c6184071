package compress

import "github.com/epitome/epitome/internal/wordset"

// English function words that several stages look for.
var (
	clauseOpeners = wordset.Of(`if when while although though because since unless after before as once whereas
		but and or so yet which who whose where`)
	prepositions = wordset.Of(`in on at by for from with without of to under over during despite among
		between through across within until according like unlike`)
)
