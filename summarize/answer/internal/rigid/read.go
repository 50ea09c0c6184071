// Package rigid finds the answers to a rigid list question in annotated passages.
//
// [Read] gathers the phrases that might be answers into the lists that their
// sentences put them in, with the evidence for each. [Settings.Choose] weighs the
// evidence, merges the variants of a name, and cuts the ranking off.
package rigid

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/summarize/answer/internal/plain"
)

// The layers that the passages and the question must have. Senses are used too,
// if the passages have them.
const (
	QuestionLayers = annotate.Basic | annotate.Tags | annotate.Lemmas | annotate.Entities
	PassageLayers  = QuestionLayers | annotate.Trees | annotate.Coreference
)

// Question is what is known of a topic's query beside its words.
type Question struct {
	Type    question.AnswerType
	Lexicon concept.Lexicon
	// Agrees, if set, says which sentences have the opinion asked about. Only they
	// hold answers, and they need not have the question's verb.
	Agrees func(annotate.Passage) bool
}

// UsesSenses reports whether word senses can change the answers. They matter only
// where a class of thing is asked for, since people and places have names.
func (q Question) UsesSenses() bool { return q.Type.Class == question.Thing && q.Type.Head != "" }

// Candidate is a phrase that might be an answer.
type Candidate struct {
	// Name is the answer's words, in the fullest form that its passage has.
	Name annotate.Passage
	// Sentence supports it.
	Sentence annotate.Passage
	Evidence Evidence
	// key is the same for the variants of one answer.
	key string
	// surname is the key that a person's name has without the given names.
	surname string
	// hasParticular is true if its sentence has a keyword beside the verb and the head.
	hasParticular bool
}

// List is candidates that a sentence names together. It is not empty.
type List []Candidate

type reader struct {
	Question
	asked  *asked
	names  *concept.Concepts
	styles []style.Sentence
	// people, states, regions and sites are classes of the lexicon.
	people, states, regions, sites []annotate.SenseID
	above                          map[annotate.SenseID][]concept.Relative
}

// Read returns the candidates in a topic's documents, in text order. The query's
// narrative is the question, and its title the target.
func Read(ctx context.Context, topic *annotate.Topic, q Question) ([]List, error) {
	terms, err := concept.TermsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	r := &reader{Question: q, asked: newAsked(topic, terms, q), above: map[annotate.SenseID][]concept.Relative{}}
	if r.names, err = (concept.Finder{Kinds: concept.EntityKind}).Concepts(ctx, topic); err != nil {
		return nil, err
	}
	if r.styles, err = style.Of(ctx, topic.Documents); err != nil {
		return nil, err
	}
	r.people = r.classes(1, "person", "social group", "people")
	r.states = r.classes(2, "country")
	r.regions = append(r.classes(1, "state", "continent", "county"), r.states...)
	r.sites = r.classes(1, "location", "structure", "facility", "body part", "geological formation", "body of water", "dry land")
	var lists []List
	for d := range topic.Documents.All() {
		if lists, err = r.appendLists(ctx, lists, d); err != nil {
			return nil, err
		}
	}
	return lists, nil
}

// classes returns the first few meanings of each word.
func (r *reader) classes(few int, words ...string) (classes []annotate.SenseID) {
	for _, word := range words {
		senses := r.Lexicon.Senses(word, annotate.Noun)
		classes = append(classes, senses[:min(len(senses), few)]...)
	}
	return classes
}

// isAny reports whether one of the senses is of one of the classes.
func (r *reader) isAny(senses, classes []annotate.SenseID) bool {
	return slices.ContainsFunc(senses, func(id annotate.SenseID) bool {
		if r.above[id] == nil {
			r.above[id] = concept.Reach(r.Lexicon, id, concept.Hypernym|concept.InstanceOf, -1)
		}
		return slices.ContainsFunc(r.above[id], func(class concept.Relative) bool { return slices.Contains(classes, class.Sense) })
	})
}

func (r *reader) appendLists(ctx context.Context, lists []List, d *annotate.Document) ([]List, error) {
	a, first := r.asked, len(lists)
	fullest := r.fullestNames(d)
	previous, passage := make([]float64, len(a.weights)), make([]float64, len(a.weights))
	for index := range d.Sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s := newSentence(d, index, a)
		s.mendOpening()
		hits := s.hits()
		present := a.strengths(hits, anywhere)
		var e Evidence
		goesOn := s.goesOn()
		for k, strength := range present {
			if goesOn {
				previous[k] = max(previous[k], passage[k])
			}
			e[inPrevious] += a.weights[k] * max(previous[k]-strength, 0)
			passage[k] = max(passage[k], strength)
		}
		e[inSentence], e[verbInSentence], previous = a.share(present), strengthOf(present, a.verb), present
		e[wordPairs], e[opening] = s.pairShare(), 1/float64(index+1)
		if s.fold(s.To-1) == "?" || r.Agrees != nil && !r.Agrees(d.Passage(index)) {
			continue
		}
		var next *sentence
		if index+1 < len(d.Sentences) {
			next = newSentence(d, index+1, a)
		}
		s.around = s.surroundings(next)
		groups := s.groups(r.joinPlaces(s, s.phrases(r.styles[d.Passage(index).Position()].Body)))
		if a.Class == question.Description || a.Class == question.Thing {
			for _, actions := range s.actions() {
				groups = append(groups, group{members: actions})
			}
		}
		for _, g := range groups {
			if list := r.list(s, g, e, hits, fullest); len(list) > 0 {
				lists = append(lists, list)
			}
		}
	}
	for _, list := range lists[first:] {
		for i := range list {
			list[i].Evidence[inPassage] = a.share(passage)
		}
	}
	return append(lists[:first], slices.DeleteFunc(lists[first:], func(l List) bool { return !r.isSupported(l, passage) })...), nil
}

func (r *reader) list(s *sentence, g group, shared Evidence, hits []hit, fullest map[concept.ID]annotate.Range) List {
	if !s.place(&shared, g, hits) {
		return nil
	}
	var list List
	hasParticular := slices.ContainsFunc(hits, func(h hit) bool { return h.keyword != r.asked.verb && h.keyword != r.asked.head })
	r.asked.listSigns(&shared, len(g.members))
	for n, p := range g.members {
		if n > 0 && s.isExcepted(p) && !s.isExcepted(g.members[0]) && s.fold(s.wordBefore(p)) != "nor" {
			break // "Spain, not France"
		}
		c := Candidate{Sentence: s.Passage(s.SentenceOf(s.From)), Evidence: shared, hasParticular: hasParticular}
		if !r.own(&c.Evidence, s, p) {
			continue
		}
		c.Name = s.Excerpt(p.named)
		c.key = c.Name.Text()
		if found := r.names.Within(s.Document, p.named); p.form == name && len(found) == 1 && found[0].Tokens == p.named {
			if r.names.IsAsked(found[0].Concept) {
				continue
			}
			c.key = r.names.Concept(found[0].Concept).Name
			if fuller := fullest[found[0].Concept]; fuller.Len() > p.named.Len() {
				c.Name = s.Excerpt(fuller)
			}
		}
		if c.key = plain.Form(c.key); p.entity == annotate.Person {
			c.surname = c.key[strings.LastIndexByte(c.key, ' ')+1:]
		}
		list = append(list, c)
	}
	for i := range list {
		r.asked.listSigns(&list[i].Evidence, len(list))
	}
	return list
}

// fullestNames returns the longest form of each name in a document.
func (r *reader) fullestNames(d *annotate.Document) map[concept.ID]annotate.Range {
	fullest := map[concept.ID]annotate.Range{}
	for _, o := range r.names.Within(d, annotate.Range{To: len(d.Tokens)}) {
		if o.Tokens.Len() > fullest[o.Concept].Len() {
			fullest[o.Concept] = o.Tokens
		}
	}
	return fullest
}

// joinPlaces makes one phrase of "Lyon, France", unless regions are asked for.
func (r *reader) joinPlaces(s *sentence, phrases []phrase) []phrase {
	if len(r.asked.classes) > 0 {
		return phrases
	}
	var joined []phrase
	for _, p := range phrases {
		if n := len(joined) - 1; n >= 0 && p.entity == annotate.Location && joined[n].entity == annotate.Location && !p.modifier {
			last := &joined[n]
			if s.fold(last.tokens.To) == "," && p.tokens.From == last.tokens.To+1 && r.isAny(r.senses(s, p), r.regions) && r.liesIn(r.senses(s, *last), r.senses(s, p), s.fold(p.tokens.To)) {
				last.tokens.To, last.whole.To, last.named.To = p.tokens.To, p.whole.To, p.tokens.To
				continue
			}
		}
		joined = append(joined, p)
	}
	return joined
}

// liesIn reports whether a place is in a region, given the word after the two. A
// place that the lexicon lacks is, unless a list goes on.
func (r *reader) liesIn(place, region []annotate.SenseID, next string) bool {
	if len(place) == 0 {
		return !conjunctions[next]
	}
	return slices.ContainsFunc(place, func(id annotate.SenseID) bool {
		return slices.ContainsFunc(concept.Reach(r.Lexicon, id, concept.Holonym, 2)[1:], func(whole concept.Relative) bool { return slices.Contains(region, whole.Sense) })
	}) && !r.isAny(place, r.regions) || !r.isAny(place, r.regions) && !conjunctions[next] && next != ","
}
