package conllu

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
)

// ErrVersion means that a document was stored in a version of the format that this
// library cannot read. Match it with [errors.Is].
var ErrVersion = errors.New("stored in another version of the format")

const (
	version      = "2"
	storedLayers = annotate.Blocks<<1 - 1
	midnight     = "T00:00:00Z"

	// The comments of a document.
	versionKey  = "epitome.version"
	documentKey = "epitome.document"
	metadataKey = "epitome.metadata"
	pagesKey    = "epitome.pages"
	blockKey    = "epitome.block"
	layersKey   = "epitome.layers"
	titleKey    = "epitome.title"
	urlKey      = "epitome.url"
	dateKey     = "epitome.date"
	weightKey   = "epitome.weight"
	tokensKey   = "epitome.tokens"
	mendKey     = "epitome.mend"
	textKey     = "epitome.text"
	// The comments of a sentence.
	paragraphKey = "epitome.paragraph"
	kindKey      = "epitome.kind"
	// These attributes mark a document's last word, and the word that stands in
	// for a document with no tokens.
	endName         = "End"
	placeholderName = "Placeholder"
)

// The names of small numbers. A number with no name is written in digits.
var (
	sentenceKinds = []string{annotate.Prose: "Prose", annotate.Heading: "Heading", annotate.ListItem: "ListItem", annotate.TableRow: "TableRow", annotate.Verbatim: "Verbatim"}
	wordKinds     = []string{annotate.Letters: "Letters", annotate.Number: "Number", annotate.Punctuation: "Punctuation", annotate.Symbol: "Symbol", annotate.Address: "Address"}
	dateUnits     = []string{annotate.Day: "Day", annotate.Week: "Week", annotate.Month: "Month", annotate.Year: "Year"}
)

func formatName[N ~uint8](names []string, n N) string {
	if int(n) < len(names) {
		return names[n]
	}
	return strconv.Itoa(int(n))
}

// values parses the values of one line after another, and keeps the first fault.
type values struct {
	line  int
	fault error
}

func (v *values) check(ok bool, text, want string) {
	if !ok && v.fault == nil {
		v.fault = errorAt(v.line, "%q is not %s", text, want)
	}
}

func (v *values) number(text string) int {
	n, err := strconv.Atoi(text)
	v.check(err == nil, text, "a whole number")
	return n
}

func (v *values) float(text string) float64 {
	f, err := strconv.ParseFloat(text, 64)
	v.check(err == nil, text, "a number")
	return f
}

func (v *values) name(names []string, text string) uint8 {
	if i := slices.Index(names, text); i >= 0 {
		return uint8(i)
	}
	n, err := strconv.ParseUint(text, 10, 8)
	v.check(err == nil, text, "one of "+strings.Join(names, ", "))
	return uint8(n)
}

func (v *values) time(text string) time.Time {
	if text == "" {
		return time.Time{}
	}
	full := text
	if !strings.Contains(text, "T") {
		full += midnight
	}
	// In UTC, so that the result does not depend on the machine's own zone.
	t, err := time.ParseInLocation(time.RFC3339Nano, full, time.UTC)
	v.check(err == nil, text, "a date such as 2024-02-29 or 2024-02-29T09:30:00+01:00")
	return t
}

func (v *values) layers(text string) (layers annotate.Layer) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '|' }) {
		layer := annotate.Layer(1)
		for layer < storedLayers && layer.String() != name {
			layer <<= 1
		}
		v.check(layer < storedLayers, name, "a layer")
		layers |= layer
	}
	return layers
}

func (v *values) block(text string) annotate.Block {
	name, rest, _ := strings.Cut(text, " ")
	var b annotate.Block
	for b.Kind < math.MaxUint8 && b.Kind.String() != name {
		b.Kind++
	}
	v.check(b.Kind.String() == name, name, "a kind of block")
	for _, offset := range []*int{&b.Start, &b.End, &b.Head.Start, &b.Head.End} {
		var digits string
		digits, rest, _ = strings.Cut(rest, " ")
		*offset = v.number(digits)
	}
	b.Time = unescape(rest)
	return b
}

// place says which of the documents of one call to [Write] a document was,
// counting from 1. It is zero where the file does not say.
type place struct{ number, of int }

// storedReader reads a document that [Write] wrote.
type storedReader struct {
	Record
	values
	text  strings.Builder
	words map[annotate.Word]*annotate.Word

	columns bool
	// tokens is how many the header promises.
	tokens, paragraph int
	place             place
	// unfinished is set until the mark on the last word is read. Version 1 has no such mark.
	unfinished bool
	// counted is set once the header has given the number of tokens.
	counted bool
}

func newStoredReader(first *block, columns bool) *storedReader {
	r := &storedReader{words: map[annotate.Word]*annotate.Word{}, columns: columns, paragraph: -1}
	r.tokens = r.header(first)
	return r
}

func (r *storedReader) add(b *block) error {
	if r.fault != nil || len(b.words) == 0 {
		return r.fault
	}
	last := b.words[len(b.words)-1].misc
	if exact(last, endName, "") == "Yes" {
		r.unfinished = false
	}
	if _, ok := last.Get(placeholderName); ok {
		return nil
	}
	var kind annotate.SentenceKind
	if _, opens := b.opens("newpar"); opens {
		r.paragraph++
	}
	for _, c := range b.comments {
		switch r.line = c.line; c.key {
		case paragraphKey:
			r.paragraph = r.number(c.value)
		case kindKey:
			kind = annotate.SentenceKind(r.name(sentenceKinds, c.value))
		}
	}
	if err := r.sentence(b.words); err != nil {
		return err
	}
	r.addSentence(b, r.paragraph, kind, r.columns)
	return r.fault
}

// end returns the document, which started at the given line.
func (r *storedReader) end(line int) (Record, error) {
	if len(r.Tokens) != r.tokens {
		return Record{}, errorAt(line, "the document that starts here has %d tokens where %s says %d; the file was cut short or edited", len(r.Tokens), tokensKey, r.tokens)
	}
	if r.unfinished || r.Layers.Has(annotate.Tokens) && !r.counted {
		return Record{}, errorAt(line, "the document that starts here has no end; the file was cut short or edited")
	}
	r.Text = r.text.String()
	return r.Record, nil
}

// header reads the document's comments, and returns how many tokens it should have.
func (r *storedReader) header(b *block) (tokens int) {
	id, _ := b.opens("newdoc")
	r.ID = unescape(id)
	for _, c := range b.comments {
		switch r.line = c.line; c.key {
		case versionKey:
			if r.unfinished = c.value == version; c.value != version && c.value != "1" {
				r.fault = &SyntaxError{c.line, fmt.Errorf("%w: %q, where this library reads 1 and %s; update the library or annotate the text again", ErrVersion, c.value, version)}
				return 0
			}
		case documentKey:
			number, of, _ := strings.Cut(c.value, "/")
			r.place = place{r.number(number), r.number(of)}
		case metadataKey:
			if r.Metadata == nil {
				r.Metadata = map[string]string{}
			}
			key, value, _ := strings.Cut(c.value, "|")
			r.Metadata[unescape(key)] = unescape(value)
		case pagesKey:
			for offset := range strings.FieldsSeq(c.value) {
				r.Pages = append(r.Pages, r.number(offset))
			}
		case blockKey:
			r.Blocks = append(r.Blocks, r.block(c.value))
		case layersKey:
			r.Layers = r.layers(c.value)
		case titleKey:
			r.Title = unescape(c.value)
		case urlKey:
			r.URL = unescape(c.value)
		case dateKey:
			r.Date = r.time(c.value)
		case weightKey:
			r.Weight = r.float(c.value)
		case tokensKey:
			tokens, r.counted = r.number(c.value), true
		case textKey:
			r.text.WriteString(unescape(c.value))
		case mendKey:
			f := fields(c.value, " ")
			r.Mends = append(r.Mends, annotate.Edit{Span: annotate.Span{Start: r.number(f[0]), End: r.number(f[1])}, Text: unescape(f[2])})
		}
	}
	return tokens
}

// fields splits a value in four, with "" for those that it lacks.
func fields(value, separator string) (f [4]string) {
	for i := range len(f) - 1 {
		f[i], value, _ = strings.Cut(value, separator)
	}
	f[len(f)-1] = value
	return f
}

// exact returns the value of an attribute, or else what a column shows.
func exact(misc Attributes, name, shown string) string {
	if value, ok := misc.Get(name); ok {
		return unescape(value)
	}
	return shown
}

func (r *storedReader) sentence(words []row) error {
	sentence := annotate.Range{From: len(r.Tokens), To: len(r.Tokens) + len(words)}
	for i, w := range words {
		r.line = w.line
		r.text.WriteString(exact(w.misc, "SpacesBefore", ""))
		r.addToken(&r.text, exact(w.misc, "Source", w.form))
		r.text.WriteString(spacingAfter(w.misc).text)
		if r.Layers.Has(annotate.Stems) {
			r.Tokens[sentence.From+i].Word = r.word(w)
		}
		if r.Layers.Has(annotate.Lemmas) {
			r.Lemmas = append(r.Lemmas, exact(w.misc, "Lemma", orEmpty(w.lemma)))
		}
		if r.Layers.Has(annotate.Tags) {
			pos, err := readPOS(w)
			if err != nil {
				return err
			}
			r.Tags = append(r.Tags, annotate.Tag{Universal: pos, Penn: exact(w.misc, "Penn", orEmpty(w.xpos))})
		}
		r.spans(w.misc, sentence, sentence.From+i)
	}
	r.addEntities(&block{words: words}, storedEntity)
	if !r.Layers.Has(annotate.Trees) {
		return nil
	}
	arcs, err := readArcs(words)
	for i := range arcs {
		arcs[i].Relation = exact(words[i].misc, "Relation", arcs[i].Relation)
	}
	r.addArcs(arcs)
	return err
}

func storedEntity(misc Attributes) (entityMark, bool) {
	label, _ := misc.Get("NE")
	place, kind, ok := strings.Cut(label, "-")
	if !ok {
		return entityMark{}, false
	}
	return entityMark{annotate.EntityType(unescape(kind)), "-" + kind, place == "I"}, true
}
