package model

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
)

// Errors from reading a model.
var (
	ErrDamaged = errors.New("the model is damaged")
	ErrVersion = errors.New("the model is of another version")
)

// A file is the magic, the format version, the sections in order of name and a
// CRC-32 of all that. A section is its name, its revision and its data. Numbers
// are little-endian uint32, and each string of bytes follows its length.
const (
	magic         = "EPITOMEM"
	formatVersion = 1
)

// File is a set of sections, by name.
type File map[string]Section

// Section is one classifier, table or other block of bytes.
type Section struct {
	// Revision is raised by the section's owner whenever its features or layout
	// change, since old weights would then give wrong answers in silence.
	Revision uint32
	Data     []byte
}

// Encode returns the file's bytes.
func (f File) Encode() []byte {
	out := binary.LittleEndian.AppendUint32([]byte(magic), formatVersion)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		out = appendBlock(out, []byte(name))
		out = binary.LittleEndian.AppendUint32(out, f[name].Revision)
		out = appendBlock(out, f[name].Data)
	}
	return binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(out))
}

// Decode checks a file. Its sections point into data, which must not change.
func Decode(data []byte) (File, error) {
	rest, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok || len(rest) < 8 {
		return nil, damaged("it does not start as a model file does")
	}
	r := reader{rest: rest[:len(rest)-4]}
	if v := r.number(); v != formatVersion {
		return nil, fmt.Errorf("%w: its format is %d and this library reads %d; train it again", ErrVersion, v, formatVersion)
	}
	if end := len(data) - 4; crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, damaged("its checksum does not match")
	}
	f := File{}
	for len(r.rest) > 0 {
		name := string(r.block())
		f[name] = Section{r.number(), r.block()}
	}
	if r.short {
		return nil, damaged("a section is cut short")
	}
	return f, nil
}

// Data returns the bytes of a section, which must be of the given revision.
func (f File) Data(name string, revision uint32) ([]byte, error) {
	s, ok := f[name]
	if !ok {
		return nil, damaged("it has no section " + name)
	}
	if s.Revision != revision {
		return nil, fmt.Errorf("%w: its %s is revision %d and this library reads %d; train it again", ErrVersion, name, s.Revision, revision)
	}
	return s.Data, nil
}

func damaged(why string) error {
	return fmt.Errorf("%w: %s; copy it or train it again", ErrDamaged, why)
}

func appendBlock(out, block []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(out, uint32(len(block))), block...)
}

// reader yields zeros once its input has run short, so callers check only once.
type reader struct {
	rest  []byte
	short bool
}

func (r *reader) take(n uint32) []byte {
	if uint64(n) > uint64(len(r.rest)) {
		r.rest, r.short = nil, true
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) number() uint32 {
	if b := r.take(4); !r.short {
		return binary.LittleEndian.Uint32(b)
	}
	return 0
}

func (r *reader) block() []byte { return r.take(r.number()) }
