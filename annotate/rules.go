package annotate

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/mend"
	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/internal/sentence"
	"github.com/epitome/epitome/internal/token"
)

// Rules finds paragraphs, sentences, tokens and stems with no model. It reads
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
	// The lists above add to the built-in ones, or with these take their place.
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
	// spare is the rest of the latest slab of tokens, and used sizes the next.
	spare []Token
	used  int
}

// batchBytes is how much text is tokenized in one go: little enough for
// cancelling to be prompt, and for a long document to use every core.
const batchBytes = 128 << 10

// Annotate gives the [Tokens] and [Stems] layers, whatever is wanted. Where d
// has tokens already it gives them their Words, spelled as any [Word.Text] says.
func (r *Rules) Annotate(ctx context.Context, d *Document, _ Layer) error {
	r.once.Do(r.configure)
	var err error
	switch {
	case !d.Layers.Has(Tokens):
		err = r.tokenize(ctx, d)
	case !d.Layers.Has(Stems):
		err = r.addWords(ctx, d)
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
	const mostSentences = 4096
	if cap(w.sentences) > mostSentences {
		w.sentences = nil
	}
	w.scanner.Reset("")
	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = append(r.idle, w)
}

func (r *Rules) tokenize(ctx context.Context, d *Document) error {
	text, err := mend.Clean(ctx, d.Text)
	if err != nil {
		return err
	}
	if text.Invalid {
		return fmt.Errorf("%w; decode it first, as package annotate/load does", ErrInvalidUTF8)
	}
	w := r.borrow()
	defer r.release(w)
	if w.sentences, err = r.splitter.Append(ctx, w.sentences[:0], text); err != nil {
		return err
	}
	sentences := make([]Sentence, len(w.sentences))
	var tokens []Token
	if len(text.Clean) <= batchBytes {
		tokens = w.tokenize(text, w.sentences, sentences)
	} else if tokens, err = r.tokenizeBatches(ctx, text, w.sentences, sentences); err != nil {
		return err
	}
	d.Sentences, d.Tokens, d.Mends = sentences, tokens, nil
	if len(text.Edits) > 0 {
		d.Mends = make([]Edit, len(text.Edits))
		for i, e := range text.Edits {
			d.Mends[i] = Edit{Span{e.Start, e.End}, e.Text}
		}
	}
	// U+3000 to U+9FFF, the ideographs and their punctuation, start with these bytes.
	if strings.IndexByte(d.Text, 0xE3) >= 0 || strings.IndexByte(d.Text, 0xE4) >= 0 || strings.IndexByte(d.Text, 0xE5) >= 0 {
		d.unwrapIdeographs()
	}
	return nil
}

// tokenizeBatches is workspace.tokenize on all cores.
func (r *Rules) tokenizeBatches(ctx context.Context, text mend.Text, found []sentence.Sentence, sentences []Sentence) ([]Token, error) {
	var batches []Range
	for from, i := 0, 0; i < len(found); i++ {
		if i == len(found)-1 || found[i].End-found[from].Start >= batchBytes {
			batches, from = append(batches, Range{from, i + 1}), i+1
		}
	}
	parts := make([][]Token, len(batches))
	err := parallel.For(ctx, len(batches), func(i int) error {
		w, b := r.borrow(), batches[i]
		defer r.release(w)
		parts[i] = w.tokenize(text, found[b.From:b.To], sentences[b.From:b.To])
		return nil
	})
	if err != nil {
		return nil, err
	}
	firsts := make([]int, len(parts)+1)
	for i, part := range parts {
		firsts[i+1] = firsts[i] + len(part)
	}
	tokens := make([]Token, firsts[len(parts)])
	return tokens, parallel.For(ctx, len(batches), func(i int) error {
		copy(tokens[firsts[i]:], parts[i])
		for j := batches[i].From; j < batches[i].To; j++ {
			sentences[j].Tokens.From += firsts[i]
			sentences[j].Tokens.To += firsts[i]
		}
		return nil
	})
}

var sentenceKinds = [...]SentenceKind{sentence.Prose: Prose, sentence.Heading: Heading, sentence.ListItem: ListItem}

// tokenize returns the tokens of the sentences found, and fills in sentences.
func (w *workspace) tokenize(text mend.Text, found []sentence.Sentence, sentences []Sentence) []Token {
	if len(found) == 0 {
		return nil
	}
	tokens := w.room(found[len(found)-1].End - found[0].Start)
	cursor, mended := text.Cursor(found[0].Start), len(text.Edits) > 0
	for i, s := range found {
		from := len(tokens)
		w.scanner.Reset(text.Clean[s.Start:s.End])
		for start := s.Start; start < s.End; {
			end := start + s.Marker
			if start > s.Start || s.Marker == 0 {
				end = s.Start + w.scanner.End(start-s.Start)
			}
			span := Span{start, end}
			if mended {
				span.Start = cursor.Start(start)
				end = cursor.Whole(end)
				span.End = cursor.End(end)
			}
			tokens = append(tokens, Token{span, w.words.find(text.Clean, start, end)})
			start = char.SkipSpace(text.Clean, end)
		}
		span := Span{tokens[from].Start, tokens[len(tokens)-1].End}
		sentences[i] = Sentence{span, Range{from, len(tokens)}, s.Paragraph, sentenceKinds[s.Kind]}
	}
	w.spare, w.used = tokens[len(tokens):], min(w.used+len(tokens), batchBytes)
	return slices.Clip(tokens)
}

// room returns an empty slice that is likely to hold the tokens of so many bytes.
// Documents take their tokens from one slab after another, which spares a copy.
func (w *workspace) room(bytes int) []Token {
	const bytesPerToken = 4
	if need := bytes/bytesPerToken + 4; cap(w.spare) < need {
		w.spare = make([]Token, 0, max(need, w.used/4))
	}
	return w.spare
}

// unwrapIdeographs mends away the line ends inside Chinese and Japanese
// sentences, where they stand for no space.
func (d *Document) unwrapIdeographs() {
	isWide := func(r rune) bool { return char.IsIdeographic(r) || r > 0x3000 && unicode.IsPunct(r) }
	var mends []Edit
	rest := d.Mends
	for _, s := range d.Sentences {
		for i := s.Tokens.From + 1; i < s.Tokens.To; i++ {
			before, after := d.Tokens[i-1], d.Tokens[i]
			gap := Span{before.End, after.Start}
			if gap.Len() == 0 || !strings.ContainsAny(d.Text[gap.Start:gap.End], "\n\r") ||
				!isWide(char.Last(before.Text)) || !isWide(char.First(after.Text)) {
				continue
			}
			for ; len(rest) > 0 && rest[0].Start < gap.End; rest = rest[1:] {
				if !gap.Contains(rest[0].Span) {
					mends = append(mends, rest[0])
				}
			}
			mends = append(mends, Edit{Span: gap})
		}
	}
	d.Mends = append(mends, rest...)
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
