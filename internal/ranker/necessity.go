package ranker

import "github.com/epitome/epitome/internal/keyword"

// necessity is how much a keyword counts whatever its rarity. Questions use words
// such as "kind" and "mean" that their answers seldom repeat.
func necessity(k *keyword.Keyword) float64 {
	// A derived keyword repeats others.
	const derived = 0.5
	if k.Derived {
		return derived
	}
	if share, listed := Fitted.Necessity[k.Word.Stem]; listed {
		return share
	}
	return 1
}
