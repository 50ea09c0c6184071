package lexical

import (
	"context"
	"iter"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
)

// Each calls work with the tokens of every sentence, on all cores. The calls on
// one goroutine share a Room, to save allocating.
func Each[Room any](ctx context.Context, d *annotate.Document, work func(room *Room, tokens annotate.Range)) error {
	_, err := Batches(ctx, d, func(sentences []annotate.Sentence) []struct{} {
		room := new(Room)
		for _, s := range sentences {
			work(room, s.Tokens)
		}
		return nil
	})
	return err
}

// Cancelled is for a loop over the tokens of a sentence, which may be a whole
// document long. It looks at the context only now and then.
func Cancelled(ctx context.Context, token int) bool {
	return token%batchTokens == 0 && ctx.Err() != nil
}

// Sentence is one sentence of a text.
type Sentence struct {
	Text
	annotate.Range
}

// Sentences lists those of all the texts.
func Sentences(texts []Text) []Sentence {
	var sentences []Sentence
	for _, t := range texts {
		for _, s := range t.Sentences {
			sentences = append(sentences, Sentence{t, s.Tokens})
		}
	}
	return sentences
}

// Recased returns a sentence with the same tags whose words are changed, as by
// [strings.ToUpper]. It has forms and tags only.
func (s Sentence) Recased(change func(string) string) Sentence {
	text := Text{Document: &annotate.Document{Tags: s.Tags[s.From:s.To]}, Forms: make([]*Form, s.Len())}
	var tokens []annotate.Token
	for _, token := range s.TokensOf(s.Range) {
		w := *token.Word
		w.Text = change(w.Text)
		first, _ := utf8.DecodeRuneInString(w.Text)
		w.Capitalized = unicode.IsUpper(first)
		tokens = append(tokens, annotate.Token{Word: &w})
	}
	findForms(tokens, text.Forms)
	return Sentence{text, annotate.Range{To: s.Len()}}
}

// Copy returns texts whose layers can be replaced without changing the originals.
func Copy(texts []Text) []Text {
	copies := slices.Clone(texts)
	for i := range copies {
		d := *copies[i].Document
		copies[i].Document = &d
	}
	return copies
}

// Folds deals the sentences into n folds, and yields for each the sentences
// outside it and the indexes of those in it. They are dealt in runs, so that a
// fold has topics and names of its own. With too few for that it yields nothing.
func Folds(sentences []Sentence, n int) iter.Seq2[[]Sentence, []int] {
	const run = 100
	return func(yield func([]Sentence, []int) bool) {
		if len(sentences) < n*run {
			return
		}
		for fold := range n {
			var rest []Sentence
			var heldOut []int
			for i, s := range sentences {
				if i/run%n == fold {
					heldOut = append(heldOut, i)
				} else {
					rest = append(rest, s)
				}
			}
			if !yield(rest, heldOut) {
				return
			}
		}
	}
}
