package annotate

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"github.com/epitome/epitome/internal/atomicfile"
)

// errBadFile means that a saved collection cannot be opened. The message says
// whether it is damaged, from a later release, from another annotator, or not a
// collection at all.
var errBadFile = errors.New("cannot open the collection")

// A saved collection is a line that gives its version, and then records. The
// first holds the number of documents and the names of the embedding models, and
// each of the others a document with its vectors. A record is its length in 8
// bytes, its content, and a CRC-32C of all the content so far.
const (
	savedFormat  = "epitome-collection %d\n"
	savedVersion = 1
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Save writes the collection to a file, for [Preparer.Open]. The file is replaced
// whole or not at all, and a new one can be read only by its owner. It holds the
// documents with all their layers and vectors, and nothing of any that were
// removed or filtered out.
func (c *Collection) Save(ctx context.Context, path string) error {
	if err := atomicfile.Write(path, func(w io.Writer) error { return c.Write(ctx, w) }); err != nil {
		return fmt.Errorf("saving %s: %w", path, err)
	}
	return nil
}

// Write is [Collection.Save] for a stream, which [Preparer.Read] reads.
func (c *Collection) Write(ctx context.Context, w io.Writer) error {
	c = Preparer{}.start(c)
	out, coder, checksum := bufio.NewWriter(w), newCodec(false), uint32(0)
	endRecord := func() error {
		checksum = crc32.Update(checksum, castagnoli, coder.data)
		// A bufio.Writer keeps its first error, so the last write reports it.
		_, _ = out.Write(binary.LittleEndian.AppendUint64(nil, uint64(len(coder.data))))
		_, err := out.Write(binary.LittleEndian.AppendUint32(coder.data, checksum))
		coder.data = coder.data[:0]
		return errors.Join(err, coder.err, ctx.Err())
	}
	fmt.Fprintf(out, savedFormat, savedVersion)
	count, spaces := c.documents, c.spaces.list()
	number(coder, &count)
	list(coder, &spaces, func(_ int, s **space) { coder.text(&(*s).model) })
	if err := endRecord(); err != nil {
		return err
	}
	for _, e := range c.entries() {
		coder.document(&e.Document)
		coder.flag(&e.ownWords)
		for _, s := range spaces {
			for _, v := range s.known(e) {
				if v == nil {
					v = &vector{}
				}
				coder.floats(&v.values)
			}
		}
		if err := endRecord(); err != nil {
			return err
		}
	}
	return out.Flush()
}

// Open reads a collection that [Collection.Save] wrote. It annotates nothing
// again, though it adds any of p's layers that the documents lack. A file holds no
// annotator, so p's will prepare queries and further documents: give the one that
// prepared the collection.
func (p Preparer) Open(ctx context.Context, path string) (*Collection, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	c, err := p.Read(ctx, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// Read is [Preparer.Open] for a stream, which it reads to the end.
func (p Preparer) Read(ctx context.Context, r io.Reader) (*Collection, error) {
	c := p.start(nil)
	in := &savedReader{in: bufio.NewReader(r), codec: newCodec(true)}
	count, err := in.header(c)
	if err != nil {
		return nil, err
	}
	var (
		entries []*entry
		size    int
	)
	for range count {
		e, err := in.entry(c.spaces.all)
		if err != nil {
			return nil, err
		}
		entries, size = append(entries, e), size+len(e.Text)
		if err := errors.Join(ctx.Err(), overLimit(size, c.limits.TotalBytes, "bytes of text", "TotalBytes")); err != nil {
			return nil, err
		}
	}
	if _, err := in.in.ReadByte(); !errors.Is(err, io.EOF) {
		return nil, errors.Join(damaged("there is more after its end"), err)
	}
	if c, err = c.hold(ctx, entries, fromFile); err != nil {
		return nil, err
	}
	if err := c.checkStems(ctx, in.unusual); err != nil {
		return nil, err
	}
	return c, nil
}

func damaged(how string) error {
	return fmt.Errorf("%w: it is damaged: %s; restore a copy, or prepare the documents again", errBadFile, how)
}

type savedReader struct {
	*codec
	in       *bufio.Reader
	buffer   bytes.Buffer
	checksum uint32
}

// record reads the next record, and has decode take it apart if it is sound.
func (r *savedReader) record(decode func()) error {
	var (
		length   int64
		checksum uint32
	)
	r.buffer.Reset()
	err := binary.Read(r.in, binary.LittleEndian, &length)
	if err == nil {
		// The buffer grows only as bytes arrive, so a damaged length costs no memory.
		_, err = io.CopyN(&r.buffer, r.in, length)
	}
	if err == nil {
		err = binary.Read(r.in, binary.LittleEndian, &checksum)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return damaged("it ends too soon")
	} else if err != nil {
		return err
	}
	r.data = r.buffer.Bytes()
	if r.checksum = crc32.Update(r.checksum, castagnoli, r.data); r.checksum != checksum {
		return damaged("a checksum is wrong")
	}
	if decode(); r.err != nil || len(r.data) > 0 {
		return damaged(errMalformed.Error())
	}
	return nil
}

// header gives c its spaces, and returns the number of documents.
func (r *savedReader) header(c *Collection) (count int, err error) {
	line, err := r.in.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return 0, err
	}
	var version int
	if _, err := fmt.Sscanf(string(line), savedFormat, &version); err != nil || version < 1 || string(line) != fmt.Sprintf(savedFormat, version) {
		return 0, fmt.Errorf("%w: it is not a file that Collection.Save wrote", errBadFile)
	}
	if version > savedVersion {
		return 0, fmt.Errorf("%w: it has version %d, and this release reads up to %d; upgrade Epitome", errBadFile, version, savedVersion)
	}
	var models []string
	err = r.record(func() {
		number(r.codec, &count)
		list(r.codec, &models, func(_ int, model *string) { r.text(model) })
	})
	if err != nil {
		return 0, err
	}
	for _, model := range models {
		s := newSpace(model)
		if c.spaces.all = append(c.spaces.all, s); model == "" {
			c.spaces.unclaimed = append(c.spaces.unclaimed, s)
		}
	}
	return count, overLimit(count, c.limits.Documents, "documents", "Documents")
}

func (r *savedReader) entry(spaces []*space) (*entry, error) {
	e := &entry{vectors: &shelf{}}
	var values [][]float32
	err := r.record(func() {
		r.document(&e.Document)
		r.flag(&e.ownWords)
		for i := 0; i < len(spaces)*len(e.Sentences) && r.err == nil; i++ {
			values = append(values, nil)
			r.floats(&values[i])
		}
	})
	if err != nil || len(spaces) == 0 {
		return e, err
	}
	// The texts of the sentences can be read only if their spans are sound.
	if !e.Layers.Has(Tokens) || e.Validate() != nil {
		return nil, damaged(errMalformed.Error())
	}
	for n, s := range spaces {
		held := holding{make([]*vector, len(e.Sentences)), true}
		for i, v := range values[n*len(e.Sentences):][:len(e.Sentences)] {
			if len(v) == 0 {
				held.complete = false
			} else if held.vectors[i], err = s.keep(keyOf(e.Passage(i).Text()), v); err != nil {
				return nil, damaged("its vectors differ in length")
			}
		}
		e.vectors.set(s, held)
	}
	return e, nil
}

// checkStems makes sure that queries will be stemmed as the documents were. It
// annotates a few sentences again: the first ones, and those with unusual words.
func (c *Collection) checkStems(ctx context.Context, unusual []*Word) error {
	const firstSentences = 8
	checked := 0
	for _, e := range c.entries() {
		for _, s := range e.Sentences {
			if checked >= firstSentences && len(unusual) == 0 {
				return nil
			}
			tokens, before := e.TokensOf(s.Tokens), len(unusual)
			for _, t := range tokens {
				unusual = slices.DeleteFunc(unusual, func(w *Word) bool { return w == t.Word })
			}
			if e.ownWords || checked >= firstSentences && len(unusual) == before {
				continue
			}
			checked++
			again, err := c.Analyze(ctx, Document{Text: e.Text[s.Start:s.End]}, Basic)
			if err != nil {
				return err
			}
			for i := range min(len(tokens), len(again.Tokens)) {
				if was, now := tokens[i], again.Tokens[i]; was.Text == now.Text && (was.Stem != now.Stem || was.Stop != now.Stop) {
					return fmt.Errorf("%w: it was prepared with another stemmer or other stop words, as %q shows; open it with the annotator that prepared it", errBadFile, was.Text)
				}
			}
		}
	}
	return nil
}

// notText makes JSON, XML and other encoders refuse a collection, which they
// would otherwise write as an empty object. As an embedded value, it does so for
// a Collection and for a pointer to one.
type notText struct{}

var errNotText = errors.New("a Collection is not marshalled as text: use Collection.Save and Preparer.Open")

// MarshalText always fails. Use [Collection.Save] or [Collection.Write].
func (notText) MarshalText() ([]byte, error) { return nil, errNotText }

// UnmarshalText always fails. Use [Preparer.Open] or [Preparer.Read].
func (notText) UnmarshalText([]byte) error { return errNotText }
