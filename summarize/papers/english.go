package papers

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
)

// Annotator returns the annotator that the systems share, which gives all layers
// for English. Prepare a collection with it to annotate once for many queries.
func Annotator() annotate.Annotator {
	return wordnet.Tagger{Base: english.Annotator{}}
}

// Lexicon returns the lexicon whose ids [Annotator] gives as senses.
func Lexicon() concept.Lexicon {
	return wordnet.Lexicon{}
}
