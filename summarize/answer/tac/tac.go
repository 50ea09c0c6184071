// Package tac computes the measures of the TAC 2008 question answering track:
// instance precision, recall and F for rigid lists, nugget F for squishy lists,
// and the score of a series. It takes plain strings, and links no model.
package tac

import (
	"slices"
	"unicode"

	"github.com/epitome/epitome/summarize/answer/internal/plain"
)

// Score is one question's result, each figure from 0 to 1.
type Score struct {
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F         float64 `json:"f"`
}

func weigh(precision, recall, beta float64) Score {
	if precision == 0 || recall == 0 {
		return Score{Precision: precision, Recall: recall}
	}
	return Score{precision, recall, (beta*beta + 1) * precision * recall / (beta*beta*precision + recall)}
}

// Instance is one correct answer, given as all the names that count as that
// answer.
type Instance []string

// InstancesOf returns one instance for each answer, merging answers that are equal
// apart from case, punctuation and articles.
func InstancesOf(answers ...string) []Instance {
	var instances []Instance
	seen := map[string]bool{}
	for _, answer := range answers {
		if key := plain.Form(answer); !seen[key] {
			seen[key], instances = true, append(instances, Instance{answer})
		}
	}
	return instances
}

// Rigid scores the answers to a rigid list question. Precision is the number of
// distinct instances found divided by the number of answers, so a repeated answer
// lowers it. Recall divides the same number by the number of known instances. F is
// their harmonic mean.
func Rigid(answers []string, known []Instance) Score {
	if len(answers) == 0 || len(known) == 0 {
		return Score{}
	}
	instanceOf := map[string]int{}
	for i, instance := range slices.Backward(known) {
		for _, name := range instance {
			instanceOf[plain.Form(name)] = i
		}
	}
	found := map[int]bool{}
	for _, answer := range answers {
		if i, ok := instanceOf[plain.Form(answer)]; ok {
			found[i] = true
		}
	}
	return weigh(float64(len(found))/float64(len(answers)), float64(len(found))/float64(len(known)), 1)
}

// Nugget is a fact that a good answer to a squishy list question states.
type Nugget struct {
	// Weight is the nugget's importance, such as the share of assessors who found it
	// vital. A matched nugget of zero weight still adds to the length allowance.
	Weight float64
	// Matched reports whether the answers were judged to state the nugget.
	Matched bool
}

// allowance is how many characters, white space aside, each matched nugget earns.
const allowance = 100

// Squishy scores the answers to a squishy list question. Recall is the matched
// nuggets' share of the total weight. Each matched nugget allows 100 characters,
// not counting white space. Precision is 1 if the answers fit that allowance, and
// otherwise the allowance divided by their length. F favours recall, with beta =
// 3.
func Squishy(answers []string, nuggets []Nugget) Score {
	length := 0.0
	for _, answer := range answers {
		for _, r := range answer {
			if !unicode.IsSpace(r) {
				length++
			}
		}
	}
	var matched, total, allowed float64
	for _, n := range nuggets {
		total += max(n.Weight, 0)
		if n.Matched {
			matched += max(n.Weight, 0)
			allowed += allowance
		}
	}
	if length == 0 || total == 0 {
		return Score{}
	}
	return weigh(min(1, allowed/length), matched/total, 3)
}

// Series scores a series of questions about one target. It averages the mean F of
// the rigid lists and the mean F of the squishy lists. If the series has only one
// kind of list, it returns that kind's mean.
func Series(rigid, squishy []Score) float64 {
	var sum, kinds float64
	for _, scores := range [][]Score{rigid, squishy} {
		for _, s := range scores {
			sum += s.F / float64(len(scores))
		}
		kinds += float64(min(len(scores), 1))
	}
	return sum / max(kinds, 1)
}
