// Package claim tells whether two passages say the same, and whether they disagree.
//
// The burden of proof is on sameness. Two passages are the same only if they have
// the same words in the same order, and stand under the same speaker, lead-in and
// headings. Only differences that cannot matter are passed over. A reader would
// rather see a repeat than miss a change.
package claim

import (
	"hash/maphash"
	"slices"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

// Key is equal for two passages that say the same. It is a hash, and holds for
// one run of a program.
type Key uint64

// Of returns the key of a passage.
func Of(p annotate.Passage) Key {
	var r reader
	return join(r.parts(p), allParts)
}

// SameHeads reports whether two passages stand under the same headings, lead-ins
// and terms, whoever speaks them.
func SameHeads(a, b annotate.Passage) bool {
	var r reader
	heads := func(p annotate.Passage) (parts []part) {
		for b := range p.Document.BlocksAt(p.Span.Start) {
			if b.Head.Len() > 0 && b.Kind != annotate.TurnBlock {
				parts = append(parts, r.head(p.Document, b))
			}
		}
		return parts
	}
	return join(heads(a), allParts) == join(heads(b), allParts)
}

// part is the hash of a run of words. Joining the parts of a text gives the same
// key wherever it was divided, so "Myths: X" is the same as "X" under "Myths".
type part struct {
	hash, scale uint64
	// optional marks context that a summary may show the passage without.
	optional bool
}

// seed is random so that no text can be written to collide.
var seed = maphash.MakeSeed()

func partOf(words []word) part {
	const multiplier = 0x9e3779b97f4a7c15
	p := part{scale: 1}
	for _, w := range words {
		p.hash, p.scale = p.hash*multiplier+maphash.String(seed, w.spelling), p.scale*multiplier
	}
	return p
}

const allParts = ^uint64(0)

// join returns the key of the required parts, and of each optional part whose bit is set.
func join(parts []part, optional uint64) Key {
	var hash uint64
	for _, p := range parts {
		if p.optional {
			wanted := optional&1 == 1
			if optional = optional>>1 | optional&(1<<63); !wanted {
				continue
			}
		}
		hash = hash*p.scale + p.hash
	}
	return Key(hash)
}

// reader divides passages into parts, and reuses its memory.
type reader struct {
	words []word
	found []part
	heads map[*annotate.Block]part // nil for a reader that is used once
}

func (r *reader) read(p annotate.Passage) part {
	if r.words == nil {
		r.words = make([]word, 0, 48)
	}
	r.words = appendWords(r.words[:0], p)
	return partOf(r.words)
}

// parts returns what a passage stands under, outermost first, and then its own
// words. The slice is valid until the next call.
func (r *reader) parts(p annotate.Passage) []part {
	d := p.Document
	r.found = append(r.found[:0], r.read(p))
	day, hasDay := dayOf(r.words, d.Date)
	if before, leans := antecedent(p); leans {
		r.found = append(r.found, r.read(before))
	}
	for b := range d.BlocksAt(p.Span.Start) {
		if b.Head.Len() > 0 && b.Head.End <= p.Span.Start {
			r.found = append(r.found, r.head(d, b))
		}
	}
	if hasDay {
		r.found = append(r.found, day)
	}
	slices.Reverse(r.found)
	return r.found
}

func (r *reader) head(d *annotate.Document, b *annotate.Block) part {
	// A shorter title may be all that names the subject, as a drug's leaflet does.
	const shortestHeadline = 6
	head, found := r.heads[b]
	if found {
		return head
	}
	sentences := annotate.Range{From: d.SentenceAt(b.Head.Start), To: min(d.SentenceAt(b.Head.End-1)+1, len(d.Sentences))}
	if sentences.Len() <= 0 {
		return part{scale: 1}
	}
	head = r.read(annotate.Passage{Document: d, Span: b.Head, Sentences: sentences})
	reverses := slices.ContainsFunc(r.words, func(w word) bool { return lexis.Reversing.Has(w.Fold) })
	head.optional = !reverses && (b.Kind == annotate.SectionBlock || b.Kind == annotate.DefinitionBlock || b.Kind == annotate.CodeBlock)
	if b.Kind == annotate.SectionBlock && sentences.From == 0 && len(r.words) >= shortestHeadline && !reverses {
		// Newspapers print one agency's story under headlines of their own.
		head = part{scale: 1}
	}
	if r.heads != nil {
		r.heads[b] = head
	}
	return head
}

var pronouns = wordset.Of(`he she they his her their`)

// antecedent returns the sentence that says who is meant by an opening pronoun.
func antecedent(p annotate.Passage) (annotate.Passage, bool) {
	const furthest = 4
	d, i := p.Document, p.Sentences.From
	for i > max(0, p.Sentences.From-furthest) && pronouns[d.Tokens[d.Sentences[i].Tokens.From].Fold] {
		i--
	}
	return d.Passage(i), i < p.Sentences.From
}

// dayOf returns the day from which "today" or "on Monday" is counted, if the words have one.
func dayOf(words []word, written time.Time) (part, bool) {
	if written.IsZero() {
		return part{}, false
	}
	for _, w := range words {
		if !(lexis.RelativeDay | lexis.Weekday).Has(w.Fold) {
			continue
		}
		// All of the week after a Monday means the same day by "Monday".
		for back := range 7 {
			if day := written.AddDate(0, 0, -back); day.Weekday().String() == w.Text {
				written = day
				break
			}
		}
		day := partOf([]word{{spelling: written.Format(time.DateOnly)}})
		day.optional = true
		return day, true
	}
	return part{}, false
}
