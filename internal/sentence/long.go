package sentence

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/char"
)

// A run of more than maxWords or maxBytes is cut into pieces of a third to all
// of pieceWords or pieceBytes, so that some piece fits any usual budget. An
// ideograph counts as a word, and white space does not count.
const (
	maxWords, maxBytes     = 150, 4000
	pieceWords, pieceBytes = 60, 1000
)

func isOverlong(text string) bool {
	if len(text) <= 2*maxWords {
		return false
	}
	// Each word but the first follows a space or is an ideograph, of three bytes or more.
	mostWords := 1 + strings.Count(text, " ") + strings.Count(text, "\n") + (len(text)-char.Count(text))/2
	if len(text) <= maxBytes && mostWords <= maxWords {
		return false
	}
	end, _ := fit(text, maxWords, maxBytes, false)
	return end < len(text)
}

// fit returns how much of the text is within both bounds, and the best place to
// cut within that.
func fit(text string, mostWords, mostBytes int, atLines bool) (end, best int) {
	const (
		atLetter = iota + 1
		atSpace
		atComma
		atLine
		atClause
	)
	words, size, bestRank := 1, 0, 0
	previous, gap := rune(0), -1
	for i, r := range text {
		if r == ' ' || r == '\n' {
			if gap < 0 {
				gap = i
			}
			continue
		}
		at, rank := i, 0
		switch {
		case gap >= 0:
			at, rank = gap, atSpace
			words++
			if atLines && char.LineEnds(text[gap:i]) > 0 {
				rank = atLine
			}
		case r >= 0x2E80 && i > 0 && char.IsIdeographic(r):
			rank = atSpace
			words++
		case i > 0 && (r < 0x300 || !unicode.IsMark(r)):
			rank = atLetter
		}
		if rank >= atSpace {
			switch previous {
			case ';', ':', '；', '.', '!', '?', '…':
				rank = atClause
			case ',', '，', '、', '—', '،':
				rank = max(rank, atComma)
			}
		}
		if rank >= bestRank && i > 0 && (3*words > mostWords || 3*size > mostBytes) {
			best, bestRank = at, rank
		}
		if size += utf8.RuneLen(r); words > mostWords || size > mostBytes {
			return i, best
		}
		previous, gap = r, -1
	}
	return len(text), len(text)
}

// appendPieces appends the current sentence in pieces.
func (s *scanner) appendPieces() {
	piece, end := s.current, s.current.End
	// The scanner's own cursor is already at the end.
	cursor := s.mended.Cursor(piece.Start)
	for piece.Start < end && s.ctx.Err() == nil {
		_, best := fit(s.text[piece.Start:end], pieceWords, pieceBytes, s.layout.width == 0)
		piece.End, piece.closed = cursor.Whole(piece.Start+best), true
		s.add(piece)
		piece = Sentence{Start: char.SkipSpace(s.text, piece.End), Paragraph: piece.Paragraph}
	}
}
