package spelling

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
)

// isOnePart is a quick test that most words pass: none of their bytes after the
// first could start or end a part.
func isOnePart(text string) bool {
	for i := 1; i < len(text); i++ {
		if text[i] < 'a' {
			return false
		}
	}
	return text == "" || text[0] != '.' && text[0] != '_'
}

// Parts returns the stems of the words that an identifier such as "os.path.join",
// "max_wal_size" or "hooksPath" is made of. It returns nil for any other word.
func Parts(w *annotate.Word) []string {
	const longestIdentifier = 200
	text := w.Text
	if w.Kind != annotate.Letters || len(text) > longestIdentifier || isOnePart(text) {
		return nil
	}
	var parts []string
	start := 0
	add := func(end int) {
		// Single letters are left out, so that "U.S." has no parts.
		if end-start > 1 {
			parts = append(parts, annotate.EnglishStem(strings.ToLower(text[start:end])))
		}
	}
	for i := range len(text) {
		switch c := text[i]; {
		case c == '.' || c == '_':
			add(i)
			start = i + 1
		case char.IsUpper(c) && i > start+1 && char.IsLetter(text[i-1]) && !char.IsUpper(text[i-1]):
			add(i)
			start = i
		}
	}
	if start == 0 || start == len(text) && len(parts) == 1 && text[start-1] == '.' {
		return nil
	}
	add(len(text))
	return parts
}
