package compress

import (
	"github.com/epitome/epitome/internal/lexis"
)

// English function words that several stages look for.
var (
	clauseOpeners = (lexis.Coordinator | lexis.Subordinator | lexis.Condition).Set(`when since after before as once whereas which who whose where`)
	prepositions  = lexis.Preposition.Set(`despite across according like unlike`)
)
