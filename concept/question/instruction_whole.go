package question

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// wholeFrames are the ways to ask for a summary of something: the words before
// its name, and those after.
var wholeFrames = [][2]string{
	{"summarize/summarise/condense/recap/outline", ""},
	{"sum up", ""},
	{"summary/overview/synopsis/recap/gist/rundown/tldr/dr/points/ideas/highlights/takeaways of/from/in", ""},
	{"what is/are/'s/was/were", "about"},
	{"what does/do/did", "say"},
}

// asksForTheWhole reports whether a query only asks for a summary of the documents
// under some name, as "Summarize the contract" does. No list could hold every such
// name, so the documents decide. The name is theirs if they call themselves by it or
// hardly use it. If they discuss it, as a meeting does "the budget", it is a subject.
func asksForTheWhole(part *annotate.Document, keywords []int, documents *annotate.Collection, terms *concept.Terms) bool {
	c := clause{d: part}
	for i := range part.Tokens {
		c.tokens = append(c.tokens, i)
	}
	for _, frame := range wholeFrames {
		for i := range c.len() {
			if !c.reads(i, frame[0]) {
				continue
			}
			start := i + phraseLength(frame[0])
			name := nameAt(c, start)
			if name.Len() == 0 || !c.reads(name.To, frame[1]) {
				continue
			}
			isOther := func(k int) bool {
				return !name.Has(k) && !scopeWords[c.fold(k)] && (k < i || k >= name.To+phraseLength(frame[1]))
			}
			if !slices.ContainsFunc(keywords, isOther) && (c.reads(start, "this/these") || namesDocuments(part.TokensOf(name), documents, terms)) {
				return true
			}
		}
	}
	return false
}

// nameAt returns the common nouns of "the whole lease agreement".
func nameAt(c clause, determiner int) annotate.Range {
	if !c.reads(determiner, "the/this/these/that/my/our") {
		return annotate.Range{}
	}
	from := determiner + 1
	for scopeWords[c.fold(from)] || c.reads(from, "attached/following/above") {
		from++
	}
	to := from
	for c.isOpen(to) && !askingWords[c.fold(to)] && (to == from || c.word(to).IsContent()) {
		to++
	}
	return annotate.Range{From: from, To: to}
}

func namesDocuments(name []annotate.Token, documents *annotate.Collection, terms *concept.Terms) bool {
	// In a longer text, one mention is more likely to be the part that is wanted.
	const shortText = 12 // sentences
	head := name[len(name)-1]
	for _, word := range name[:len(name)-1] {
		// "The budget meeting" may be one of several, and "the dam failure" may not be there at all.
		if terms.Find(word.Word) == concept.NoTerm || documents.Len() > 1 {
			return false
		}
	}
	term := terms.Find(head.Word)
	if term == concept.NoTerm {
		return len(name) == 1 && !head.Capitalized
	}
	if len(name) == 1 && !head.Capitalized && terms.SentenceFrequency(term) == 1 && terms.Sentences() <= shortText {
		return true
	}
	for d := range documents.All() {
		if !callsItself(d, terms.Document(d), term) {
			return false
		}
	}
	return true
}

// callsItself reports whether a document has a term in its opening heading, or
// after "this", as in "this agreement".
func callsItself(d *annotate.Document, tokens []concept.Term, name concept.Term) bool {
	for i, term := range tokens {
		if term != name {
			continue
		}
		if first := d.Sentences[0]; first.Kind == annotate.Heading && first.Tokens.Has(i) {
			return true
		}
		// A speaker's "this" points at what is being discussed.
		if i > 0 && d.Tokens[i-1].Fold == "this" && d.Enclosing(d.Tokens[i].Start, annotate.TurnBlock) == nil {
			return true
		}
	}
	return false
}
