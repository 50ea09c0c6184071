package compress

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// Connectives cuts the expressions that tied a passage to its source's text
// (Soubbotin and Soubbotin, DUC 2005, section 1). It is [Trim], which takes those
// at the start, and it also takes one that commas set off in the first clause:
// "The plan, however, failed". A later sentence of a passage keeps its own.
type Connectives struct{}

// innerConnectives have _ for a space. "For example" is not among them, since
// inside a sentence it mostly introduces that sentence's own example.
var innerConnectives = wordset.Of(`however moreover furthermore nevertheless nonetheless meanwhile therefore thus
	consequently though indeed in_addition in_other_words in_fact in_turn by_contrast in_contrast on_the_other_hand`)

// Compress implements [Compressor].
func (Connectives) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	variants, err := Trim{}.Compress(ctx, topic, p)
	if err != nil {
		return nil, err
	}
	p = variants[0]
	d := p.Document
	end := min(d.Sentences[p.Sentences.From].Tokens.To, p.Tokens().To)
	for i := range p.Kept() {
		if i >= end || d.Tokens[i].Fold == ";" || d.Tokens[i].Fold == `"` {
			break
		}
		if d.Tokens[i].Fold == "," {
			if words := connectiveAfter(d, i, end); words.Len() > 0 {
				variants[0] = Remove(p, words)
			}
			break
		}
	}
	return variants, nil
}

// connectiveAfter returns the connective between a comma and the next mark, if any.
func connectiveAfter(d *annotate.Document, comma, end int) annotate.Range {
	const longest = 4
	words := make([]string, 0, longest+1)
	for i := comma + 1; i < end && len(words) <= longest; i++ {
		if word := d.Tokens[i].Fold; word != "," && word != "." {
			words = append(words, word)
		} else if innerConnectives[strings.Join(words, "_")] {
			return annotate.Range{From: comma + 1, To: i}
		} else {
			break
		}
	}
	return annotate.Range{}
}
