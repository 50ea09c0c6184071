package summarize

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/bigram"
	"github.com/epitome/epitome/internal/branchless"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/internal/style"
)

// BigramWeights are the settings by which [Coverage] estimates how likely a good
// summary is to hold a pair of words. The estimate starts from how often a
// summary drawn from the sentences by their scores would hold it. A zero field
// takes the value that [BigramWeights.WithDefaults] gives it.
type BigramWeights struct {
	// Focus and FocusPower lower the weight of sentences far down the ranking, so
	// that many slightly relevant sentences do not outweigh the few that answer.
	// The weight starts to fall after Focus summaries' worth of text, and FocusPower
	// sets how fast it falls.
	Focus, FocusPower float64
	// Sharpen controls how much more strongly high-scoring sentences dominate in
	// large inputs than in small ones.
	Sharpen float64
	// Background is a total score that is added evenly to all the sentences. It
	// gives low-scoring sentences some weight in a small input.
	Background float64
	// Power is the exponent of a pair's expected count. Under 1, it narrows the gap
	// between frequent and rare pairs.
	Power float64
	// WordPower controls how much a pair gains when its content words are frequent.
	WordPower float64
	// Repeat is the share of its weight that a frequent pair keeps once the summary has it.
	Repeat float64

	// These multiply the estimate for each word of the pair that is an article or
	// a common preposition, another stop word, a word of talk such as "I" and
	// "yeah", or a keyword of the query.
	Linking, Stop, Talk, Keyword float64
	// These multiply it for a pair of content words, and for a pair that only one
	// sentence has.
	Compound, Lone float64
}

// WithDefaults returns w with each zero field set to its default.
func (w BigramWeights) WithDefaults() BigramWeights {
	return BigramWeights{
		Focus:      cmp.Or(w.Focus, 6.54),
		FocusPower: cmp.Or(w.FocusPower, 0.31),
		Sharpen:    cmp.Or(w.Sharpen, 0.18),
		Background: cmp.Or(w.Background, 2),
		Power:      cmp.Or(w.Power, 0.84),
		WordPower:  cmp.Or(w.WordPower, 0.17),
		Repeat:     cmp.Or(w.Repeat, 0.64),
		Linking:    cmp.Or(w.Linking, 1.15),
		Stop:       cmp.Or(w.Stop, 0.41),
		Talk:       cmp.Or(w.Talk, 0.14),
		Keyword:    cmp.Or(w.Keyword, 1.04),
		Compound:   cmp.Or(w.Compound, 1.05),
		Lone:       cmp.Or(w.Lone, 0.57),
	}
}

// faintest is the salience of a sentence that counts only as background.
const faintest = 1e-9

// salience returns each sentence's best odds, faded by its rank. A copy of an
// earlier sentence gives its odds to that one, and so has no vote of its own.
// The summary has length words, and is chosen from a pool of so many.
func (w BigramWeights) salience(problem *Problem, odds func(int) float64, terms *concept.Terms, length, pooled float64) []float64 {
	// A longer summary draws on more sentences, but not in proportion.
	const usualLength, usualSentences = 250, 400
	sharpness := power(min(max(float64(terms.Distinct())/usualSentences, 0.1), 10), w.Sharpen)
	salience := make([]float64, terms.Sentences())
	for i := range problem.Passages {
		position := lastSentence(problem.Passages[i], terms)
		salience[position] = max(salience[position], odds(i), faintest)
	}
	for i := range problem.Passages {
		// A sentence that cannot stand alone votes with the passage that holds it.
		for p, n := &problem.Passages[i], 0; n < p.Sentences.Len()-1; n++ {
			if position := terms.Original(p.Position() + n); salience[position] == 0 {
				salience[position] = max(odds(i), faintest)
			}
		}
	}
	focus := w.Focus * math.Sqrt(length*usualLength)
	queue := ranking.NewQueue(len(salience), func(position int) float64 { return salience[position] })
	depth, deepest := 0.0, max(6, 1.5*pooled/focus)
	for len(queue) > 0 && depth < deepest && queue[0].Value > faintest {
		best := queue.Pop()
		salience[best.Index] = power(best.Value, sharpness) * power(1+depth, -w.FocusPower)
		words, _ := terms.Words(best.Index)
		depth += float64(words) / focus
	}
	// Those further down would add next to nothing.
	for _, rest := range queue {
		salience[rest.Index] = min(rest.Value, faintest)
	}
	return salience
}

// tally is how often a summary of some length would hold each word and each
// bigram of a set, were its sentences drawn by salience.
type tally struct {
	words   []float32 // indexed from concept.NoTerm
	bigrams []bigramTally
	scale   float64
}

type bigramTally struct {
	salience          float32
	sentences, latest int32
}

func (w BigramWeights) tally(bigrams *bigram.Table, set bigramSet, salience []float64, length float64) tally {
	terms := bigrams.Terms
	t := tally{words: make([]float32, terms.Len()+1), bigrams: make([]bigramTally, len(set.list))}
	total, background := 0.0, w.Background/float64(max(terms.Distinct(), 30))
	var slots []int32
	for position, own := range salience {
		// Background is spread so thin in a large collection that it is not worth counting.
		if own == 0 || own+background < 1e-3 {
			continue
		}
		vote := float32(own + background)
		words, _ := terms.Words(position)
		total += float64(vote) * float64(words)
		sentence, found := terms.Sentence(position), int32(0)
		slots = slices.Grow(slots[:0], len(sentence))[:len(sentence)]
		for i, id := range bigrams.Sentence(position) {
			t.words[sentence[i]+1] += vote
			// The next place is written whether or not the bigram is in the set, to save a branch.
			slots[found] = set.slots[id+1]
			found += branchless.OneIf(slots[found] != 0)
		}
		for _, slot := range slots[:found] {
			if b := &t.bigrams[slot-1]; b.latest != int32(position)+1 {
				*b = bigramTally{b.salience + vote, b.sentences + 1, int32(position) + 1}
			}
		}
	}
	t.scale = length / max(total, math.SmallestNonzeroFloat32)
	return t
}

// weigh returns what each bigram of a set is worth the first time, and the share
// of that which it keeps each further time.
func (w BigramWeights) weigh(ctx context.Context, topic *annotate.Topic, set bigramSet, salience []float64, length float64) (gain, decay []float64, err error) {
	// Every pair is worth something, so that taking one out again divides by no zero.
	const least = 1e-3
	bigrams, err := bigram.Of(ctx, topic.Documents)
	if err != nil {
		return nil, nil, err
	}
	t := w.tally(bigrams, set, salience, length)
	words, err := w.wordWeights(ctx, topic, t)
	if err != nil {
		return nil, nil, err
	}
	gain, decay = make([]float64, len(set.list)), make([]float64, len(set.list))
	for k, id := range set.list {
		first, second := bigrams.Pair(id)
		expected := power(float64(t.bigrams[k].salience)*t.scale, w.Power) * words.of(first) * words.of(second)
		if bigrams.Terms.IsContent(first) && bigrams.Terms.IsContent(second) {
			expected *= w.Compound
		}
		if t.bigrams[k].sentences == 1 {
			expected *= w.Lone
		}
		// Were its count geometric, this is the chance of one more.
		gain[k] = expected / (1 + expected)
		decay[k] = max(gain[k]*w.Repeat, least)
	}
	return gain, decay, nil
}

// wordWeights gives each term its part in the weight of a bigram.
type wordWeights struct {
	settings BigramWeights
	terms    *concept.Terms
	tally    tally
	keywords map[concept.Term]bool
	computed []float32
}

func (w BigramWeights) wordWeights(ctx context.Context, topic *annotate.Topic, t tally) (*wordWeights, error) {
	terms, err := concept.TermsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	words := &wordWeights{settings: w, terms: terms, tally: t, keywords: map[concept.Term]bool{}, computed: make([]float32, terms.Len())}
	for _, term := range subject.Terms {
		words.keywords[term] = true
	}
	return words, nil
}

func (w *wordWeights) of(term concept.Term) float64 {
	if w.computed[term] == 0 {
		w.computed[term] = float32(w.compute(term))
	}
	return float64(w.computed[term])
}

func (w *wordWeights) compute(term concept.Term) float64 {
	expected := float64(w.tally.words[term+1]) * w.tally.scale
	frequent := power(expected/(1+expected), w.settings.WordPower)
	switch register := style.RegisterOf(w.terms.Word(term)); {
	case w.keywords[term]:
		return frequent * w.settings.Keyword
	case register == style.Talk:
		return w.settings.Talk
	case register == style.Linking:
		return w.settings.Linking
	case !w.terms.IsContent(term):
		return w.settings.Stop
	}
	return frequent
}

// power is [math.Pow] for a base of 0 or more and an exponent that is not 0, at
// a third of its cost.
func power(base, exponent float64) float64 { return math.Exp(exponent * math.Log(base)) }
