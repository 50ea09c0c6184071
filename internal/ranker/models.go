package ranker

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Models is what a caller's own models add to the ranking. Their scores are
// standardized, so that any scale will do.
type Models struct {
	// Cosines has each sentence's similarity to the query, or is nil. Near is true
	// if one is similar enough to match without a keyword.
	Cosines []float64
	Near    bool
	// Rerank scores texts as answers to a query. It may be nil.
	Rerank func(ctx context.Context, query string, texts []string) ([]float64, error)
	// Ignored lists the features that get no weight, for an ablation.
	Ignored []int
}

func (m Models) weights() [featureCount]float64 {
	weights := Fitted.Weights
	for _, feature := range m.Ignored {
		weights[feature] = 0
	}
	return weights
}

const (
	// nearestListed is the number of sentences that an embedding adds to the shortlist.
	nearestListed = 24
	// reranked is the number of the best candidates that a reranker sees.
	reranked = 24
	// The weights of the models' standard scores, and what a reranker leaves of
	// every other weight.
	embeddingWeight, rerankWeight, keptWeight = 1.2, 2.3, 0.3
)

// extend adds the sentences that are nearest to the query to a shortlist.
func (m Models) extend(shortlist []int) []int {
	for _, position := range best(m.Cosines, nearestListed) {
		if !slices.Contains(shortlist, position) {
			shortlist = append(shortlist, position)
		}
	}
	return shortlist
}

// rescore weighs the candidates, with the models' scores among their features.
func (m Models) rescore(ctx context.Context, t *table, query annotate.Query, r *Ranking) error {
	r.weights = m.weights()
	if m.Cosines != nil {
		cosines := make([]float64, len(r.Candidates))
		for i, c := range r.Candidates {
			cosines[i] = m.Cosines[c.Position]
		}
		r.set(embedded, standardized(cosines))
		r.weights[embedded] = embeddingWeight
	}
	r.weigh()
	if m.Rerank == nil || len(r.Candidates) < 2 {
		return nil
	}
	texts := make([]string, min(len(r.Candidates), reranked))
	for i := range texts {
		texts[i] = t.inContext(r.Candidates[i].Position)
	}
	var parts []string
	for part := range query.Parts() {
		parts = append(parts, part.Text)
	}
	scores, err := m.Rerank(ctx, strings.Join(parts, "\n"), texts)
	if err != nil {
		return err
	}
	r.set(rescored, standardized(asLogits(scores)))
	for f := range r.weights {
		r.weights[f] *= keptWeight
	}
	r.weights[rescored] = rerankWeight
	r.weigh()
	return nil
}

// set gives the leading candidates a feature's values, and the rest the lowest of them.
func (r *Ranking) set(feature int, values []float64) {
	for i, c := range r.Candidates {
		if i < len(values) {
			c.Features[feature] = float32(values[i])
		} else {
			c.Features[feature] = float32(slices.Min(values))
		}
	}
}

// asLogits undoes the sigmoid of a model whose scores are all probabilities.
func asLogits(scores []float64) []float64 {
	const margin = 1e-6
	logits := slices.Clone(scores)
	if slices.Min(scores) >= 0 && slices.Max(scores) <= 1 {
		for i, p := range scores {
			logits[i] = math.Log((p + margin) / (1 - p + margin))
		}
	}
	return logits
}

// standardized gives values a mean of 0 and a deviation of 1, in place. Equal values become 0.
func standardized(values []float64) []float64 {
	// Dividing by the largest first keeps the squares finite.
	largest, mean, variance := math.SmallestNonzeroFloat64, 0.0, 0.0
	for _, value := range values {
		largest = max(largest, math.Abs(value))
	}
	for i := range values {
		values[i] /= largest
		mean += values[i] / float64(len(values))
	}
	for _, value := range values {
		variance += (value - mean) * (value - mean) / float64(len(values))
	}
	const roundingError = 1e-9
	for i := range values {
		values[i] = (values[i] - mean) / (math.Sqrt(variance) + roundingError)
	}
	return values
}

// inContext returns a sentence after its title and its two nearest heads, and
// after the sentence before it if it refers back to that.
func (t *table) inContext(position int) string {
	const mostHeads = 2
	p := t.passage(position)
	texts := []string{p.Text()}
	if t.refersBack(position) {
		texts = append(texts, t.passage(position-1).Text())
	}
	for h, n := t.Outline.Nearest[position], 0; h >= 0 && n < mostHeads; h = t.Outline.Heads[h].Parent {
		if head := &t.Outline.Heads[h]; head.Sentences.To <= position {
			texts, n = append(texts, p.Document.TextOf(head.Tokens)+":"), n+1
		}
	}
	if title := p.Document.Title; title != "" && !slices.Contains(texts, title+":") {
		texts = append(texts, title+":")
	}
	slices.Reverse(texts)
	return strings.Join(texts, " ")
}
