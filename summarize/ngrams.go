package summarize

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/style"
)

// NGrams is a [Splitter] that makes a passage of each run of a few words between
// two marks of punctuation, as GREENS does (Melli et al., "Description of SQUASH",
// DUC 2006, 2.3). Runs with the same stems are offered once, from the first place
// that has them.
//
// A summary of n-grams is not prose, and can seem to claim what no source does.
type NGrams struct {
	// Words is the length of a run. A shorter stretch is taken whole. Zero means 4.
	Words int
}

// Split implements [Splitter].
func (g NGrams) Split(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error) {
	n := cmp.Or(g.Words, 4)
	if n < 0 {
		return nil, fmt.Errorf("NGrams.Words is %d; use 1 or more", n)
	}
	terms, err := concept.TermsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	// There are about three n-grams to four words. Growing a slice this large would
	// keep a cancelled request waiting.
	words := 0
	for position := range terms.Sentences() {
		if all, _ := terms.Words(position); terms.Original(position) == position {
			words += all
		}
	}
	passages, seen := make([]annotate.Passage, 0, words*3/4), map[uint64]bool{}
	for d := range topic.Documents.All() {
		stems := terms.Document(d)
		for i, sentence := range d.Sentences {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for words := range stretches(d, sentence.Tokens) {
				size := min(n, len(words))
				for from := 0; from+size <= len(words); from++ {
					run := annotate.Range{From: words[from].From, To: words[from+size-1].To}
					if key := fingerprint(stems[run.From:run.To]); !seen[key] {
						seen[key] = true
						passages = append(passages, annotate.Passage{Document: d, Span: d.SpanOf(run), Sentences: annotate.Range{From: i, To: i + 1}})
					}
				}
			}
		}
	}
	return passages, nil
}

// fingerprint is FNV-1a over terms. A collision costs no more than one n-gram.
func fingerprint(terms []concept.Term) uint64 {
	hash := uint64(14695981039346656037)
	for _, term := range terms {
		hash = (hash ^ uint64(term)) * 1099511628211
	}
	return hash
}

// stretches yields the words between one mark and the next. Tokens with no space
// between them, as in "don't" and "well-known", are one word.
func stretches(d *annotate.Document, sentence annotate.Range) iter.Seq[[]annotate.Range] {
	return func(yield func([]annotate.Range) bool) {
		var words []annotate.Range
		spaced := true // since the last word
		for i := sentence.From; i < sentence.To; i++ {
			spaced = spaced || d.Tokens[i-1].End < d.Tokens[i].Start
			switch last := len(words) - 1; {
			case d.Tokens[i].Kind == annotate.Punctuation:
				continue
			case !spaced, last >= 0 && style.IsClitic(d.Tokens[i].Word):
				words[last].To = i + 1
			case last >= 0 && words[last].To < i:
				if !yield(words) {
					return
				}
				words = words[:0]
				fallthrough
			default:
				words = append(words, annotate.Range{From: i, To: i + 1})
			}
			spaced = false
		}
		if len(words) > 0 {
			yield(words)
		}
	}
}

// SharedBigrams is a [Similarity]: the share of a passage's pairs of neighbouring
// stems that any of the others has. A passage of one word counts as a pair.
type SharedBigrams struct{}

// Memory implements [Similarity].
func (SharedBigrams) Memory(context.Context, *annotate.Topic) (Memory, error) {
	return stemPairs{}, nil
}

type stemPairs map[[2]string]bool

func (m stemPairs) Add(p annotate.Passage) {
	eachStemPair(p, func(pair [2]string) { m[pair] = true })
}

func (m stemPairs) Resemblance(p annotate.Passage) float64 {
	held, all := 0.0, 0.0
	eachStemPair(p, func(pair [2]string) {
		if all++; m[pair] {
			held++
		}
	})
	return held / max(all, 1)
}

func eachStemPair(p annotate.Passage, visit func([2]string)) {
	var pair [2]string
	words := 0
	for i := range p.Kept() {
		if token := p.Document.Tokens[i]; token.IsWord() {
			pair = [2]string{pair[1], token.Stem}
			if words++; words > 1 {
				visit(pair)
			}
		}
	}
	if words == 1 {
		visit(pair)
	}
}
