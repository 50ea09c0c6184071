// Package corpus reads sense-tagged text, and scores a tagger on it.
package corpus

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/wordnet/internal/source"
)

// Keys leads from a sense key such as "car%1:06:00::" to its synset.
type Keys map[string]annotate.SenseID

// ReadKeys reads the keys from a folder of WordNet's database files.
func ReadKeys(folder string) (Keys, error) {
	db, err := source.Read(folder)
	if err != nil {
		return nil, err
	}
	keys := make(Keys, len(db.Senses))
	for _, s := range db.Senses {
		keys[s.Key] = annotate.SenseID(s.Synset)
	}
	return keys, nil
}

// builder puts a document together a token at a time.
type builder struct {
	annotate.Document
	text strings.Builder
}

func (b *builder) token(word, lemma string, pos annotate.POS) {
	// A clitic touches its word, as in running text.
	if b.text.Len() > 0 && word != "'s" && word != "n't" {
		b.text.WriteByte(' ')
	}
	b.Tokens = append(b.Tokens, annotate.Token{Span: annotate.Span{Start: b.text.Len(), End: b.text.Len() + len(word)}})
	b.Tags, b.Lemmas = append(b.Tags, annotate.Tag{Universal: pos}), append(b.Lemmas, lemma)
	b.text.WriteString(word)
}

func (b *builder) endSentence() {
	tokens := annotate.Range{To: len(b.Tokens)}
	if n := len(b.Sentences); n > 0 {
		tokens.From = b.Sentences[n-1].Tokens.To
	}
	if tokens.Len() > 0 {
		b.Sentences = append(b.Sentences, annotate.Sentence{Span: b.SpanOf(tokens), Tokens: tokens})
	}
}

func (b *builder) document(layers annotate.Layer) annotate.Document {
	b.endSentence()
	b.Text, b.Layers = b.text.String(), layers
	return b.Document
}

const tagged = annotate.Tokens | annotate.Tags | annotate.Lemmas
