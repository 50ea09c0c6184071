package coref

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// chain is the mentions of one thing so far.
type chain struct {
	// anchor is the latest mention that is no pronoun, if any is, and fullest the longest name.
	latest, anchor, fullest *mention
	size, names             int
	// pronouns counts those of each form.
	pronouns [they + 1]int
	// title is the word before its first name: "Ms", "actor".
	title model.Feature
	hint  hint
	// subject is the last sentence in which it was the subject, from 1.
	subject int
}

// How many of the latest chains are candidates: of all kinds, of people, and of
// those that share a word with a name.
const (
	recentChains = 24
	recentPeople = 8
	recentNames  = 4
)

// reading is the state of one pass over a document.
type reading struct {
	lexical.Text
	recent, people []*chain
	byWord         map[model.Feature][]*chain
	// nouns counts each head noun so far.
	nouns map[model.Feature]int

	list     []*chain
	features []model.Feature
	scores   []int32
	room     model.Scores
}

func newReading(t lexical.Text, mentions []mention) *reading {
	for i := range mentions {
		mentions[i].chain = nil
	}
	return &reading{Text: t, byWord: map[model.Feature][]*chain{}, nouns: map[model.Feature]int{}}
}

// candidates returns the chains that a mention might join, latest first. The
// last is nil, for no chain.
func (r *reading) candidates(m *mention) []*chain {
	r.list = r.list[:0]
	add := func(chains []*chain) {
		for _, c := range chains {
			if !slices.Contains(r.list, c) && c.admits(m) {
				r.list = append(r.list, c)
			}
		}
	}
	switch m.form {
	case he, she:
		add(r.recent)
		add(r.people)
	case it, they:
		add(r.recent)
	case name:
		for _, key := range r.keysOf(m) {
			add(r.byWord[key])
		}
	}
	r.list = append(r.list, nil)
	return r.list
}

// admits rules out what grammar does.
func (c *chain) admits(m *mention) bool {
	a := c.anchor
	switch {
	case c.latest.tokens.Overlaps(m.tokens) || a != nil && a.tokens.Overlaps(m.tokens):
		return false
	case m.form == name:
		return true
	case a == nil:
		return c.pronouns[m.form] > 0
	case m.form == they:
		return a.kind != annotate.Person || a.plural
	}
	return !a.plural || a.form == name && m.form == it
}

// keysOf returns the words by which a name may be found again: its last, its
// first and its initials.
func (r *reading) keysOf(m *mention) []model.Feature {
	if m.tokens.Len() == 1 {
		return []model.Feature{r.Forms[m.word].Fold}
	}
	if m.kind == annotate.Person {
		return []model.Feature{r.Forms[m.word].Fold, r.Forms[m.tokens.From].Fold}
	}
	return []model.Feature{r.Forms[m.word].Fold, r.Forms[r.firstWord(m)].Fold, r.initials(m)}
}

func (r *reading) firstWord(m *mention) int {
	i := m.tokens.From
	for i < m.word && !r.Tokens[i].Capitalized || i < m.word && r.Tokens[i].Stop {
		i++
	}
	return i
}

func (r *reading) initials(m *mention) model.Feature {
	var initials []byte
	for _, t := range r.TokensOf(m.tokens) {
		if first, _ := utf8.DecodeRuneInString(t.Fold); t.Capitalized && t.Fold != "the" {
			initials = utf8.AppendRune(initials, first)
		}
	}
	return model.Hash(string(initials))
}

// rank returns the best candidate, and how far it is ahead of the next. It leaves
// the score of each in r.scores.
func (r *reading) rank(m *mention, candidates []*chain, scorer model.Scorer) (best *chain, lead int32) {
	r.scores = r.scores[:0]
	if len(candidates) == 1 {
		r.scores = append(r.scores, 0)
		return nil, 0
	}
	for place := range candidates {
		r.scores = append(r.scores, scorer.Score(r.describe(m, candidates, place), &r.room)[0])
	}
	winner, second := model.Best(r.scores), int32(math.MinInt32)
	for place, score := range r.scores {
		if place != winner {
			second = max(second, score)
		}
	}
	return candidates[winner], r.scores[winner] - second
}

// link puts a mention in a chain, or with nil in a new one.
func (r *reading) link(m *mention, c *chain) {
	if c == nil {
		c = &chain{}
	}
	m.chain, c.latest = c, m
	c.size++
	if c.hint == noHint && !m.form.isPronoun() {
		c.hint = r.hintOf(m)
	}
	if m.role == subject || m.role == passiveSubject {
		c.subject = m.sentence + 1
	}
	switch {
	case m.form.isPronoun():
		c.pronouns[m.form]++
	case m.form == name:
		if c.anchor, c.names = m, c.names+1; c.fullest == nil || m.tokens.Len() > c.fullest.tokens.Len() {
			c.fullest = m
		}
		if i := m.tokens.From - 1; i >= 0 && c.title == 0 && (r.Tags[i].Universal == annotate.Noun || r.Tags[i].Universal == annotate.ProperNoun) {
			c.title = r.Forms[i].Fold
		}
		for _, key := range r.keysOf(m) {
			r.byWord[key] = toFront(r.byWord[key], c, recentNames)
		}
	default:
		c.anchor = m
		r.nouns[r.Forms[m.word].Fold]++
	}
	// In "the mayor, Ada Obi, said", a later pronoun is of the name.
	if m.form == name && m.kind != "" && (r.Arcs[m.head].Relation == "appos" || r.Arcs[m.head].Relation == "flat") {
		r.recent = slices.DeleteFunc(r.recent, func(other *chain) bool {
			return other.size == 1 && other.latest.form == noun && other.latest.head == r.Arcs[m.head].Head && !other.latest.plural
		})
	}
	if m.form == noun && r.Arcs[m.head].Relation == "appos" && !m.plural && slices.ContainsFunc(r.recent, func(other *chain) bool {
		return other.latest.form == name && other.latest.tokens.Has(r.Arcs[m.head].Head)
	}) {
		return
	}
	r.recent = toFront(r.recent, c, recentChains)
	if m.kind == annotate.Person || m.form == he || m.form == she {
		r.people = toFront(r.people, c, recentPeople)
	}
}

func toFront(chains []*chain, c *chain, most int) []*chain {
	at := slices.Index(chains, c)
	if at < 0 {
		if len(chains) < most {
			chains = append(chains, nil)
		}
		at = len(chains) - 1
	}
	copy(chains[1:], chains[:at])
	chains[0] = c
	return chains
}
