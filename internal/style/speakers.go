package style

import (
	"strings"

	"github.com/epitome/epitome/annotate"
)

// findSpeakers sets each sentence's Speaker if the document is a transcript:
// most of its lines open with a label, and the labels come round again.
func findSpeakers(d *annotate.Document, sentences []Sentence) {
	const fewestTurns = 4
	colons := strings.Count(d.Text, ":")
	if len(sentences) < fewestTurns || colons < fewestTurns || 3*colons <= d.Sentences[len(sentences)-1].Paragraph {
		return
	}
	var turns []annotate.Range
	paragraphs := 0
	for i, s := range d.Sentences {
		if i == 0 || s.Paragraph != d.Sentences[i-1].Paragraph {
			paragraphs++
		} else if !strings.ContainsAny(d.Text[d.Sentences[i-1].End:s.Start], "\r\n") {
			continue
		}
		if label := labelAt(d, s.Tokens.From); label.Len() > 0 {
			turns = append(turns, label)
		}
	}
	if len(turns) < fewestTurns || 3*len(turns) < paragraphs {
		return
	}
	speakers := map[string]bool{}
	for _, turn := range turns {
		speakers[d.TextOf(turn)] = true
	}
	if len(speakers) < 2 || 4*len(speakers) > 3*len(turns) {
		return
	}
	var current annotate.Range
	for i, s := range d.Sentences {
		if len(turns) > 0 && turns[0].From == s.Tokens.From {
			current, turns = turns[0], turns[1:]
		}
		sentences[i].Speaker = current
	}
}

// labelAt returns the name and colon that start at a token, if there are any. A
// role in brackets may stand between them.
func labelAt(d *annotate.Document, from int) annotate.Range {
	const longest, longestName = 32, 7
	nameWords, depth := 0, 0
	for i := from; i < min(from+longest, len(d.Tokens)); i++ {
		switch token := d.Tokens[i]; {
		case i > from && strings.ContainsAny(d.Text[d.Tokens[i-1].End:token.Start], "\r\n"):
			return annotate.Range{}
		case token.Fold == ":" && nameWords > 0:
			return annotate.Range{From: from, To: i + 1}
		case token.Fold == "(":
			depth++
		case token.Fold == ")":
			depth--
		case depth == 0 && token.IsWord():
			if nameWords++; nameWords > longestName || token.Kind == annotate.Letters && !token.Capitalized && nameWords != 2 {
				return annotate.Range{}
			}
		}
	}
	return annotate.Range{}
}
