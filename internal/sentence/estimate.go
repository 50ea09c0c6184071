package sentence

import "github.com/epitome/epitome/internal/char"

// Estimate returns about how many sentences a text has, in one pass that
// allocates nothing. It counts the marks that may end a sentence, and the ends of
// lines that do not look wrapped, so it errs on the high side.
func Estimate(text string) int {
	const shortLine = 40
	count, lineStart, open := 0, 0, false
	for i := range len(text) {
		switch c := text[i]; c {
		case '.', '?', '!':
			// A point before a digit or a small letter is part of a number or a name.
			if next := char.At(text, i+1); open && (!char.IsAlnum(next) || char.IsUpper(next)) {
				count, open = count+1, false
			}
		case '\n', '\r', '\f':
			if next := char.At(text, i+1); open && (i-lineStart < shortLine || next < 'a' || next > 'z') {
				count, open = count+1, false
			}
			lineStart = i + 1
		case 0x82, 0x81, 0x9F:
			if mark := text[max(0, i-2) : i+1]; mark == "。" || mark == "！" || mark == "？" {
				count, open = count+1, false
			}
		case ' ', '\t':
		default:
			open = true
		}
	}
	if open {
		count++
	}
	return count
}
