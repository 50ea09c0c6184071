package annotate_test

import (
	"context"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

func ruledBy(t *testing.T, rules *annotate.Rules, text string) *annotate.Document {
	t.Helper()
	d := &annotate.Document{Text: text}
	require.NoError(t, rules.Annotate(context.Background(), d, annotate.Basic))
	require.NoError(t, d.Validate())
	return d
}

func ruled(t *testing.T, text string) *annotate.Document {
	t.Helper()
	return ruledBy(t, &annotate.Rules{}, text)
}

func sentenceTexts(d *annotate.Document) []string {
	var texts []string
	for i := range d.Sentences {
		texts = append(texts, d.Passage(i).Text())
	}
	return texts
}

// hardWrap breaks each line at spaces, as a mail program does.
func hardWrap(text string, width int) string {
	var wrapped strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for word := range strings.FieldsSeq(line) {
			n := utf8.RuneCountInString(word)
			switch {
			case column == 0:
			case column+1+n > width:
				wrapped.WriteByte('\n')
				column = 0
			default:
				wrapped.WriteByte(' ')
				column++
			}
			wrapped.WriteString(word)
			column += n
		}
		wrapped.WriteByte('\n')
	}
	return wrapped.String()
}
