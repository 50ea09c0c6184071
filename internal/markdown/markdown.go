// Package markdown keeps other people's text from being read as Markdown.
package markdown

import "regexp"

// Each pattern matches up to a character that CommonMark or a common extension
// (tables, formulas, attributes, bare links) would act on.
const inline = "[\\\\`*_\\[\\]<>&|~$^{}@]|:/|(?i:www)\\."

var (
	inParagraph = regexp.MustCompile(inline + "|^[-+=#:]|^[0-9]+[.)]")
	inCell      = regexp.MustCompile(inline + "|#")
)

// Escape returns one line of text that stays text, though it starts a paragraph.
// It escapes no more than it must, since Markdown is also read raw.
func Escape(line string) string { return inParagraph.ReplaceAllStringFunc(line, escapeLast) }

// EscapeCell is [Escape] for a heading or a cell, where "-0.5" starts no list.
func EscapeCell(line string) string { return inCell.ReplaceAllStringFunc(line, escapeLast) }

func escapeLast(found string) string {
	last := len(found) - 1
	return found[:last] + `\` + found[last:]
}
