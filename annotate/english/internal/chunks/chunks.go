// Package chunks finds noun chunks from words and tags. It needs no parse, and
// so costs a small part of what one does.
package chunks

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/tagger"
	"github.com/epitome/epitome/internal/model"
)

// Section names the chunker's classifier in a model file.
const Section = "chunks"

const revision = lexical.Revision + 1

// The classes of a word.
const (
	outside = iota
	begins
	continues
)

// Chunker is a trained chunker.
type Chunker struct{ scorer model.Scorer }

// Open reads a chunker in place.
func Open(f model.File) (*Chunker, error) {
	c, err := f.Classifier(Section, revision)
	if err != nil {
		return nil, err
	}
	return &Chunker{c}, nil
}

// Label sets the text's Chunks, from its Tags.
func (c *Chunker) Label(ctx context.Context, text lexical.Text) error {
	chunks, err := lexical.Batches(ctx, text.Document, func(sentences []annotate.Sentence) []annotate.Range {
		var s sentence
		var chunks []annotate.Range
		for _, each := range sentences {
			s.read(text, each.Tokens)
			for i := 0; i < each.Tokens.Len() && !lexical.Cancelled(ctx, i); i++ {
				token := each.Tokens.From + i
				switch s.assign(i, model.Best(c.scorer.Score(s.describe(i), &s.room))) {
				case begins:
					chunks = append(chunks, annotate.Range{From: token, To: token + 1})
				case continues:
					chunks[len(chunks)-1].To++
				}
			}
		}
		return chunks
	})
	if err == nil {
		text.Chunks = chunks
	}
	return err
}

// Train learns from the texts' Chunks and Tags.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	const runs, epochs = 3, 4
	texts, err := tagger.Jackknife(ctx, texts, seed)
	if err != nil {
		return nil, err
	}
	trainer, err := model.NewTrainer([]string{outside: "O", begins: "B", continues: "I"})
	if err != nil {
		return nil, err
	}
	trainer.Margin = 40
	sentences, dropout := lexical.Sentences(texts), model.Dropout{Percent: 10}
	var s sentence
	err = trainer.Runs(ctx, runs, epochs, len(sentences), seed, func(n int) {
		text, tokens := sentences[n].Text, sentences[n].Range
		right := make([]int, tokens.Len())
		for _, chunk := range text.ChunksIn(tokens) {
			for i := chunk.From; i < chunk.To; i++ {
				right[i-tokens.From] = continues
			}
			right[chunk.From-tokens.From] = begins
		}
		dropout.Draw()
		s.read(text, tokens)
		for i, class := range right {
			s.assign(i, trainer.Learn(dropout.Thin(s.describe(i)), class))
		}
	})
	if err != nil {
		return nil, err
	}
	return model.File{Section: {Revision: revision, Data: trainer.Encode(model.Pruning{Row: 1.5})}}, nil
}

// margin is the number of blank words at each end of a sentence.
const margin = 3

// sentence is the room in which one goroutine works.
type sentence struct {
	words    []word
	features []model.Feature
	room     model.Scores
}

type word struct {
	*lexical.Form
	tag, class model.Feature
}

func (s *sentence) read(text lexical.Text, tokens annotate.Range) {
	edge := word{Form: lexical.Edge}
	s.words = append(s.words[:0], edge, edge, edge)
	for i := tokens.From; i < tokens.To; i++ {
		s.words = append(s.words, word{Form: text.Forms[i], tag: lexical.Tag(text.Tags[i])})
	}
	s.words = append(s.words, edge, edge, edge)
}

// assign returns the class, corrected if it continues nothing.
func (s *sentence) assign(i, class int) int {
	if class == continues && s.words[margin+i-1].class == outside {
		class = begins
	}
	s.words[margin+i].class = model.Feature(class)
	return class
}

func (s *sentence) describe(i int) []model.Feature {
	type f = model.Feature
	window := s.words[i+1 : i+2*margin+1]
	p2, p1, w, n1, n2, n3 := &window[0], &window[1], &window[2], &window[3], &window[4], &window[5]
	here := p1.class.With(w.tag)
	s.features = append(s.features[:0],
		f(1).With(here),
		f(2).With(here).With(p1.tag),
		f(3).With(here).With(n1.tag),
		f(4).With(here).With(p1.tag).With(p2.tag).With(p2.class),
		f(5).With(here).With(p1.tag).With(n1.tag),
		f(6).With(here).With(n1.tag).With(n2.tag),
		f(7).With(here).With(n1.tag).With(n2.tag).With(n3.tag),
		f(8).With(here).With(p1.Fold),
		f(9).With(here).With(n1.Fold),
		f(10).With(p1.class).With(w.Fold),
		f(11).With(p1.class).With(w.Fold).With(n1.tag),
		f(12).With(p1.class).With(w.Fold).With(p1.tag),
		f(13).With(p1.class).With(p1.Shape).With(w.Shape).With(n1.Shape),
		f(14).With(here).With(n2.Fold),
		f(15).With(here).With(n1.Parts),
		f(16).With(here).With(w.Parts),
		f(17).With(here).With(p1.Parts),
		f(18).With(here).With(w.Meaning).With(p1.Meaning),
	)
	return s.features
}
