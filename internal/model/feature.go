// Package model is the one learner and the one file format behind every English
// model: an averaged perceptron over hashed features, and a [File] of named,
// versioned sections under a checksum.
//
// A [Trainer] learns, and encodes its averaged weights pruned and rounded to a
// byte each. A [Classifier] scores straight from those bytes, so opening one
// copies nothing. Scoring is integer arithmetic, and gives the same result on
// every platform.
package model

import "math/bits"

// Feature is the hash of one fact about an example. Start from a number that
// names the template and add its values: Feature(7).With(word).With(tag).
type Feature uint64

// With returns the feature that is f and one more value, which may be a hash or
// a small number. Order matters.
func (f Feature) With(value Feature) Feature {
	return Feature(bits.RotateLeft64(uint64((f*0x9e3779b97f4a7c15^value)*0xd6e8feb86659fd93), 29))
}

// Hash returns a string as a value for [Feature.With].
func Hash(s string) Feature {
	h := Feature(0xcbf29ce484222325)
	for i := range len(s) {
		h = (h ^ Feature(s[i])) * 0x100000001b3
	}
	return h
}

// Bool returns a truth as a value for [Feature.With].
func Bool(b bool) Feature {
	if b {
		return 1
	}
	return 0
}

// MaxClasses is the most classes that one classifier can tell apart.
const MaxClasses = 254

// Scores is room for the score of every class. Keep one for each goroutine.
type Scores [256]int32

// Scorer is a [Trainer] or a [Classifier], so that one decoder serves for
// training and for use.
type Scorer interface {
	// Score returns the score of each class, as a slice of room.
	Score(features []Feature, room *Scores) []int32
}

// Best returns the class with the highest score, the first of them in a tie.
func Best(scores []int32) int {
	// A score and its class are packed in one number, so that the loop has no branch.
	pack := func(score int32, class int) int64 { return int64(score)<<32 | int64(^uint32(class)) }
	even, odd := pack(scores[0], 0), pack(scores[len(scores)-1], len(scores)-1)
	for class := 1; class < len(scores); class += 2 {
		even, odd = max(even, pack(scores[class-1], class-1)), max(odd, pack(scores[class], class))
	}
	return int(^uint32(max(even, odd)))
}
