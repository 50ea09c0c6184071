package factor

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Cohesion rewards a passage for repeating terms of the passage just before it in
// the summary, and excludes a passage that is redundant (section 7). It is a
// [score.Sequential].
type Cohesion struct {
	// Relevance and Focus give the points that each term earned in the previous passage.
	Relevance Relevance
	Focus     Focus
	// Repeat is the fraction of a term's points that a passage gains by repeating the
	// term.
	Repeat float64
	// MaxRepeated is the largest fraction of a passage's content words that may already
	// be in the summary. The limit also applies to each of its sentences.
	MaxRepeated float64
}

// WithDefaults returns c with each zero field set to its default.
func (c Cohesion) WithDefaults() Cohesion {
	return Cohesion{
		Relevance:   c.Relevance.WithDefaults(),
		Focus:       c.Focus.WithDefaults(),
		Repeat:      cmp.Or(c.Repeat, 0.15),
		MaxRepeated: cmp.Or(c.MaxRepeated, 0.7),
	}
}

// Needs returns the layers that Relevance needs.
func (c Cohesion) Needs() annotate.Layer { return c.Relevance.Needs() }

// Begin implements [score.Sequential].
func (c Cohesion) Begin(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) (score.Sequence, error) {
	relevance, err := c.Relevance.judge(ctx, topic)
	if err != nil {
		return nil, err
	}
	focus, err := c.Focus.judge(ctx, topic)
	if err != nil {
		return nil, err
	}
	s := &cohesionSequence{Cohesion: c.WithDefaults(), explain: topic.Explain, ids: map[string]int{}}
	s.profile = lazily(len(passages), func(i int) (profile cohesionProfile) {
		p := passages[i]
		for _, h := range relevance.award(p, &points{}) {
			profile.addTerm(s.id(relevance.table.words[h.word].stem), p.Document.Tokens[h.token].Text, relevance.worthOf(h))
		}
		for _, term := range focus.find(p) {
			profile.addTerm(s.id("focus "+term.text), term.text, term.worth)
		}
		profile.words = s.contentWords(p)
		return profile
	})
	return s, nil
}

// contentWords returns the distinct content words of a passage, and then, if it
// has several sentences, those of each that is long enough to judge alone.
func (s *cohesionSequence) contentWords(p annotate.Passage) [][]int {
	const fewestWords = 4
	bySentence := make([][]int, p.Sentences.Len())
	for i := range p.Kept() {
		if w := p.Document.Tokens[i]; w.IsContent() {
			n := p.Document.SentenceOf(i) - p.Sentences.From
			bySentence[n] = append(bySentence[n], s.id(w.Stem))
		}
	}
	lists := [][]int{distinct(slices.Concat(bySentence...))}
	for _, words := range bySentence {
		if len(bySentence) > 1 && len(words) >= fewestWords {
			lists = append(lists, distinct(words))
		}
	}
	return lists
}

func distinct(ids []int) []int {
	slices.Sort(ids)
	return slices.Compact(ids)
}

// cohesionProfile has a passage's scored terms, each once, and its content words.
type cohesionProfile struct {
	terms []scoredTerm
	words [][]int
}

type scoredTerm struct {
	id    int
	text  string
	worth float64
}

func (p *cohesionProfile) addTerm(id int, text string, worth float64) {
	if i := slices.IndexFunc(p.terms, func(t scoredTerm) bool { return t.id == id }); i >= 0 {
		p.terms[i].worth += worth
	} else {
		p.terms = append(p.terms, scoredTerm{id, text, worth})
	}
}

type cohesionSequence struct {
	Cohesion
	explain bool
	profile func(i int) cohesionProfile
	ids     map[string]int
	// said is by id: whether the summary has it, and its score in the last passage.
	said      []bool
	lastWorth []float64
	last      []scoredTerm
}

func (s *cohesionSequence) id(text string) int {
	id, known := s.ids[text]
	if !known {
		id = len(s.ids)
		s.ids[text], s.said, s.lastWorth = id, append(s.said, false), append(s.lastWorth, 0)
	}
	return id
}

func (s *cohesionSequence) Next(i int) (score.Score, bool) {
	profile, earned := s.profile(i), points{explain: s.explain}
	for _, term := range profile.terms {
		earned.add(float64(s.Repeat*s.lastWorth[term.id]), "repeats from the passage before: ", term.text)
	}
	return earned.score("cohesion"), !slices.ContainsFunc(profile.words, s.isRedundant)
}

func (s *cohesionSequence) isRedundant(words []int) bool {
	repeated := 0
	for _, id := range words {
		if s.said[id] {
			repeated++
		}
	}
	return repeated > 0 && float64(repeated) > s.MaxRepeated*float64(len(words))
}

func (s *cohesionSequence) Add(i int) {
	profile := s.profile(i)
	for _, term := range s.last {
		s.lastWorth[term.id] = 0
	}
	s.last = profile.terms
	for _, term := range s.last {
		s.lastWorth[term.id] = term.worth
	}
	for _, id := range profile.words[0] {
		s.said[id] = true
	}
}
