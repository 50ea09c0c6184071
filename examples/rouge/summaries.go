package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/epitome/epitome/rouge"
)

// A format is how a summary's file marks its sentences.
type format string

// sentencePatterns has none for SPL, which is a sentence a line. As in
// ROUGE-1.5.5, a sentence's markup must start its line, and the sentence cannot
// hold a "<".
var sentencePatterns = map[format]*regexp.Regexp{
	"SEE": regexp.MustCompile(`(?m)^<a (?:size="\d+" )?name="\d+">\[\d+\]</a>[^\S\n]+<a href="#\d+" id="?\d+"?>([^<\n]+)`),
	"ISI": regexp.MustCompile(`(?m)^<S SNTNO="[0-9a-z,]+">([^<\n]+)</S>`),
}

func parseFormat(name string) (format, error) {
	f := format(strings.ToUpper(name))
	if f != "SPL" && sentencePatterns[f] == nil {
		return "", fmt.Errorf("input format %q is not supported: use SPL, SEE or ISI", name)
	}
	return f, nil
}

// sentences returns a file's summary with a sentence on each line.
func (f format) sentences(text string) (string, error) {
	pattern := sentencePatterns[f]
	if pattern == nil {
		return text, nil
	}
	var lines []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		lines = append(lines, match[1])
	}
	if text = strings.TrimSpace(text); lines != nil || text == "" {
		return strings.Join(lines, "\n"), nil
	}
	// Markup without sentences is an empty summary, unless it is another format's.
	for other, pattern := range sentencePatterns {
		if pattern.MatchString(text) {
			return "", fmt.Errorf("this is %s, not %s: change the input format", other, f)
		}
	}
	if text[0] != '<' {
		return "", fmt.Errorf("this has no %s markup: for a sentence a line, the input format is SPL", f)
	}
	return "", nil
}

func readPairs(evaluations []evaluation) ([]rouge.Pair, error) {
	pairs := make([]rouge.Pair, len(evaluations))
	for i, e := range evaluations {
		summaries := append([]string{e.candidate}, e.references...)
		for j, path := range summaries {
			text, err := readText(path)
			if err != nil {
				return nil, err
			}
			if summaries[j], err = e.format.sentences(text); err != nil {
				return nil, fmt.Errorf("%q: %w", path, err)
			}
		}
		pairs[i] = rouge.Pair{Candidate: summaries[0], References: summaries[1:]}
	}
	return pairs, nil
}

func readStopWords(folder string) ([]string, error) {
	const name = "smart_common_words.txt"
	text, err := readText(filepath.Join(folder, name))
	if err != nil {
		return nil, fmt.Errorf("-s needs %s in the folder that -e names: %w", name, err)
	}
	return strings.Fields(text), nil
}

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %q: %w", path, err)
	}
	text := string(data)
	if strings.Contains(text, "\x00") {
		return "", fmt.Errorf("%q has zero bytes in it: save it as UTF-8 text", path)
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}
