// Package tac computes the measures of the TAC 2008 question answering track:
// instance precision, recall and F for rigid lists, nugget F for squishy lists,
// and the score of a series. It takes plain strings, and links no model.
package tac

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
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

// Normalize returns an answer as it is matched: without case, punctuation or
// articles. An answer that has nothing else, such as "A", keeps them.
func Normalize(answer string) string {
	folded := cases.Fold().String(norm.NFKC.String(answer))
	words := strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) || r == '`' {
			return -1
		}
		return r
	}, folded))
	words = slices.DeleteFunc(words, func(w string) bool { return w == "a" || w == "an" || w == "the" })
	if len(words) == 0 {
		words = strings.Fields(folded)
	}
	return strings.Join(words, " ")
}

// Instance is one right answer, under each of the names that count for it.
type Instance []string

// InstancesOf returns an instance for each answer that differs once normalized.
func InstancesOf(answers ...string) []Instance {
	var instances []Instance
	seen := map[string]bool{}
	for _, answer := range answers {
		if key := Normalize(answer); !seen[key] {
			seen[key], instances = true, append(instances, Instance{answer})
		}
	}
	return instances
}

// Rigid scores the answers to a rigid list question. Precision is the distinct
// instances found over the answers given, so naming one twice costs. Recall is
// the same over the instances known, and F weighs the two equally.
func Rigid(answers []string, known []Instance) Score {
	if len(answers) == 0 || len(known) == 0 {
		return Score{}
	}
	instanceOf := map[string]int{}
	for i, instance := range slices.Backward(known) {
		for _, name := range instance {
			instanceOf[Normalize(name)] = i
		}
	}
	found := map[int]bool{}
	for _, answer := range answers {
		if i, ok := instanceOf[Normalize(answer)]; ok {
			found[i] = true
		}
	}
	return weigh(float64(len(found))/float64(len(answers)), float64(len(found))/float64(len(known)), 1)
}

// Nugget is a fact that a good answer to a squishy list question states.
type Nugget struct {
	// Weight is how vital it is, such as the share of assessors who found it so.
	// One of no weight still earns its allowance.
	Weight float64
	// Matched is the judgment that the answers state it.
	Matched bool
}

// allowance is how many characters, white space aside, each matched nugget earns.
const allowance = 100

// Squishy scores the answers to a squishy list question. Recall is the matched
// nuggets' share of all weight. Precision is 1 within the allowance, and beyond
// it the allowance over the length. F weighs recall by beta = 3.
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

// Series scores the questions about one target: the mean of the rigid lists' mean
// F and the squishy lists'. A series with one kind only scores that kind's mean.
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
