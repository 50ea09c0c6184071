package factor

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/internal/style"
)

// termTable holds the terms of one topic. It goes by stems, so that it also serves
// a text from outside the documents.
type termTable struct {
	words  []word
	byStem map[string]term
	// byCountry has the countries that the query names.
	byCountry map[annotate.SenseID]term
	countries countries
}

// word is a title, narrative or co-occurring word.
type word struct {
	stem  string
	group group
	// count is how often the documents have it.
	count int
}

// term is a word, by its index in the table, or a derivative of it.
type term struct {
	word  int
	group group
}

type hit struct {
	term
	token int
}

func (t *termTable) appendHits(hits []hit, p annotate.Passage) []hit {
	tokens, afterName := p.Document.Tokens[:p.Tokens().To], 0
	for i := range p.Kept() {
		found, ok := term{}, false
		if tokens[i].IsContent() {
			found, ok = t.byStem[tokens[i].Stem]
		}
		if len(t.byCountry) > 0 && tokens[i].Capitalized && i >= afterName {
			country, length := t.countries.at(tokens[i:])
			if named, asked := t.byCountry[country]; asked && (!ok || found.group == cooccurringWord) {
				found, ok = named, true
			}
			afterName = i + length
		}
		if ok {
			hits = append(hits, hit{found, i})
		}
	}
	return hits
}

// isAsked reports whether a word is the query's own or a derivative.
func (t *termTable) isAsked(w *annotate.Word) bool {
	found, ok := t.byStem[w.Stem]
	return ok && w.IsContent() && found.group != cooccurringWord
}

func (t *termTable) addWord(w word) {
	if _, known := t.byStem[w.stem]; !known {
		t.byStem[w.stem] = term{len(t.words), w.group}
		t.words = append(t.words, w)
	}
}

func (t *termTable) addDerivative(stem, of string) {
	root, asked := t.byStem[of]
	if _, known := t.byStem[stem]; asked && !known {
		t.byStem[stem] = term{root.word, derivative}
	}
}

func (t Terms) table(ctx context.Context, topic *annotate.Topic) (*termTable, error) {
	type key struct{ Terms }
	t = t.WithDefaults()
	return annotate.Remember(ctx, topic.Memo(), key{t}, func() (*termTable, error) {
		source, err := sourceOf(ctx, topic)
		if err != nil {
			return nil, err
		}
		vocabulary, err := concept.TermsOf(ctx, source.Documents)
		if err != nil {
			return nil, err
		}
		subject, err := question.SubjectOf(ctx, source)
		if err != nil {
			return nil, err
		}
		table := &termTable{byStem: map[string]term{}, byCountry: map[annotate.SenseID]term{}}
		asked := table.addQuery(source.Query, vocabulary)
		for variant, of := range subject.Variants {
			table.addDerivative(vocabulary.Stem(variant), vocabulary.Stem(of))
		}
		if t.Lexicon != nil {
			if table.countries, err = countriesOf(ctx, source.Documents, t.Lexicon); err != nil {
				return nil, err
			}
			for _, w := range asked {
				table.addDerivatives(t.Lexicon, w)
			}
			for part := range source.Query.Parts() {
				table.addCountries(t.Lexicon, part)
			}
		}
		return table, table.addCooccurring(ctx, source.Documents, vocabulary, t.Cooccurring)
	})
}

// addQuery adds the words of the title and narrative, and returns them.
func (t *termTable) addQuery(query annotate.Query, vocabulary *concept.Terms) []*annotate.Word {
	var asked []*annotate.Word
	add := func(keepFocus bool) {
		for part := range query.Parts() {
			group, isFocus := narrativeWord, map[int]bool{}
			if part == query.Title {
				group = titleWord
			}
			for _, focus := range question.FocusTerms(part) {
				for i := focus.Tokens.From; i < focus.Tokens.To; i++ {
					isFocus[i] = true
				}
			}
			last := -2
			for _, i := range question.Keywords(part) {
				// In "interest rates" the focus word is part of the subject.
				if isFocus[i] && !keepFocus && last != i-1 {
					continue
				}
				last = i
				w, count := part.Tokens[i].Word, 0
				if _, known := t.byStem[w.Stem]; known {
					continue
				}
				if id := vocabulary.Find(w); id != concept.NoTerm {
					count = vocabulary.Count(id)
				}
				t.addWord(word{w.Stem, group, count})
				asked = append(asked, w)
			}
		}
	}
	if add(false); !slices.ContainsFunc(t.words, func(w word) bool { return w.count > 0 }) {
		add(true)
	}
	return asked
}

// addDerivatives adds the related words that differ from w in their ending.
func (t *termTable) addDerivatives(lexicon concept.Lexicon, w *annotate.Word) {
	root := w.Stem[:min(len(w.Stem), max(4, len(w.Stem)-2))]
	senses := lexicon.Senses(w.Fold, annotate.Other)
	if !w.Capitalized && len(senses) > 0 && !isName(lexicon, senses[0]) {
		senses = slices.DeleteFunc(senses, func(id annotate.SenseID) bool { return isName(lexicon, id) })
	}
	for _, related := range concept.RelatedWords(lexicon, concept.Derived|concept.Pertainym, senses...) {
		if strings.HasPrefix(related, root) && !strings.ContainsAny(related, " -") {
			t.addDerivative(annotate.EnglishStem(related), w.Stem)
		}
	}
}

func isName(lexicon concept.Lexicon, id annotate.SenseID) bool {
	return len(lexicon.Related(id, concept.InstanceOf)) > 0
}

func (t *termTable) addCountries(lexicon concept.Lexicon, part *annotate.Document) {
	for i := 0; i < len(part.Tokens); i++ {
		country, length := t.countries.at(part.Tokens[i:])
		if length == 0 || !part.Tokens[i].Capitalized && length == 1 && !isLikeliestCountry(lexicon, part.Tokens[i].Word) {
			continue
		}
		if _, known := t.byCountry[country]; !known {
			// "US" is a stop word, and so not yet in the table.
			stem := part.Tokens[i+length-1].Stem
			t.addWord(word{stem: stem, group: narrativeWord})
			t.byCountry[country] = term{t.byStem[stem].word, derivative}
		}
		i += length - 1
	}
}

// addCooccurring adds the most frequent words of the documents that have a word
// of the query, or of all documents if it has none.
func (t *termTable) addCooccurring(ctx context.Context, documents *annotate.Collection, vocabulary *concept.Terms, most int) error {
	styles, err := style.Of(ctx, documents)
	if err != nil {
		return err
	}
	asked := make([]bool, vocabulary.Len())
	for id := range asked {
		asked[id] = t.isAsked(vocabulary.Word(concept.Term(id)))
	}
	counts, position := make([]int, vocabulary.Len()), 0
	for d := range documents.All() {
		ids := vocabulary.Document(d)
		onSubject := len(t.words) == 0 || slices.ContainsFunc(ids, func(id concept.Term) bool { return id != concept.NoTerm && asked[id] })
		for _, s := range d.Sentences {
			if position%256 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			if onSubject && vocabulary.Original(position) == position {
				for i := styles[position].Body; i < s.Tokens.To; i++ {
					if mark := style.NoiseMark(d.Tokens[i:s.Tokens.To]); mark > 0 {
						i += mark - 1
					} else if ids[i] != concept.NoTerm {
						counts[ids[i]]++
					}
				}
			}
			position++
		}
	}
	for id := range ranking.Descending(len(counts), func(id int) float64 { return float64(counts[id]) }) {
		if most <= 0 || counts[id] < 2 {
			break
		}
		w := vocabulary.Word(concept.Term(id))
		if w.IsContent() && w.Kind == annotate.Letters && len(w.Fold) > 2 && !asked[id] && style.RegisterOf(w) != style.Talk {
			t.addWord(word{w.Stem, cooccurringWord, counts[id]})
			most--
		}
	}
	return nil
}
