package ranker

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/style"
)

// IsShortField reports whether a passage is a line such as "Rating: 5".
func IsShortField(p annotate.Passage) bool {
	const mostTokens = 7
	s := &p.Document.Sentences[p.Sentences.From]
	if s.Tokens.Len() > mostTokens {
		return false
	}
	field := p.Document.Enclosing(s.Start, annotate.FieldBlock)
	return field != nil && field.Start == s.Start && field.End <= s.End
}

// Matches reports whether a passage bears on the query itself: by a keyword, by a
// caller's embedding, or as part of a document on the topic that is described.
func (r *Ranking) Matches(p annotate.Passage) bool {
	return r.Query.Generic() || r.Query.Holds(p) || r.Near && r.Chance(p) > 0 || r.described && r.inMatchingDocument(p)
}

// OnSubject reports whether a passage bears on the query, or continues a sentence
// that does. For a generic query, every passage does but a short field.
func (r *Ranking) OnSubject(p annotate.Passage) bool {
	// A chain of sentences that each refer to the one before is followed this far.
	const longestChain = 4
	if IsShortField(p) {
		return r.hasKeyword(p.Position())
	}
	if r.Matches(p) {
		return true
	}
	first, section := p.Position(), r.Query.Outline.Section
	for position := first; position > max(first-longestChain, 0) && section[position-1] == section[position]; position-- {
		s := &r.styles[position]
		if !s.Has(style.Dependent|style.Continuation) && s.Claim == s.Body && !r.styles[position-1].Has(style.Question|style.Interrupted) {
			break
		}
		if r.hasKeyword(position - 1) {
			return true
		}
	}
	return r.sharesWordsWithMatch(first + p.Sentences.Len() - 1)
}

func (r *Ranking) inMatchingDocument(p annotate.Passage) bool {
	first := p.Position() - p.Sentences.From
	return slices.ContainsFunc(r.Query.Hits(first, first+len(p.Document.Sentences)), keyword.Hit.Counts)
}

func (r *Ranking) hasKeyword(position int) bool {
	return slices.ContainsFunc(r.Query.Hits(position, position+1), keyword.Hit.Counts)
}

// sharesWordsWithMatch reports whether a sentence has a content word of a nearby
// sentence of its section that holds a keyword.
func (r *Ranking) sharesWordsWithMatch(position int) bool {
	const reach = 12 // sentences on each side
	terms, section := r.Query.Terms, r.Query.Outline.Section
	opening := func(position int) []concept.Term {
		sentence := terms.Sentence(position)
		return sentence[:min(len(sentence), longestRead)]
	}
	own := opening(position)
	shared := func(term concept.Term) bool { return terms.IsContent(term) && slices.Contains(own, term) }
	for other := max(position-reach, 0); other < min(position+reach+1, len(section)); other++ {
		if section[other] == section[position] && r.hasKeyword(other) && slices.ContainsFunc(opening(other), shared) {
			return true
		}
	}
	return false
}
