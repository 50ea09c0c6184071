package conllu

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/bom"
)

// SyntaxError says which line of the input is wrong, and how.
type SyntaxError struct {
	// Line counts from 1.
	Line int
	Err  error
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("CoNLL-U line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *SyntaxError) Unwrap() error { return e.Err }

func errorAt(line int, format string, args ...any) error {
	return &SyntaxError{line, fmt.Errorf(format, args...)}
}

// none is what a column holds when it says nothing.
const none = "_"

// block is the lines up to a blank one: a sentence and the comments before it.
type block struct {
	line     int
	comments []comment
	words    []row
	// joined are the multi-word tokens, and empty the empty nodes.
	joined, empty []row
}

type comment struct {
	line       int
	key, value string
}

// row is a line of ten columns. It covers the words [from, to) of its sentence,
// counted from 0; an empty node covers none.
type row struct {
	line, from, to                                    int
	form, lemma, upos, xpos, features, head, relation string
	misc                                              Attributes
}

func (b *block) comment(key string) (string, bool) {
	for _, c := range b.comments {
		if c.key == key {
			return c.value, true
		}
	}
	return "", false
}

// opens reports whether the block starts a "newdoc" or a "newpar", and its id.
func (b *block) opens(unit string) (id string, ok bool) {
	if id, ok = b.comment(unit + " id"); ok {
		return id, true
	}
	return b.comment(unit)
}

func (b *block) clone() block {
	return block{b.line, slices.Clone(b.comments), slices.Clone(b.words), b.joined, b.empty}
}

// scanner gathers lines into blocks.
type scanner struct {
	block
	lines  *bufio.Reader
	number int
	yield  func(*block, error) bool
	raw    rawSpace
}

// blocks yields each block of a file, or one error. The next overwrites it.
func blocks(r io.Reader) iter.Seq2[*block, error] {
	return func(yield func(*block, error) bool) {
		s := scanner{lines: bufio.NewReader(r), yield: yield}
		if err := s.scan(); !errors.Is(err, errStopped) && err != nil {
			yield(nil, err)
		}
	}
}

var errStopped = errors.New("the caller wants no more blocks")

func (s *scanner) scan() error {
	for {
		line, err := s.nextLine()
		if errors.Is(err, io.EOF) {
			return s.endSentence()
		}
		if err == nil {
			err = s.take(line)
		}
		if err != nil {
			return err
		}
	}
}

// nextLine returns a line without its end.
func (s *scanner) nextLine() (string, error) {
	line, err := s.lines.ReadString('\n')
	if err != nil && (line == "" || !errors.Is(err, io.EOF)) {
		return "", err
	}
	s.number++
	// Files joined with cat have a byte order mark where each began.
	line = strings.TrimRight(bom.Trim(line), "\r\n")
	if !utf8.ValidString(line) {
		return "", errorAt(s.number, "not valid UTF-8; save the file as UTF-8")
	}
	if err != nil && line != "" && strings.HasPrefix("# "+versionKey+" = ", line) && (line != "#" || s.number == 1) {
		return "", errorAt(s.number, "the file was cut short")
	}
	return line, nil
}

func (s *scanner) take(line string) error {
	if strings.Trim(line, " \t") == "" {
		if s.raw.paused = s.raw.inText; s.raw.paused {
			return nil
		}
		return s.endSentence()
	}
	if line[0] == '#' {
		if s.raw.paused {
			if err := s.flush(); err != nil {
				return err
			}
		}
		err := s.add(s.number, line)
		s.raw.paused, s.raw.inText = false, s.raw.inText || err == nil && s.comments[len(s.comments)-1].key == "text"
		return err
	}
	return s.takeRow(line)
}

func (s *scanner) endSentence() error {
	if s.raw.stray != nil {
		return s.raw.stray
	}
	return s.flush()
}

func (s *scanner) flush() error {
	if n := len(s.joined); n > 0 && s.joined[n-1].to > len(s.words) {
		return errorAt(s.joined[n-1].line, "the multi-word token reaches past the last word of its sentence")
	}
	if s.line != 0 && !s.yield(&s.block, nil) {
		return errStopped
	}
	s.block = block{comments: s.comments[:0], words: s.words[:0]}
	return nil
}

var emptyNodeID = regexp.MustCompile(`^\d+\.\d+$`)

func (b *block) add(number int, line string) error {
	b.line = cmp.Or(b.line, number)
	if text, ok := strings.CutPrefix(line, "#"); ok {
		if len(b.words) > 0 {
			return errorAt(number, "a comment among the words; end each sentence with a blank line")
		}
		key, value, _ := strings.Cut(text, "=")
		b.comments = append(b.comments, comment{number, strings.TrimSpace(key), strings.TrimSpace(value)})
		return nil
	}
	var columns [10]string
	// Some tools leave the last column empty, and some editors pad the line.
	if n := strings.Count(line, "\t") + 1; n < len(columns) || strings.Count(strings.TrimRight(line, " \t"), "\t") >= len(columns) {
		return errorAt(number, "%d columns, where CoNLL-U has 10 with tabs between them", n)
	}
	line = strings.TrimRight(line, " \t")
	for i := range columns {
		columns[i], line, _ = strings.Cut(line, "\t")
		if i != 1 {
			columns[i] = cmp.Or(columns[i], none)
		}
	}
	next := len(b.words)
	r := row{number, next, next + 1, columns[1], columns[2], columns[3], columns[4], columns[5], columns[6], columns[7], Attributes(columns[9])}
	if r.form == "" {
		return errorAt(number, "the FORM column is empty")
	}
	if strings.Contains(columns[0], ".") {
		if !emptyNodeID.MatchString(columns[0]) {
			return errorAt(number, "ID %q is neither a word's, such as 2, nor an empty node's, such as 2.1", columns[0])
		}
		r.to = next
		b.empty = append(b.empty, r)
		return nil
	}
	first, last, isRange := strings.Cut(columns[0], "-")
	if id, err := strconv.Atoi(first); err != nil || id != next+1 {
		return errorAt(number, "ID %q where %d was due; number the words from 1, and end each sentence with a blank line", columns[0], next+1)
	}
	if !isRange {
		b.words = append(b.words, r)
		return nil
	}
	r.to, _ = strconv.Atoi(last)
	if n := len(b.joined); r.to <= next || n > 0 && b.joined[n-1].to > next {
		return errorAt(number, "ID %q is not a range of words that follow the last multi-word token", columns[0])
	}
	b.joined = append(b.joined, r)
	return nil
}

// Attributes is a FEATS or MISC column, such as "Case=Nom|Number=Sing".
type Attributes string

// Get returns the value of the named attribute, as the file spells it.
func (a Attributes) Get(name string) (value string, ok bool) {
	for rest := string(a); len(rest) > len(name); {
		var attribute string
		attribute, rest, _ = strings.Cut(rest, "|")
		if len(attribute) > len(name) && attribute[len(name)] == '=' && attribute[:len(name)] == name {
			return attribute[len(name)+1:], true
		}
	}
	return "", false
}
