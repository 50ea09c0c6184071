package concept_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/wordnet"
)

// marked builds a document from tokens written as word/TAG/lemma/head/relation,
// of which all but the word may be left out. A bar ends a sentence, heads count
// from 1 within it, and "[PERSON Ines Okafor ]" is an entity.
func marked(tb testing.TB, markup string) annotate.Document {
	tb.Helper()
	d := annotate.Document{Layers: annotate.Tokens | annotate.Tags | annotate.Lemmas | annotate.Entities | annotate.Trees | annotate.Frames}
	for sentence := range strings.SplitSeq(markup, "|") {
		from := len(d.Tokens)
		for field := range strings.FieldsSeq(sentence) {
			switch {
			case field[0] == '[':
				d.Entities = append(d.Entities, annotate.Entity{Tokens: annotate.Range{From: len(d.Tokens)}, Type: annotate.EntityType(field[1:])})
				continue
			case field == "]":
				d.Entities[len(d.Entities)-1].Tokens.To = len(d.Tokens)
				continue
			}
			parts := append(strings.Split(field, "/"), "", "", "", "")
			d.Tokens = append(d.Tokens, annotate.Token{Span: annotate.Span{Start: len(d.Text), End: len(d.Text) + len(parts[0])}})
			d.Text += parts[0] + " "
			var pos annotate.POS
			_ = pos.Set(parts[1]) // An unknown tag is read as Other.
			arc := annotate.Arc{Head: annotate.Root, Relation: parts[4]}
			if head, _ := strconv.Atoi(parts[3]); head > 0 {
				arc.Head = from + head - 1
			}
			d.Tags, d.Lemmas, d.Arcs = append(d.Tags, annotate.Tag{Universal: pos}), append(d.Lemmas, parts[2]), append(d.Arcs, arc)
		}
		if tokens := (annotate.Range{From: from, To: len(d.Tokens)}); tokens.Len() > 0 {
			d.Sentences = append(d.Sentences, annotate.Sentence{Span: d.SpanOf(tokens), Tokens: tokens})
		}
	}
	require.NoError(tb, d.Validate())
	return d
}

func prepareMarked(tb testing.TB, documents ...annotate.Document) *annotate.Collection {
	tb.Helper()
	c, err := annotate.Preparer{Annotator: wordnet.Tagger{FirstSense: true}, Layers: annotate.Senses}.Prepare(tb.Context(), documents...)
	require.NoError(tb, err)
	return c
}

func markedTopic(tb testing.TB, query string, markups ...string) *annotate.Topic {
	tb.Helper()
	documents := make([]annotate.Document, len(markups))
	for i, markup := range markups {
		documents[i] = marked(tb, markup)
	}
	narrative := marked(tb, query)
	topic, err := annotate.NewTopic(tb.Context(), annotate.Query{Narrative: &narrative}, prepareMarked(tb, documents...), nil, annotate.Senses)
	require.NoError(tb, err)
	return topic
}
