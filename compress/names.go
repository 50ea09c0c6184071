package compress

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// FullNames introduces a person whom a passage calls only "Ms Taylor", or
// "Taylor" beside a verb of saying, with the given name that the document used
// earlier. If two people there share the surname, it drops the passage. As a
// [Reviser] it takes the given name out again wherever the summary has already
// introduced that person.
type FullNames struct{}

// Compress implements [Compressor].
func (f FullNames) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return editOne(ctx, f, topic, p)
}

func (FullNames) edit(r *reading, p *annotate.Passage) bool {
	if !slices.ContainsFunc(r.cues(p), func(s style.Sentence) bool { return s.Has(style.HasTitledName | style.Attributed) }) || isOverlong(*p) {
		return true
	}
	d, tokens := p.Document, p.Tokens()
	for i := tokens.From; i < tokens.To; i++ {
		surname := d.Tokens[i]
		if !surname.Capitalized || surname.Stop || !standsForPerson(d, i, tokens) || !p.Keeps(i) ||
			slices.ContainsFunc(d.Tokens[tokens.From:i], func(earlier annotate.Token) bool { return earlier.Text == surname.Text }) {
			continue
		}
		switch known := r.people(d)[surname.Text]; {
		case known.given == "" || known.token > i:
		case known.shared:
			return false
		default:
			*p = p.With(insertion(surname.Start, known.given+" "))
		}
	}
	return true
}

// Revise implements [Reviser].
func (FullNames) Revise(ctx context.Context, _ *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	givenName := map[string]string{} // by surname, as the summary last had it
	for n := range picks {
		p := &picks[n].Passage
		for i := range p.Kept() {
			surname := p.Document.Tokens[i]
			if !isNamePart(surname) {
				continue
			}
			inserted := slices.IndexFunc(p.Edits, func(e annotate.Edit) bool {
				return e.Span == annotate.Span{Start: surname.Start, End: surname.Start} && !strings.Contains(e.Text, ":")
			})
			switch {
			case inserted >= 0 && p.Edits[inserted].Text == givenName[surname.Text]:
				p.Edits = slices.Delete(slices.Clone(p.Edits), inserted, inserted+1)
			case inserted >= 0:
				givenName[surname.Text] = p.Edits[inserted].Text
			case i > 0 && isNamePart(p.Document.Tokens[i-1]) && p.Keeps(i-1):
				givenName[surname.Text] = p.Document.Tokens[i-1].Text + " "
			}
		}
	}
	return picks, ctx.Err()
}

func isNamePart(t annotate.Token) bool {
	return t.Capitalized && t.Kind == annotate.Letters && !t.Stop && !style.IsTitle(t.Word)
}

// standsForPerson reports whether a capitalized word is a surname on its own.
func standsForPerson(d *annotate.Document, i int, within annotate.Range) bool {
	marked := false
	if within.Has(i - 1) {
		before := d.Tokens[i-1]
		if isNamePart(before) || before.Fold == "-" || before.Fold == "the" {
			return false
		}
		marked = style.IsTitle(before.Word) || before.Fold == "said"
	}
	if within.Has(i + 1) {
		after := d.Tokens[i+1]
		if isNamePart(after) || after.Fold == "-" {
			return false
		}
		marked = marked || style.IsSaying(after.Word)
	}
	return marked && isNamePart(d.Tokens[i])
}

// person is who a surname first stood for.
type person struct {
	given string
	token int
	// shared marks a surname that more than one person has.
	shared bool
}

type peopleKey struct{ document int }

func peopleOf(ctx context.Context, c *annotate.Collection, d *annotate.Document) (map[string]person, error) {
	return annotate.Remember(ctx, c.Memo(), peopleKey{d.Index()}, func() (map[string]person, error) {
		people, titles := map[string]person{}, map[string]string{}
		capitals := 0 // in a row
		for i, surname := range d.Tokens {
			if capitals++; !surname.Capitalized {
				capitals = 0
			}
			if capitals < 2 || !isNamePart(surname) || i+1 < len(d.Tokens) && isNamePart(d.Tokens[i+1]) {
				continue
			}
			known, before := people[surname.Text], d.Tokens[i-1]
			if style.IsTitle(before.Word) {
				// Mr and Mrs Taylor are two people, though only one may have a given name.
				sex := sexOfTitle[strings.TrimSuffix(before.Fold, ".")]
				if sex == "" {
					continue
				}
				known.shared = known.shared || titles[surname.Text] != "" && titles[surname.Text] != sex
				titles[surname.Text] = sex
			} else if given := givenNameBefore(d, i); given == "" {
				continue
			} else if known.given == "" {
				known.given, known.token = given, i
			} else if known.given != given {
				known.shared = true
			}
			people[surname.Text] = known
		}
		return people, nil
	})
}

var sexOfTitle = map[string]string{"mr": "male", "mrs": "female", "ms": "female", "miss": "female"}

// givenNameBefore returns the given name that stands before a surname, or "".
func givenNameBefore(d *annotate.Document, surname int) string {
	given := surname - 1
	sentence := d.Sentences[d.SentenceOf(surname)]
	// Step over a middle initial.
	if sentence.Tokens.Has(given-1) && strings.HasSuffix(d.Tokens[given].Text, ".") {
		given--
	}
	token := d.Tokens[given]
	if !sentence.Tokens.Has(given) || sentence.Kind == annotate.Heading || !isNamePart(token) || notGivenNames[token.Fold] ||
		strings.HasSuffix(token.Fold, ".") || given == sentence.Tokens.From && (strings.HasSuffix(token.Fold, "ly") || strings.HasSuffix(token.Fold, "ing")) ||
		sentence.Tokens.Has(given-1) && (d.Tokens[given-1].Fold == "the" || d.Tokens[given-1].Fold == "-") {
		return ""
	}
	return token.Text
}
