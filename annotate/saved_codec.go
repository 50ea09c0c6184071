package annotate

import (
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
	"time"
)

// codec turns documents into bytes or bytes into documents. Each method takes a
// pointer, which it reads from when writing and stores into when reading, so the
// format is stated once for both directions. It is written out because gob is
// several times too slow for annotation, and cannot share words between tokens.
type codec struct {
	reading bool
	// data is what has been written, or what is left to read.
	data []byte
	err  error

	labels table[string]
	words  table[Word]
	// usual describes a spelling as the zero Rules does.
	usual wordTable
	// unusual are the first few words that the zero Rules describes otherwise.
	unusual []*Word
}

func newCodec(reading bool) *codec {
	return &codec{reading: reading, usual: wordTable{rules: &Rules{}}}
}

var errMalformed = errors.New("a record does not hold what it should")

func (c *codec) fail() { c.data, c.err = nil, errMalformed }

// offset codes a number as its difference from a base, which keeps it short.
func (c *codec) offset(v *int, base int) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*v-base))
		return
	}
	// Nearly every number takes one byte.
	if len(c.data) > 0 && c.data[0] < 0x80 {
		*v, c.data = base+(int(c.data[0]>>1)^-int(c.data[0]&1)), c.data[1:]
		return
	}
	difference, n := binary.Varint(c.data)
	if n <= 0 {
		c.fail()
		return
	}
	*v, c.data = base+int(difference), c.data[n:]
}

func number[N ~int | ~uint8 | ~uint32](c *codec, v *N) {
	n := int(*v)
	if c.offset(&n, 0); c.reading {
		*v = N(n)
	}
}

// count codes the number of things that follow, each of which takes a byte or more.
func (c *codec) count(n int) int {
	if c.offset(&n, 0); c.reading && (n < 0 || n > len(c.data)) {
		c.fail()
		return 0
	}
	return n
}

func (c *codec) flag(v *bool) {
	n := 0
	if *v {
		n = 1
	}
	if c.offset(&n, 0); c.reading {
		*v = n != 0
	}
}

func (c *codec) bytes(b []byte) []byte {
	n := c.count(len(b))
	if c.reading {
		b, c.data = c.data[:n], c.data[n:]
	} else {
		c.data = append(c.data, b...)
	}
	return b
}

func (c *codec) text(s *string) {
	if b := c.bytes([]byte(*s)); c.reading {
		*s = string(b)
	}
}

func (c *codec) float(v *float64) {
	var buffer [8]byte
	b := c.bytes(binary.LittleEndian.AppendUint64(buffer[:0], math.Float64bits(*v)))
	if len(b) != len(buffer) {
		c.fail()
	} else if c.reading {
		*v = math.Float64frombits(binary.LittleEndian.Uint64(b))
	}
}

func (c *codec) floats(v *[]float32) {
	n := c.count(len(*v))
	switch {
	case !c.reading:
		for _, value := range *v {
			c.data = binary.LittleEndian.AppendUint32(c.data, math.Float32bits(value))
		}
	case n > len(c.data)/4:
		c.fail()
	default:
		*v = make([]float32, n)
		for i := range *v {
			(*v)[i] = math.Float32frombits(binary.LittleEndian.Uint32(c.data[4*i:]))
		}
		c.data = c.data[4*n:]
	}
}

func (c *codec) time(t *time.Time) {
	b, err := t.MarshalBinary()
	if b = c.bytes(b); c.reading {
		err = t.UnmarshalBinary(b)
	}
	if err != nil {
		c.err = err
	}
}

func list[T any](c *codec, s *[]T, each func(i int, v *T)) {
	if n := c.count(len(*s)); c.reading && n > 0 {
		*s = make([]T, n)
	}
	for i := range *s {
		each(i, &(*s)[i])
	}
}

// table numbers values that repeat. The first use of one is a 0 and the value,
// and each later use is its number.
type table[T comparable] struct {
	numbers map[T]int
	values  []*T
}

// code writes v, or reads a value and returns the one copy of it.
func (t *table[T]) code(c *codec, v *T, whole func(*codec, *T)) *T {
	n := 0
	if !c.reading {
		n = t.numbers[*v]
	}
	switch c.offset(&n, 0); {
	case !c.reading && n == 0:
		if t.numbers == nil {
			t.numbers = map[T]int{}
		}
		t.numbers[*v] = len(t.numbers) + 1
		whole(c, v)
	case !c.reading:
	case n > 0 && n <= len(t.values):
		return t.values[n-1]
	case n == 0 && c.err == nil:
		v = new(T)
		t.values = append(t.values, v)
		whole(c, v)
	default:
		c.fail()
		return new(T)
	}
	return v
}

func (c *codec) label(s *string) {
	if shared := c.labels.code(c, s, (*codec).text); c.reading {
		*s = *shared
	}
}

// word stores only the spelling of a word that is as the zero Rules describes it.
// Should a later release stem it otherwise, it then still matches queries.
func (c *codec) word(w *Word) {
	const mostUnusual = 8
	c.text(&w.Text)
	var usual Word
	if w.Text != "" {
		c.usual.describe(&usual, w.Text)
	}
	isUsual := *w == usual
	if c.flag(&isUsual); isUsual {
		if c.reading {
			*w = usual
		}
		return
	}
	c.text(&w.Fold)
	c.text(&w.Stem)
	number(c, &w.Kind)
	c.flag(&w.Stop)
	c.flag(&w.Capitalized)
	if len(c.unusual) < mostUnusual {
		c.unusual = append(c.unusual, w)
	}
}

func (c *codec) span(s *Span, base int) {
	c.offset(&s.Start, base)
	c.offset(&s.End, s.Start)
}

func (c *codec) tokens(r *Range) {
	c.offset(&r.From, 0)
	c.offset(&r.To, r.From)
}

func (c *codec) metadata(m *map[string]string) {
	keys := slices.Sorted(maps.Keys(*m))
	list(c, &keys, func(i int, key *string) {
		value := (*m)[*key]
		c.label(key)
		c.text(&value)
		if c.reading {
			if i == 0 {
				*m = map[string]string{}
			}
			(*m)[*key] = value
		}
	})
}

// document is version 1 of the format. A field that is added to Document must
// be added here under a new version.
func (c *codec) document(d *Document) {
	c.text(&d.ID)
	c.text(&d.Title)
	c.text(&d.URL)
	c.text(&d.Text)
	c.time(&d.Date)
	c.float(&d.Weight)
	c.metadata(&d.Metadata)
	number(c, &d.Layers)
	list(c, &d.Blocks, func(_ int, b *Block) {
		c.span(&b.Span, 0)
		number(c, &b.Kind)
		c.span(&b.Head, b.Start)
		c.text(&b.Time)
	})
	list(c, &d.Pages, func(_ int, start *int) { number(c, start) })
	list(c, &d.Sentences, func(_ int, s *Sentence) {
		c.span(&s.Span, 0)
		c.tokens(&s.Tokens)
		number(c, &s.Paragraph)
		number(c, &s.Kind)
	})
	end := 0
	list(c, &d.Tokens, func(_ int, t *Token) {
		c.span(&t.Span, end)
		end = t.End
		if shared := c.words.code(c, t.Word, (*codec).word); c.reading {
			t.Word = shared
		}
	})
	list(c, &d.Mends, func(_ int, e *Edit) {
		c.span(&e.Span, 0)
		c.text(&e.Text)
	})
	c.trainedLayers(d)
}

func (c *codec) trainedLayers(d *Document) {
	list(c, &d.Tags, func(_ int, t *Tag) {
		number(c, &t.Universal)
		c.label(&t.Penn)
	})
	list(c, &d.Lemmas, func(_ int, lemma *string) { c.label(lemma) })
	list(c, &d.Arcs, func(token int, a *Arc) {
		c.offset(&a.Head, token)
		c.label(&a.Relation)
	})
	list(c, &d.Chunks, func(_ int, r *Range) { c.tokens(r) })
	list(c, &d.Entities, func(_ int, e *Entity) {
		c.tokens(&e.Tokens)
		c.label((*string)(&e.Type))
	})
	list(c, &d.Frames, func(_ int, f *Frame) {
		number(c, &f.Predicate)
		list(c, &f.Arguments, func(_ int, a *Argument) {
			c.tokens(&a.Tokens)
			c.label(&a.Role)
		})
	})
	list(c, &d.Mentions, func(_ int, m *Mention) {
		c.tokens(&m.Tokens)
		number(c, &m.Chain)
		c.float(&m.Confidence)
	})
	list(c, &d.Dates, func(_ int, m *DateMention) {
		c.tokens(&m.Tokens)
		c.time(&m.Time)
		number(c, &m.Unit)
		c.flag(&m.Relative)
	})
	list(c, &d.Senses, func(_ int, s *Sense) {
		c.tokens(&s.Tokens)
		number(c, &s.ID)
	})
}
