package annotate

import (
	"slices"

	"github.com/epitome/epitome/internal/anycase"
)

var placesInPicture = anycase.Of(`left right center centre`)

// pointsIntoPicture reports whether a sentence speaks of a picture that stands beside
// it: "PHOTOS: ...", "FILE - In this 2005 photo, ..." or "Ana Ruiz, left, greets ...".
func pointsIntoPicture(tokens []Token) bool {
	const longestLabel, longestLeadIn = 5, 10
	if first := tokens[0].Text; first == "PHOTO" || first == "PHOTOS" {
		return true
	}
	for i := range min(longestLabel, len(tokens)-2) {
		if tokens[i+1].Text == "In" && tokens[i+2].Fold == "this" &&
			slices.ContainsFunc(tokens[i:min(len(tokens), i+longestLeadIn)], func(t Token) bool { return t.Fold == "photo" }) {
			return true
		}
	}
	for i := 2; i+2 < len(tokens); i++ {
		before, after := tokens[i].Fold, tokens[i+2].Fold
		// One test of both lengths is nearly always false, so the branch predicts well.
		isBracketed := len(before)|len(after) == 1 && (before == "," && after == "," || before == "(" && after == ")")
		// A name is at least two capitalized words, which "Up, left, down" lacks.
		if isBracketed && placesInPicture.Has(tokens[i+1].Fold) && tokens[i-1].Capitalized && tokens[i-2].Capitalized {
			return true
		}
	}
	return false
}
