package question

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/wordset"
)

// Subject holds the keywords of a topic's query, as terms of its documents.
type Subject struct {
	// Generic is true for a query that is empty or only gives instructions, such
	// as "Summarize the contract" where the documents are that contract.
	Generic bool
	// Terms are the [Keywords] that occur in the documents, in the order of the
	// query, title first, and as often as the query has them.
	Terms []concept.Term
	// Variants maps other forms of a keyword to its entry in Terms. It covers forms that
	// the stemmer does not join, such as "treat" and "treatment".
	Variants map[concept.Term]concept.Term
	// Absent counts the keywords that occur in no form.
	Absent int
}

// Matched reports whether the query is generic or the documents have one of its
// keywords.
func (s Subject) Matched() bool { return s.Generic || len(s.Terms) > 0 }

type subjectKey struct{}

// SubjectOf returns the subject of a topic's query.
func SubjectOf(ctx context.Context, t *annotate.Topic) (Subject, error) {
	subject, err := annotate.Remember(ctx, t.Memo(), subjectKey{}, func() (Subject, error) {
		terms, err := concept.TermsOf(ctx, t.Documents)
		if err != nil {
			return Subject{}, err
		}
		subject := Subject{Variants: map[concept.Term]concept.Term{}}
		for part := range t.Query.Parts() {
			keywords := Keywords(part)
			if asksForTheWhole(part, keywords, t.Documents, terms) {
				continue
			}
			for _, i := range keywords {
				forms := formsOf(terms, part.Tokens[i].Word)
				if len(forms) == 0 {
					subject.Absent++
					continue
				}
				subject.Terms = append(subject.Terms, forms[0])
				for _, variant := range forms[1:] {
					subject.Variants[variant] = forms[0]
				}
			}
		}
		for _, term := range subject.Terms {
			delete(subject.Variants, term)
		}
		subject.Generic = len(subject.Terms)+subject.Absent == 0
		return subject, nil
	})
	subject.Terms, subject.Variants = slices.Clone(subject.Terms), maps.Clone(subject.Variants)
	return subject, err
}

// endings are what Porter's stemmer leaves on a short stem, and so on one form of
// a word but not on another.
var endings = wordset.Of(`ment er i t al ion ur ic ist`)

// formsOf returns the word's own term, if the documents have it, and then those
// whose stem is the same but for one of the endings.
func formsOf(terms *concept.Terms, w *annotate.Word) []concept.Term {
	const shortestRoot = 5 // "train" and "trainer", but not "corn" and "corner"
	var stems []string
	roots := []string{w.Stem}
	for ending := range endings {
		if root, found := strings.CutSuffix(w.Stem, ending); found {
			roots = append(roots, root)
		}
	}
	for _, root := range roots {
		if utf8.RuneCountInString(root) >= shortestRoot && w.Kind == annotate.Letters {
			stems = append(stems, root)
			for ending := range endings {
				stems = append(stems, root+ending)
			}
		}
	}
	slices.Sort(stems)
	var forms []concept.Term
	for _, stem := range slices.Insert(stems, 0, w.Stem) {
		if term := terms.Find(&annotate.Word{Stem: stem, Kind: w.Kind, Stop: w.Stop && stem == w.Stem}); term != concept.NoTerm && !slices.Contains(forms, term) {
			forms = append(forms, term)
		}
	}
	return forms
}
