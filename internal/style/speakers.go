package style

import "github.com/epitome/epitome/annotate"

// findSpeakers sets the Speaker of each sentence that is in a turn.
func findSpeakers(d *annotate.Document, sentences []Sentence) {
	for _, b := range d.Blocks {
		var label annotate.Range
		switch {
		case b.Kind == annotate.TurnBlock && b.Head.Len() > 0:
			label = labelOf(d, b.Head)
		case b.Kind != annotate.QuotationBlock:
			continue
		}
		for i := d.SentenceAt(b.Start); i < len(sentences) && d.Sentences[i].Start < b.End; i++ {
			sentences[i].Speaker = label
		}
	}
}

// labelOf returns the tokens of a turn's head, with the colon after it if there is one.
func labelOf(d *annotate.Document, head annotate.Span) annotate.Range {
	label := d.TokensIn(head)
	if label.To < len(d.Tokens) && d.Tokens[label.To].Fold == ":" {
		label.To++
	}
	return label
}
