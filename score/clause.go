package score

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// AskedSubject is 1 for a passage that says something about what the query names,
// and 0 for one that only mentions it: a keyword must be in the subject of a main
// clause. For "battery", "The battery lasts all day" has 1 and "I lost the battery"
// has 0. It tells sentences apart where nearly all of them match the query.
type AskedSubject struct{}

// Needs returns the layer of a parse.
func (AskedSubject) Needs() annotate.Layer { return annotate.Trees }

// Score implements [Scorer].
func (a AskedSubject) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	if missing := a.Needs() &^ topic.Documents.Layers(); missing != 0 {
		return nil, &annotate.LayerError{Missing: missing}
	}
	k, err := keywordsOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	return Map(ctx, topic, passages, "a keyword in its subject", func(p annotate.Passage) float64 {
		// Sentences before the last are only there to explain it.
		tokens := p.Document.Sentences[p.Sentences.To-1].Tokens
		for n, term := range k.terms.Sentence(p.Position() + p.Sentences.Len() - 1) {
			if i := tokens.From + n; term != concept.NoTerm && k.slot[term] != 0 && isInMainSubject(p.Document.Arcs, i) && p.Keeps(i) {
				return 1
			}
		}
		return 0
	})
}

func isInMainSubject(arcs []annotate.Arc, i int) bool {
	// This reaches "battery" in "the life of the battery pack", but not a clause within a subject.
	const deepest = 3
	for depth := 0; depth < deepest && arcs[i].Head != annotate.Root; depth, i = depth+1, arcs[i].Head {
		if arcs[i].Base() == "nsubj" {
			verb := arcs[arcs[i].Head]
			return verb.Head == annotate.Root || verb.Base() == "conj" && arcs[verb.Head].Head == annotate.Root
		}
	}
	return false
}

// Verbless is 1 for a passage whose last sentence has no finite verb and gives no
// order, as a caption or a label does, and otherwise 0. It reads English tags.
type Verbless struct{}

// Needs returns the layer of tags.
func (Verbless) Needs() annotate.Layer { return annotate.Tags }

// Score implements [Scorer].
func (v Verbless) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	if missing := v.Needs() &^ topic.Documents.Layers(); missing != 0 {
		return nil, &annotate.LayerError{Missing: missing}
	}
	return Map(ctx, topic, passages, "has no verb", func(p annotate.Passage) float64 {
		tokens := p.Document.Sentences[p.Sentences.To-1].Tokens
		before := ""
		if slices.ContainsFunc(p.Document.Tags[tokens.From:tokens.To], func(t annotate.Tag) bool {
			isOrder := t.Penn == "VB" && before != "TO"
			before = t.Penn
			return isOrder || t.Penn == "VBD" || t.Penn == "VBZ" || t.Penn == "VBP" || t.Penn == "MD"
		}) {
			return 0
		}
		return 1
	})
}
