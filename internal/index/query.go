package index

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/spelling"
)

// mostForgiven bounds the keywords that get inexact forms, and so the cost of a
// very long query.
const mostForgiven = 32

// sought is a word to look for, with its share of a keyword's full worth.
type sought struct {
	stem  string
	forms []form
	share float32
}

// wants gathers the words to look for, each once.
type wants struct {
	*searcher
	list []sought
	seen map[string]bool
	// defining names the documents that define an acronym of the query.
	defining []string
}

func (w *wants) add(stem string, forms []form, share float32) {
	if !w.seen[stem] && len(forms) > 0 {
		w.seen[stem], w.list = true, append(w.list, sought{stem, forms, share})
	}
}

// addPhrase adds words that together stand for a keyword.
func (w *wants) addPhrase(words []*annotate.Word) {
	for _, word := range words {
		if !word.Stop {
			w.add(word.Stem, w.withKey(keyOf(word)), max(0.9/float32(len(words)), 0.5))
		}
	}
}

// read gathers the words of the documents that package keyword would match to a query.
func (w *wants) read(ctx context.Context, topic *annotate.Topic) error {
	var keywords []*annotate.Word
	for part := range topic.Query.Parts() {
		for _, i := range question.Keywords(part) {
			switch asked := part.Tokens[i].Word; {
			case ctx.Err() != nil:
				return ctx.Err()
			case w.seen[asked.Stem]:
			case len(keywords) < mostForgiven:
				keywords = append(keywords, asked)
				w.add(asked.Stem, w.formsOf(asked), 1)
			default:
				w.add(asked.Stem, w.withKey(keyOf(asked)), 1)
			}
		}
	}
	for _, asked := range keywords {
		w.addPieces(asked)
	}
	for part := range topic.Query.Parts() {
		words := slices.DeleteFunc(slices.Clone(part.Tokens), func(t annotate.Token) bool { return !t.IsWord() })
		for words = words[:min(len(words), 4*mostForgiven)]; len(words) > 0; words = words[1:] {
			if len(words) > 1 && !words[0].Stop {
				joined := annotate.EnglishStem(words[0].Fold + words[1].Fold)
				w.add(joined, w.withKey(joined), 0.9)
			}
			w.addAcronyms(words)
		}
	}
	return nil
}

// addPieces adds the parts of an identifier, and the halves of a word such as
// "login" if the documents lack the whole.
func (w *wants) addPieces(asked *annotate.Word) {
	const shortestFirst, shortestSecond, longestStopWord, longest = 3, 2, 4, 40
	for _, part := range spelling.Parts(asked) {
		w.add(part, w.withKey(part), 0.5)
	}
	for i := shortestFirst; i <= len(asked.Fold)-shortestSecond && len(asked.Fold) <= longest && !w.seen[asked.Stem]; i++ {
		first, second := annotate.EnglishStem(asked.Fold[:i]), annotate.EnglishStem(asked.Fold[i:])
		if forms, more := w.withKey(first), w.withKey(second); len(forms) > 0 && (len(more) > 0 || len(second) <= longestStopWord) {
			w.add(first, forms, 0.5)
			w.add(second, more, 0.5)
		}
	}
}

// addAcronyms adds the phrase for an acronym that some words of the query start
// with, and the acronym for a phrase that they start with.
func (w *wants) addAcronyms(words []annotate.Token) {
	const longestAcronym = 7
	if words[0].Stop {
		return
	}
	if d, source := w.definitionOf(words[0].Stem); source != nil {
		w.addPhrase(d.words)
		w.defining = append(w.defining, source.ID)
	}
	// An acronym may or may not have a letter for each "of" and "and".
	var all, content string
	for n, t := range words[:min(len(words), longestAcronym)] {
		initial := t.Fold[:min(len(t.Fold), 1)]
		if all += initial; t.Stop {
			continue
		}
		content += initial
		for _, initials := range slices.Compact([]string{content, all}) {
			d, source := w.definitionOf(annotate.EnglishStem(initials))
			if source != nil && slices.EqualFunc(d.words, words[:n+1], func(a *annotate.Word, b annotate.Token) bool { return a.Stem == b.Stem }) {
				w.addPhrase([]*annotate.Word{d.acronym})
				w.defining = append(w.defining, source.ID)
			}
		}
	}
}

// definitionOf returns the collection's first definition of an acronym, and the
// document that has it, which is nil if there is none.
func (x *searcher) definitionOf(stem string) (first definition, source *annotate.Document) {
	order := 0
	for n, s := range x.segments {
		for _, d := range x.postings[n].definitions[stem] {
			if i := int(d.document); s.Shows(i) && (source == nil || s.Order(i) < order) {
				first, source, order = d, s.Document(i), s.Order(i)
			}
		}
	}
	return first, source
}
