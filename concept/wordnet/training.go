package wordnet

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
	"github.com/epitome/epitome/internal/model"
)

// Training learns a [Model]. The same seed and documents give the same model,
// byte for byte.
type Training struct {
	// Seed sets the order in which examples are seen.
	Seed uint64
}

// The settings were chosen on held-out SemCor.
const (
	epochs = 2
	// rate is the largest update of a weight.
	rate = 140
	// leastWeight is the smallest that is stored.
	leastWeight = 80
)

// Train learns a model from documents that have Tags, Lemmas and Senses. The
// senses must use the ids of [Lexicon], and not every word needs one. Train does
// not change the documents.
func (t Training) Train(ctx context.Context, documents ...annotate.Document) (*Model, error) {
	c, err := annotate.Preparer{Layers: restsOn | annotate.Senses}.Prepare(ctx, documents...)
	if err != nil {
		return nil, fmt.Errorf("wordnet: training: %w", err)
	}
	apart, err := findPhrasesApart(ctx, c)
	if err != nil {
		return nil, err
	}
	var examples []example
	for r := range readings(c, func(l lemma) bool { return apart[l.feature()] != 0 }) {
		examples = append(examples, r.examples()...)
	}
	examples = slices.DeleteFunc(examples, func(x example) bool { return x.reading.spots[x.spot].candidates() == 1 })
	if len(examples) == 0 {
		return nil, errors.New("wordnet: no word with several senses is tagged with one of them; give Senses the ids of Lexicon")
	}
	weights, err := t.learn(ctx, examples)
	if err != nil {
		return nil, err
	}
	return ParseModel(model.File{
		weightsSection: {Revision: revision, Data: weights},
		apartSection:   {Revision: revision, Data: model.EncodeTable(apart)},
	}.Encode())
}

// learn trains a ranker: one class, whose features name the candidate. Its
// updates follow the gradient of the log-likelihood, which overfits less here than
// the perceptron's.
func (t Training) learn(ctx context.Context, examples []example) ([]byte, error) {
	trainer, err := model.NewTrainer([]string{"fit"})
	if err != nil {
		return nil, err
	}
	var (
		e      extractor
		room   model.Scores
		scores []int32
	)
	common, err := commonFeatures(ctx, examples)
	if err != nil {
		return nil, err
	}
	err = model.Epochs(ctx, epochs, len(examples), t.Seed, func(i int) {
		x := examples[i]
		e.reading = x.reading
		e.look(x.spot)
		scores = scores[:0]
		for c := range e.spot.candidates() {
			scores = append(scores, trainer.Score(e.features(c), &room)[0]+e.prior(c))
		}
		for c, share := range shares(scores, rate) {
			if c == x.right {
				share -= rate
			}
			if share != 0 {
				trainer.Update(slices.DeleteFunc(e.features(c), func(f feature) bool { return !common[f] }), 0, -share)
			}
		}
		trainer.Step()
	})
	return trainer.Encode(model.Pruning{Row: leastWeight}), err
}

// doubling is the lead in score that makes one sense twice as likely as another.
const doubling = 1024

// shares turns scores, in place, into shares of a whole by their probability.
func shares(scores []int32, whole int32) []int32 {
	top, sum := slices.Max(scores), int32(0)
	for c, score := range scores {
		// A power of two, straight between whole exponents.
		behind := top - score
		scores[c] = (2*doubling - behind%doubling) >> (behind / doubling)
		sum += scores[c]
	}
	for c := range scores {
		scores[c] = (scores[c]*whole + sum/2) / sum
	}
	return scores
}

// commonFeatures returns those that right senses have in several readings. The
// rest would only learn one text by heart.
func commonFeatures(ctx context.Context, examples []example) (map[feature]bool, error) {
	var e extractor
	firstSeen, common := map[feature]*reading{}, map[feature]bool{}
	for _, x := range examples {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		e.reading = x.reading
		e.look(x.spot)
		for _, f := range e.features(x.right) {
			if first := firstSeen[f]; first == nil {
				firstSeen[f] = x.reading
			} else if first != x.reading {
				common[f] = true
			}
		}
	}
	return common, nil
}

// example is a spot and the candidate that is right for it.
type example struct {
	reading     *reading
	spot, right int
}

func readings(c *annotate.Collection, apart func(lemma) bool) iter.Seq[*reading] {
	return func(yield func(*reading) bool) {
		for d := range c.All() {
			for _, block := range blocksOf(d) {
				if !yield(read(d, block, apart)) {
					return
				}
			}
		}
	}
}

// examples pairs the spots with the document's own senses.
func (r *reading) examples() []example {
	var examples []example
	for i := range r.spots {
		if right := r.spots[i].rightCandidate(r.d); right >= 0 {
			examples = append(examples, example{r, i, right})
		}
	}
	return examples
}

// rightCandidate returns the one that a document's own senses give a spot, or -1.
func (s *spot) rightCandidate(d *annotate.Document) int {
	if given := d.SensesIn(s.tokens); len(given) == 1 && given[0].Tokens == s.tokens {
		for c := range s.candidates() {
			if s.candidate(c).Synset() == uint32(given[0].ID) {
				return c
			}
		}
	}
	return -1
}

// findPhrasesApart returns the phrases that the documents tag as a whole less
// often than they do not.
func findPhrasesApart(ctx context.Context, c *annotate.Collection) (map[feature]uint64, error) {
	lead := map[feature]int{}
	for r := range readings(c, func(lemma) bool { return false }) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A text in which only verbs are tagged says nothing of other phrases.
		tagged := map[index.Class]bool{}
		for _, x := range r.examples() {
			tagged[r.spots[x.spot].lemma.class] = true
		}
		for _, s := range r.spots {
			switch {
			case s.tokens.Len() == 1 || !tagged[s.lemma.class]:
			case s.rightCandidate(r.d) >= 0:
				lead[s.lemma.feature()]--
			case !r.d.Tokens[s.tokens.To-1].Capitalized:
				lead[s.lemma.feature()]++
			}
		}
	}
	apart := map[feature]uint64{}
	for phrase, n := range lead {
		if n > 0 {
			apart[phrase] = 1
		}
	}
	return apart, nil
}
