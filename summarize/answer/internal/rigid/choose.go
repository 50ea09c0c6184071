package rigid

import (
	"cmp"
	"math"
	"slices"

	"github.com/epitome/epitome/score"
)

// Choice is an answer.
type Choice struct {
	Candidate
	Score float64
	// company is what the rest of its list adds, and agreement what other passages do.
	company, agreement float64
}

// agreementWeight is what each doubling of the passages that give an answer adds.
const agreementWeight = 0.3

// Choose returns the answers, the best first. Those of one list keep their order.
func (s *Settings) Choose(lists []List) []Choice {
	// A list stands or falls together, by its mean.
	type ranked struct {
		List
		mean, even float64
	}
	var all []ranked
	for _, list := range lists {
		r := ranked{List: list}
		for n := range list {
			r.mean += s.weigh(&list[n].Evidence, 0, Signs) / float64(len(list))
		}
		r.even = r.mean - s.weigh(&list[0].Evidence, inList, rightType)
		all = append(all, r)
	}
	// A sentence that says just what is asked is not outweighed by hints.
	if slices.ContainsFunc(all, func(r ranked) bool { return r.isPlain() }) {
		all = slices.DeleteFunc(all, func(r ranked) bool { return r.isHint() })
	}
	// The sense tagger is often wrong, so it only decides between lone answers of the class.
	if slices.ContainsFunc(all, func(r ranked) bool {
		return r.isTied() && r.List[0].Evidence[rightClass] > r.List[0].Evidence[otherSense]
	}) {
		all = slices.DeleteFunc(all, func(r ranked) bool { return len(r.List) == 1 && r.List[0].Evidence[otherSense] > 0 })
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(b.mean, a.mean) })
	var choices []Choice
	for rank, r := range all {
		best := all[0]
		if rank > 0 && best.List[0].Evidence[rightCount] > 0 {
			break
		}
		// The more the best list holds, the likelier it is to be complete.
		near := rank <= 1 && r.mean >= best.mean-s.Margin/float64(len(best.List)*len(best.List)) || r.isTied() && r.even >= best.even-s.Even
		if !r.continues(best.List) && (!near || !r.keepsUp(best.List)) {
			continue
		}
		for _, c := range r.List {
			if own := s.weigh(&c.Evidence, 0, Signs); own >= r.mean-s.Straggler {
				choices = append(choices, Choice{Candidate: c, Score: r.mean, company: r.mean - own})
			}
		}
	}
	return merge(choices)
}

// merge keeps one choice for each answer: the best of those with its fullest name.
func merge(choices []Choice) []Choice {
	byScore := func(a, b Choice) int { return cmp.Compare(b.Score, a.Score) }
	slices.SortStableFunc(choices, byScore)
	type source struct {
		key     string
		passage int
	}
	var merged []Choice
	place, seen, passages := map[string]int{}, map[source]bool{}, map[string]float64{}
	bearers := map[string]string{}
	for _, c := range choices {
		if other, ok := bearers[c.surname]; c.surname != c.key && other != c.key {
			// A surname that two people have stands for neither.
			if bearers[c.surname] = c.key; ok {
				bearers[c.surname] = ""
			}
		}
	}
	for _, c := range choices {
		c.key = cmp.Or(bearers[c.key], c.key)
		if from := (source{c.key, c.Name.Document.Index()}); !seen[from] {
			seen[from] = true
			passages[c.key]++
		}
		if at, ok := place[c.key]; !ok {
			place[c.key], merged = len(merged), append(merged, c)
		} else if c.Name.Tokens().Len() > merged[at].Name.Tokens().Len() {
			merged[at] = c
		}
	}
	for i := range merged {
		merged[i].agreement = agreementWeight * math.Log2(passages[merged[i].key])
		merged[i].Score += merged[i].agreement
	}
	slices.SortStableFunc(merged, byScore)
	return merged
}

// Explain returns the parts that a choice's score is the sum of.
func (s *Settings) Explain(c Choice) *score.Explanation {
	whole := &score.Explanation{Value: c.Score, Reason: "sum of the evidence"}
	add := func(value float64, reason string) {
		if math.Abs(value) > 1e-9 {
			whole.Parts = append(whole.Parts, &score.Explanation{Value: value, Reason: reason})
		}
	}
	for sign := range Signs {
		add(s.weigh(&c.Evidence, sign, sign+1), sign.String())
	}
	add(c.company, "the rest of its list")
	add(c.agreement, "other passages give it too")
	return whole
}
