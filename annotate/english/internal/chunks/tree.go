package chunks

import (
	"slices"

	"github.com/epitome/epitome/annotate"
)

// FromTrees returns the noun chunks that a document's Tags and Trees imply, which
// are what the embedded chunker learns. A chunk is a noun or pronoun with the
// determiners, possessors and modifiers before it, and the rest of its name after.
func FromTrees(d *annotate.Document) []annotate.Range {
	var chunks []annotate.Range
	for _, s := range d.Sentences {
		first := len(chunks)
		for head := s.Tokens.To - 1; head >= s.Tokens.From; head-- {
			if !headsChunk(d, head) {
				continue
			}
			chunk := annotate.Range{From: head, To: head + 1}
			for chunk.From > s.Tokens.From && modifies(d, chunk.From-1, head) {
				chunk.From--
			}
			limit := s.Tokens.To
			if len(chunks) > first {
				limit = chunks[len(chunks)-1].From
			}
			for chunk.To < limit && modifies(d, chunk.To, head) {
				chunk.To++
			}
			for chunk.From < head && isLoosePunctuation(d, chunk.From) {
				chunk.From++
			}
			for chunk.To-1 > head && isLoosePunctuation(d, chunk.To-1) {
				chunk.To--
			}
			chunks, head = append(chunks, chunk), chunk.From
		}
		slices.Reverse(chunks[first:])
	}
	return chunks
}

func isLoosePunctuation(d *annotate.Document, token int) bool {
	return d.Arcs[token].Relation == "punct"
}

func headsChunk(d *annotate.Document, token int) bool {
	pos := d.Tags[token].Universal
	return (pos == annotate.Noun || pos == annotate.ProperNoun || pos == annotate.Pronoun) && d.Arcs[token].Relation != "flat"
}

// modifies reports whether a token belongs to the chunk of head, if it touches it.
func modifies(d *annotate.Document, token, head int) bool {
	child := token
	for d.Arcs[child].Head != head {
		if child = d.Arcs[child].Head; child == annotate.Root {
			return false
		}
	}
	switch d.Arcs[child].Relation {
	case "flat", "goeswith":
		return token == child || d.Arcs[token].Relation == "punct"
	case "det", "det:predet", "amod", "compound", "nummod", "nmod:poss", "nmod:desc", "punct":
		return child < head
	}
	return false
}
