package load

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
)

// preformatted writes a <pre>, in which sites put statutes and mail as well as code.
func (r *renderer) preformatted(n *html.Node) {
	text := verbatimText(n)
	if sole := soleChild(n); sole != nil && sole.DataAtom == atom.Code || !readsAsProse(text) {
		r.code(text)
		return
	}
	if r.marker != "" {
		r.writeMarker(text)
	}
	r.writeVerbatim(strings.TrimSpace(dedent(text)))
}

func (r *renderer) code(text string) {
	if text = dedent(text); text == "" {
		return
	}
	if r.marker != "" {
		r.writeMarker("")
	}
	r.begin(annotate.CodeBlock)
	r.writeVerbatim(text)
	r.end()
}

// dedent removes the margin that all lines share, and the blank lines around them.
func dedent(text string) string {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	blank := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	text = text[strings.LastIndexByte(text[:blank], '\n')+1:]
	margin := len(text)
	for line := range strings.Lines(text) {
		if rest := strings.TrimLeft(line, " \t"); rest != "\n" {
			margin = min(margin, len(line)-len(rest))
		}
		if margin == 0 {
			return text
		}
	}
	var flush strings.Builder
	for line := range strings.Lines(text) {
		flush.WriteString(line[min(margin, len(line)-1):])
	}
	return flush.String()
}

// readsAsProse holds for text that has sentences, and few of the signs that programs use.
func readsAsProse(text string) bool {
	const wordsPerSign, wordsPerSentence = 12, 150
	words, signs, sentences := 0, 0, 0
	for word := range strings.FieldsSeq(text) {
		if len(word) > 3 && strings.Trim(word, "=_*-") == "" {
			continue // A rule or an underline is common in both.
		}
		words++
		switch bare := strings.Trim(word, `()[]"'.,;:`); {
		case strings.ContainsAny(bare, "{}<>=_|\\#(`"), len(bare) > 1 && (bare[0] == '-' || bare[0] == '/'), word == "$":
			signs++
		case endsSentence(word) && char.InWord(char.First(bare)), strings.Contains(word, "。"):
			sentences++
		}
	}
	return sentences > 0 && signs*wordsPerSign < words && words < sentences*wordsPerSentence && (words > 3 || !strings.Contains(text, " "))
}
