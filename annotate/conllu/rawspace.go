package conllu

import (
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"
)

// rawSpace is the scanner's state for the files of spacy_conll, which writes
// tokens of white space as they are. A line end in one then breaks both its row
// and the sentence's "# text" comment over several lines.
type rawSpace struct {
	// inText is set from a "# text" comment to the first row, and paused after
	// a blank line in that stretch.
	inText, paused bool
	// stray is the error for a line in that stretch. A raw line end among the
	// sentence's tokens explains the line, and clears the error.
	stray error
}

// takeRow adds a line that is neither blank nor a comment.
func (s *scanner) takeRow(line string) error {
	number := s.number
	id, rest, tabbed := strings.Cut(line, "\t")
	form, _, _ := strings.Cut(rest, "\t")
	if tabbed && strings.TrimSpace(form) == "" && id == strconv.Itoa(len(s.words)+1) && (strings.Count(line, "\t") != 9 || strings.TrimSpace(rest) == "") {
		row, err := s.spaceRow(rest)
		if err != nil {
			return err
		}
		line = id + "\t" + row
	}
	err := s.add(number, line)
	if err != nil && s.raw.inText {
		s.raw.stray = cmp.Or(s.raw.stray, err)
		return nil
	}
	s.raw.inText, s.raw.paused = false, false
	return err
}

// spaceRow reads the rest of a row whose FORM is white space, and returns the
// columns after ID with that space escaped.
func (s *scanner) spaceRow(first string) (string, error) {
	lines := []string{first}
	for strings.TrimSpace(lines[len(lines)-1]) == "" {
		line, err := s.nextLine()
		if errors.Is(err, io.EOF) {
			return first, nil
		}
		if err != nil {
			return "", err
		}
		lines = append(lines, line)
	}
	columns := strings.Split(strings.TrimRight(strings.Join(lines, "\n"), " \t"), "\t")
	const afterLemma = 7
	upos := len(columns) - afterLemma
	if upos < 2 {
		return first, nil
	}
	// The lemma repeats the form, or else it has no tab.
	form := strings.Join(columns[:upos/2], "\t")
	if form != strings.Join(columns[upos/2:upos], "\t") {
		form = strings.Join(columns[:upos-1], "\t")
	}
	if strings.TrimSpace(form) != "" {
		return first, nil
	}
	if len(lines) > 1 {
		s.raw.stray = nil
	}
	return escape(form) + "\t_\tSPACE\t" + strings.Join(columns[upos+1:], "\t"), nil
}
