package keyword

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/spelling"
)

// findHits reads the documents and their titles for the forms.
func (r *reader) findHits(ctx context.Context) error {
	slices.SortStableFunc(r.forms, func(a, b form) int { return int(a.terms[0] - b.terms[0]) })
	// first is one more than the index of the first form that starts with each
	// term. It is indexed from NoTerm.
	first := make([]int32, r.Terms.Len()+1)
	for i, f := range slices.Backward(r.forms) {
		first[f.terms[0]+1] = int32(i + 1)
	}
	r.starts = make([]int32, r.Terms.Sentences()+1)
	position := 0
	for d := range r.documents.All() {
		for i := range d.Sentences {
			if position%1024 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			terms, from := r.Terms.Sentence(position), d.Sentences[i].Tokens.From
			for n, term := range terms {
				if f := first[term+1]; f != 0 {
					r.addHits(r.forms[f-1:], d, terms[n:], from+n, position)
				}
			}
			position++
			r.starts[position] = int32(len(r.hits))
		}
	}
	r.countSentences()
	r.findInTitles()
	return nil
}

// addHits records the leading forms that match at a token. terms are those from
// that token to the end of its sentence.
func (r *reader) addHits(forms []form, d *annotate.Document, terms []concept.Term, token, position int) {
	for i := 0; i < len(forms) && forms[i].terms[0] == terms[0]; i++ {
		f := &forms[i]
		length := matchLength(f.terms, terms)
		if length > 0 && (!f.dashed || isOption(d, token)) {
			r.hits = append(r.hits, Hit{int32(f.keyword), int32(position), int32(token), int32(token + length), f.strength, f.respelt})
		}
	}
}

// matchLength returns the number of tokens at the start of text that spell the
// phrase, with at most one mark between its words, or 0.
func matchLength(phrase, text []concept.Term) int {
	n := 0
	for _, term := range phrase {
		if n < len(text) && text[n] == concept.NoTerm {
			n++
		}
		if n == len(text) || text[n] != term {
			return 0
		}
		n++
	}
	return n
}

// isOption reports whether a token is written as a command's option: "-s" or "--all".
func isOption(d *annotate.Document, token int) bool {
	before := d.Text[:d.Tokens[token].Start]
	rest := strings.TrimSuffix(strings.TrimSuffix(before, "-"), "-")
	return len(rest) < len(before) && (rest == "" || strings.ContainsRune(" \t\n([|'\"`", rune(rest[len(rest)-1])))
}

func (r *reader) countSentences() {
	type last struct {
		position int32
		share    float64
	}
	lasts := make([]last, len(r.Keywords))
	for _, hit := range r.hits {
		k, l := &r.Keywords[hit.Keyword], &lasts[hit.Keyword]
		k.note(hit)
		if hit.Respelt && hit.Counts() && k.ReadAs == "" {
			d := r.documents.Document(r.Terms.DocumentOf(int(hit.Position)))
			k.ReadAs = d.TextOf(annotate.Range{From: int(hit.From), To: int(hit.To)})
		}
		if l.position != hit.Position {
			*l = last{position: hit.Position}
		}
		// A copy of an earlier sentence does not make a word commoner.
		if share := float64(hit.Strength * hit.Strength); share > l.share && r.Terms.Original(int(hit.Position)) == int(hit.Position) {
			k.sentences += share - l.share
			l.share = share
		}
	}
}

func (k *Keyword) note(hit Hit) {
	k.Occurs, k.Found, k.AsWritten = true, k.Found || hit.Counts(), k.AsWritten || !hit.Respelt
}

// findInTitles matches by stem, since a title's words need not be in the text.
func (r *reader) findInTitles() {
	if len(r.vocabulary.titles) == 0 {
		return
	}
	r.titles = map[int][]Hit{}
	add := func(stem string, keyword int, strength float32) {
		for _, at := range r.vocabulary.titles[stem] {
			hit := Hit{Keyword: int32(keyword), From: at.word, To: at.word + 1, Strength: strength * at.strength, Respelt: strength < 1}
			r.titles[at.document] = append(r.titles[at.document], hit)
			r.Keywords[keyword].note(hit)
		}
	}
	for i, k := range r.Keywords {
		add(spelling.Key(k.Word), i, 1)
	}
	for _, f := range r.forms {
		if len(f.terms) == 1 && f.strength < 1 {
			add(r.vocabulary.keys[f.terms[0]], f.keyword, f.strength)
		}
	}
}

// TitleWords returns the number of content words in the title of a document.
func (q *Query) TitleWords(document int) int { return int(q.vocabulary.titleWords[document]) }
