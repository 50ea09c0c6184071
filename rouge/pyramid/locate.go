package pyramid

import (
	"strings"
	"unicode/utf16"

	"github.com/epitome/epitome/annotate"
)

// reach is how many bytes from its offset a part's label is looked for. Offsets
// drift by one for each line where a file was made with other line ends.
const reach = 400

// locator turns a part's offsets, which count UTF-16 units, into bytes.
type locator struct {
	// flat is the text with spaces for line ends, as labels have them.
	flat string
	// bytes has the byte offset of each unit, and of the end.
	bytes []int32
}

var flatten = strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")

func newLocator(text string) locator {
	l := locator{flat: flatten.Replace(text), bytes: make([]int32, 0, len(text)+1)}
	for i, r := range text {
		for range utf16.RuneLen(r) {
			l.bytes = append(l.bytes, int32(i))
		}
	}
	l.bytes = append(l.bytes, int32(len(text)))
	return l
}

// find returns the occurrence of a part's label that is nearest to its offset,
// or else what the offsets say.
func (l locator) find(part partElement) (annotate.Span, bool) {
	units := len(l.bytes) - 1
	at := int(l.bytes[min(max(part.Start, 0), units)])
	if label := strings.TrimSpace(flatten.Replace(part.Label)); label != "" {
		from := max(at-reach, 0)
		before := strings.LastIndex(l.flat[from:min(at+len(label), len(l.flat))], label)
		after := strings.Index(l.flat[at:min(at+reach+len(label), len(l.flat))], label)
		if before >= 0 && (after < 0 || at-from-before <= after) {
			return annotate.Span{Start: from + before, End: from + before + len(label)}, true
		} else if after >= 0 {
			return annotate.Span{Start: at + after, End: at + after + len(label)}, true
		}
	}
	if part.Start < 0 || part.Start >= units || part.End <= part.Start {
		return annotate.Span{}, false
	}
	return annotate.Span{Start: at, End: int(l.bytes[min(part.End, units)])}, true
}
