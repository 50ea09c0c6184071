package factor

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// pair is two words of a term table that follow one another.
type pair struct{ first, second int }

// phrases holds the multi-word phrases of a query.
type phrases struct {
	table   *termTable
	lexicon concept.Lexicon
	// ofTitle has the title's neighbouring words, or the narrative's if there is no title.
	ofTitle map[pair]bool
	// These are by word. A head is a noun that the query narrows down, as "rates"
	// in "interest rates". A name word is part of an organization's name.
	isHead, isNameWord []bool
}

func phrasesOf(ctx context.Context, topic *annotate.Topic, terms Terms) (*phrases, error) {
	table, err := terms.table(ctx, topic)
	if err != nil {
		return nil, err
	}
	type key struct{ *termTable }
	return annotate.Remember(ctx, topic.Memo(), key{table}, func() (*phrases, error) {
		f := &phrases{table, terms.Lexicon, map[pair]bool{}, make([]bool, len(table.words)), make([]bool, len(table.words))}
		isFirst := true
		for part := range topic.Query.Parts() {
			for s := range part.Sentences {
				f.read(part.Passage(s), isFirst)
			}
			isFirst = false
		}
		return f, nil
	})
}

func (f *phrases) read(p annotate.Passage, isTitle bool) {
	d, hits := p.Document, f.table.appendHits(nil, p)
	for n, h := range hits {
		if h.group == cooccurringWord {
			continue
		}
		name := organizationAt(d, h.token)
		f.isNameWord[h.word] = f.isNameWord[h.word] || name.Has(h.token+1)
		if n == 0 || hits[n-1].group == cooccurringWord || !adjoin(d, hits[n-1].token, h.token) {
			continue
		}
		before := hits[n-1]
		if isTitle {
			f.ofTitle[pair{before.word, h.word}] = true
		}
		if before.token+1 == h.token && isNoun(d, h.token) && (isNoun(d, before.token) || d.Tags[before.token].Universal == annotate.Adjective) {
			f.isHead[h.word] = true
		} else if isNoun(d, before.token) && namedAfter(d, before.token, p.Tokens().To) == h.token {
			f.isHead[before.word] = true
		}
	}
}

// isIncompatible reports whether a word of the query means something else here
// (section 4.4): "rates" in "birth rates" when the query has "interest rates", or
// "World" in "World Bank" when it has "the world".
func (f *phrases) isIncompatible(d *annotate.Document, hits []hit, n int) bool {
	h := hits[n]
	if h.group == cooccurringWord {
		return false
	}
	for _, m := range [...]int{n - 1, n + 1} {
		const near = 3
		if m >= 0 && m < len(hits) && hits[m].group != cooccurringWord && max(hits[m].token-h.token, h.token-hits[m].token) <= near {
			return false
		}
	}
	if f.isNameWord[h.word] {
		if !d.Tokens[h.token].Capitalized {
			return true
		}
	} else if d.Tokens[h.token].Capitalized && h.group != derivative && organizationAt(d, h.token).Has(h.token+1) && f.isCommon(d.Tokens[h.token].Word) {
		return true
	}
	if !f.isHead[h.word] || !isNoun(d, h.token) {
		return false
	}
	sentence := d.Sentences[d.SentenceOf(h.token)].Tokens
	return h.token > sentence.From && f.classifies(d, h.token-1, h.token > sentence.From+1) || namedAfter(d, h.token, sentence.To) >= 0
}

// isCommon reports whether a word is more than a name: "World" but not "Kenya",
// which is the same Kenya in "Kenya Airways".
func (f *phrases) isCommon(w *annotate.Word) bool {
	if f.lexicon == nil {
		return true
	}
	senses := f.lexicon.Senses(w.Fold, annotate.Other)
	return len(senses) > 0 && !isName(f.lexicon, senses[0])
}

// classifies reports whether a word picks out a kind of the noun after it, as
// "birth", "Balkan" and "civil" do, and "high" does not.
func (f *phrases) classifies(d *annotate.Document, i int, insideSentence bool) bool {
	if d.Tags[i].Universal != annotate.Adjective {
		return isNoun(d, i)
	}
	return d.Tokens[i].Capitalized && insideSentence ||
		f.lexicon != nil && len(f.lexicon.Senses(d.Tokens[i].Fold+" "+d.Tokens[i+1].Fold, annotate.Noun)) > 0
}

// adjoin reports whether two tokens have between them at most two stop words or a hyphen.
func adjoin(d *annotate.Document, first, second int) bool {
	if second-first > 3 {
		return false
	}
	for _, t := range d.Tokens[first+1 : second] {
		if (!t.Stop || !t.IsWord()) && t.Fold != "-" {
			return false
		}
	}
	return true
}

// namedAfter returns the name that narrows a noun down, as in "war in Iraq", or -1.
func namedAfter(d *annotate.Document, noun, end int) int {
	name := noun + 2
	if name < end && d.Tokens[name].Fold == "the" {
		name++
	}
	if name < end && (d.Tokens[noun+1].Fold == "of" || d.Tokens[noun+1].Fold == "in") && d.Tags[name].Universal == annotate.ProperNoun && entityAt(d, name).Type != annotate.Date {
		return name
	}
	return -1
}

func isNoun(d *annotate.Document, i int) bool {
	return d.Tags[i].Universal == annotate.Noun || d.Tags[i].Universal == annotate.ProperNoun
}

// organizationAt returns the tokens of the organization's name around a token, if any.
func organizationAt(d *annotate.Document, token int) annotate.Range {
	if e := entityAt(d, token); e.Type == annotate.Organization {
		return e.Tokens
	}
	return annotate.Range{}
}

func entityAt(d *annotate.Document, token int) annotate.Entity {
	if before := d.EntitiesIn(annotate.Range{To: token + 1}); len(before) > 0 && before[len(before)-1].Tokens.Has(token) {
		return before[len(before)-1]
	}
	return annotate.Entity{}
}
