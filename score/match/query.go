package match

import (
	"cmp"
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
)

const maxKeywords = 256

// query is a topic's keywords in the terms of its documents.
type query struct {
	terms    *concept.Terms
	keywords []keyword
	// asked maps each term of the documents to the keyword that it is a form of, or to NoTerm.
	asked []concept.Term
}

type keyword struct {
	part  *annotate.Document
	token int
	// term is below NoTerm, and its own, for a word that the documents lack.
	term concept.Term
}

type queryKey struct{}

func queryOf(ctx context.Context, topic *annotate.Topic) (*query, error) {
	return annotate.Remember(ctx, topic.Memo(), queryKey{}, func() (*query, error) {
		subject, err := question.SubjectOf(ctx, topic)
		if err != nil {
			return nil, err
		}
		terms, err := concept.TermsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		q := &query{terms: terms, asked: make([]concept.Term, terms.Len())}
		for i := range q.asked {
			q.asked[i] = concept.NoTerm
		}
		absent := map[string]concept.Term{}
		for part := range topic.Query.Parts() {
			tokens := question.Keywords(part)
			for _, token := range tokens[:min(len(tokens), maxKeywords-len(q.keywords))] {
				word := part.Tokens[token].Word
				term := terms.Find(word)
				if term != concept.NoTerm {
					q.asked[term] = term
				} else if term = absent[word.Stem]; term == 0 {
					term = concept.NoTerm - 1 - concept.Term(len(absent))
					absent[word.Stem] = term
				}
				q.keywords = append(q.keywords, keyword{part, token, term})
			}
		}
		for variant, term := range subject.Variants {
			if q.asked[variant] == concept.NoTerm && q.asked[term] == term {
				q.asked[variant] = term
			}
		}
		return q, nil
	})
}

// appendContent appends the content words that a passage keeps, with each form of
// a keyword as that keyword, and reports whether there is one among them.
func (q *query) appendContent(words []word, p annotate.Passage) (_ []word, hasKeyword bool) {
	terms := q.terms.Document(p.Document)
	for i := range p.Kept() {
		term := terms[i]
		if term == concept.NoTerm || !q.terms.IsContent(term) {
			continue
		}
		if asked := q.asked[term]; asked != concept.NoTerm {
			term, hasKeyword = asked, true
		}
		words = append(words, word{i, term})
	}
	return words, hasKeyword
}

type word struct {
	token int
	term  concept.Term
}

// expansion says which relatives of a keyword stand for it.
type expansion struct {
	lexicon  concept.Lexicon
	senses   int
	synonyms bool // and the keyword itself
	links    concept.Relation
}

// expand returns, for each term of the documents that stands for a keyword, the
// indexes of those keywords.
func (q *query) expand(ctx context.Context, topic *annotate.Topic, e expansion) (map[concept.Term][]int, error) {
	return annotate.Remember(ctx, topic.Memo(), e, func() (map[concept.Term][]int, error) {
		standsFor := map[concept.Term][]int{}
		for i, k := range q.keywords {
			if e.synonyms {
				standsFor[k.term] = append(standsFor[k.term], i)
			}
			relatives := e.relatives(k)
			if len(relatives) == 0 {
				continue
			}
			stemmed, err := topic.Documents.Analyze(ctx, annotate.Document{Text: strings.Join(relatives, " ")}, annotate.Basic)
			if err != nil {
				return nil, err
			}
			for _, token := range stemmed.Tokens {
				term := q.terms.Find(token.Word)
				if list := standsFor[term]; term != concept.NoTerm && term != k.term && (len(list) == 0 || list[len(list)-1] != i) {
					standsFor[term] = append(list, i)
				}
			}
		}
		return standsFor, nil
	})
}

// relatives returns single words only, since half of a phrase means something else.
func (e expansion) relatives(k keyword) (single []string) {
	if e.lexicon == nil {
		return nil
	}
	senses := concept.TokenSenses(e.lexicon, k.part, k.token)
	senses = senses[:min(len(senses), max(cmp.Or(e.senses, 2), 0))]
	words := concept.RelatedWords(e.lexicon, e.links, senses...)
	if e.synonyms {
		words = append(words, concept.Synonyms(e.lexicon, senses...)...)
	}
	for _, w := range words {
		if !strings.ContainsAny(w, " -'") {
			single = append(single, w)
		}
	}
	return single
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
