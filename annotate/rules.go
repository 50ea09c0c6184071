package annotate

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/mend"
	"github.com/epitome/epitome/internal/sentence"
	"github.com/epitome/epitome/internal/token"
)

// Rules finds blocks, sentences, tokens and stems with no model. It reads
// any script; its abbreviations, stop words and stems are English unless the
// fields say otherwise. It also records the [Document.Mends] that make a text
// read the same however it was saved.
//
// The zero value is ready to use. A Rules is safe for concurrent use, and must
// not be copied or changed after its first use.
type Rules struct {
	// Abbreviations keep their period, which then ends a sentence only before a
	// word such as "The". They match in any case: "Mktg." or "mktg".
	Abbreviations []string
	// StopWords match in any case.
	StopWords []string
	// The two lists above are normally added to the built-in ones. If one of these is
	// true, its list replaces the built-in one.
	ReplaceAbbreviations, ReplaceStopWords bool
	// Stemmer returns the [Word.Stem] for the [Word.Fold] of a token made of
	// [Letters]. Nil means [EnglishStem]. It is called from several goroutines.
	Stemmer func(fold string) string

	once      sync.Once
	splitter  sentence.Splitter
	stopWords anycase.Set

	mu   sync.Mutex
	idle []*workspace
}

// workspace is what one goroutine needs, kept from one document to the next.
type workspace struct {
	words     wordTable
	scanner   token.Scanner
	sentences []sentence.Sentence
	// spare is the rest of the latest slab of tokens, and what was read sizes the next.
	spare                 []Token
	tokensRead, bytesRead int64
}

// Annotate computes the [Tokens], [Stems] and [Blocks] layers, whichever layers are
// asked for. If d already has tokens, it keeps them and their sentences, and fills
// in the [Word] of each. A token's existing Word.Text is used as its spelling.
func (r *Rules) Annotate(ctx context.Context, d *Document, _ Layer) error {
	r.once.Do(r.configure)
	var err error
	ownSentences := !d.Layers.Has(Tokens)
	switch {
	case ownSentences:
		if err = d.Validate(); err == nil {
			err = r.tokenize(ctx, d)
		}
	case !d.Layers.Has(Stems):
		err = r.addWords(ctx, d)
	}
	if err == nil {
		err = d.findBlocks(ctx, ownSentences)
	}
	if err == nil {
		d.Layers |= Basic
	}
	return err
}

func (r *Rules) configure() {
	r.splitter = sentence.NewSplitter(r.Abbreviations, r.ReplaceAbbreviations)
	r.stopWords = anycase.Of(fold(strings.Join(r.StopWords, " ")))
}

func (r *Rules) borrow() *workspace {
	r.mu.Lock()
	defer r.mu.Unlock()
	if n := len(r.idle) - 1; n >= 0 {
		w := r.idle[n]
		r.idle = r.idle[:n]
		return w
	}
	return &workspace{words: wordTable{rules: r}, scanner: token.Scanner{Splitter: r.splitter}}
}

func (r *Rules) release(w *workspace) {
	// What a Rules keeps between documents is bounded.
	const mostSentences, mostIdle = 4096, 64
	if cap(w.sentences) > mostSentences {
		w.sentences = nil
	}
	w.scanner.Reset("")
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.idle) < mostIdle {
		r.idle = append(r.idle, w)
	}
}

// addWords gives Words to a caller's own tokens.
func (r *Rules) addWords(ctx context.Context, d *Document) error {
	if err := d.Validate(); err != nil {
		return err
	}
	w := r.borrow()
	defer r.release(w)
	tokens := slices.Clone(d.Tokens)
	for i, t := range tokens {
		var spelling string
		if t.Word != nil && t.Text != "" {
			spelling = t.Text
		} else {
			spelling = d.TextOf(Range{i, i + 1})
		}
		text, err := mend.Clean(ctx, spelling)
		if err != nil {
			return err
		}
		tokens[i].Word = w.words.find(text.Clean, 0, len(text.Clean))
	}
	d.Tokens = tokens
	return nil
}
