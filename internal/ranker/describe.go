package ranker

import (
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/style"
)

// longestRead bounds the tokens and hits of one sentence that are looked at.
const longestRead = 200

// describe returns a candidate with its features for each position.
func (a *asking) describe(positions []int) []Candidate {
	candidates, vectors := make([]Candidate, len(positions)), make([]Vector, len(positions))
	for i, position := range positions {
		v, p, hits := &vectors[i], a.passage(position), a.Hits(position, position+1)
		hits = hits[:min(len(hits), longestRead)]
		a.describeWords(v, p, hits)
		a.describeOrder(v, p, hits)
		a.describeSurroundings(v, p)
		a.describeHeads(v, p)
		a.describeKind(v, p, hits)
		a.describeForm(v, p)
		candidates[i] = Candidate{Position: position, Features: v}
	}
	return candidates
}

// describeWords sets the features of the keywords that the sentence itself holds.
func (a *asking) describeWords(v *Vector, p annotate.Passage, hits []keyword.Hit) {
	const usualContentWords = 12
	exact := a.rowOf(hits)
	for c := range a.columns {
		exact[c] = oneIf(exact[c] == 1)
	}
	v[exactly] = a.share(&exact)
	_, content := a.Terms.Words(p.Position())
	v[repeated] = a.bm25(hits, 0.3+0.9*float32(content)/usualContentWords)
}

// bm25 returns the BM25 of some hits, from 0 to 1. half is the count at which a
// keyword earns half its weight.
func (a *asking) bm25(hits []keyword.Hit, half float32) float32 {
	var counts row
	for _, hit := range hits {
		if c := a.column[hit.Keyword]; c >= 0 {
			counts[c] += hit.Strength * hit.Strength
		}
	}
	return a.saturated(&counts, half)
}

func (a *asking) saturated(counts *row, half float32) (sum float32) {
	for c := range a.columns {
		sum += a.weight[c] * counts[c] / (counts[c] + half)
	}
	return sum
}

// describeOrder sets the features of how the query's words stand in the sentence.
func (a *asking) describeOrder(v *Vector, p annotate.Passage, hits []keyword.Hit) {
	const window = 8 // tokens
	for i := range hits {
		end := i
		for end < len(hits) && hits[end].From < hits[i].From+window {
			end++
		}
		if end-i > 1 || v[closeTogether] < a.weight[max(a.column[hits[i].Keyword], 0)] {
			near := a.rowOf(hits[i:end])
			v[closeTogether] = larger(v[closeTogether], a.share(&near))
		}
	}
	terms := a.Terms.Sentence(p.Position())
	terms = terms[:min(len(terms), longestRead)]
	for _, stop := range a.stops {
		v[stopWords] += oneIf(slices.Contains(terms, stop)) / float32(len(a.stops)+1)
	}
	for _, pair := range a.pairs {
		v[pairs] += oneIf(hasPair(terms, pair)) / float32(len(a.pairs)+1)
	}
}

// hasPair reports whether two terms follow each other, with at most a mark between.
func hasPair(terms []concept.Term, pair [2]concept.Term) bool {
	for i := 1; i < len(terms); i++ {
		if terms[i] == pair[1] && (terms[i-1] == pair[0] || i > 1 && terms[i-1] == concept.NoTerm && terms[i-2] == pair[0]) {
			return true
		}
	}
	return false
}

// describeSurroundings sets the features of the keywords around the sentence.
// None of them but the document's reaches into another section.
func (a *asking) describeSurroundings(v *Vector, p annotate.Passage) {
	// These are counted in sentences on each side.
	const neighbours, sectionReach = 2, 8
	d, position := p.Document, p.Position()
	section := a.Outline.Section
	from, to := position, position+1
	for from > max(position-sectionReach, 0) && section[from-1] == section[position] {
		from--
	}
	for to < min(position+1+sectionReach, len(section)) && section[to] == section[position] {
		to++
	}
	v[inSection] = a.bm25(a.Hits(from, to), 2)

	title := a.rowOf(a.InTitle(d.Index()))
	around := a.union(title, a.under(a.Outline.Nearest[position]))
	a.mark(&around, a.Hits(position, position+1))
	v[withHeads] = a.share(&around)
	before := a.rowOf(a.Hits(max(from, position-1), position))
	around = a.union(around, &before)
	v[inBefore], v[withBefore] = a.share(&before), a.share(&around)
	if a.refersBack(position) {
		v[leansOnBefore] = v[withBefore] - v[withHeads]
	}
	a.mark(&around, a.Hits(max(from, position-neighbours), min(to, position+1+neighbours)))
	v[withNeighbours] = a.share(&around)

	paragraph := func(at int) int { return d.Sentences[p.Sentences.From+at-position].Paragraph }
	for paragraph(from) != paragraph(position) {
		from++
	}
	for paragraph(to-1) != paragraph(position) {
		to--
	}
	a.mark(&title, a.Hits(from, to))
	v[inParagraph] = a.share(&title)
	v[opensParagraph] = oneIf(from == position)

	// Longer documents need more mentions, though not in proportion.
	v[inDocument] = a.saturated(a.spreadOf(d), 0.5*float32(math.Sqrt(float64(len(d.Sentences)))))
}

// namingBlocks are those whose head names just what their text is about.
var namingBlocks = []annotate.BlockKind{annotate.DefinitionBlock, annotate.RowBlock, annotate.AnswerBlock, annotate.FieldBlock, annotate.TurnBlock}

// describeHeads sets the features of the title and the heads above the sentence.
func (a *asking) describeHeads(v *Vector, p annotate.Passage) {
	// Heads further out than this say little about one sentence.
	const deepest = 3
	position := p.Position()
	titled := a.InTitle(p.Document.Index())
	title := a.rowOf(titled)
	v[inTitle], v[fillsTitle] = a.share(&title), min(matchedWords(titled)/float32(max(a.TitleWords(p.Document.Index()), 1)), 1)

	h := a.Outline.Nearest[position]
	for depth := 0; h >= 0 && depth < deepest; depth++ {
		head := &a.Outline.Heads[h]
		h = head.Parent
		hits := a.InHead(head)
		if len(hits) == 0 || position < head.Body {
			continue
		}
		matched := a.rowOf(hits)
		share, filled := a.share(&matched), min(matchedWords(hits)/float32(namingWords(p.Document, head)), 1)
		opens := 1 / float32(1+position-head.Body)
		v[inHead] = larger(v[inHead], share)
		if slices.Contains(namingBlocks, head.Kind) {
			v[fillsTerm] = larger(v[fillsTerm], filled*share)
			v[opensTerm] = larger(v[opensTerm], filled*share*opens)
		}
	}
}

// matchedWords counts the words that some hits cover, each by its strength.
func matchedWords(hits []keyword.Hit) (words float32) {
	var seen [64]float32
	for _, hit := range hits {
		at := &seen[int(hit.From)%len(seen)]
		words += larger(hit.Strength, *at) - *at
		*at = larger(hit.Strength, *at)
	}
	return words
}

// namingWords counts the content words of a head before any bracket, so that a
// function's parameters do not dilute its name. It is at least 1.
func namingWords(d *annotate.Document, head *keyword.Head) int {
	words := 0
	for _, token := range d.TokensOf(head.Tokens) {
		if token.Fold == "(" && words > 0 || words == longestRead {
			break
		}
		if token.Kind == annotate.Letters && !token.Stop {
			words++
		}
	}
	return max(words, 1)
}

// describeForm sets the features that depend on how the sentence is written.
func (a *asking) describeForm(v *Vector, p annotate.Passage) {
	const fewWords = 8
	position, kind := p.Position(), p.Document.Sentences[p.Sentences.From].Kind
	words, _ := a.Terms.Words(position)
	if kind == annotate.Prose || kind == annotate.ListItem {
		v[short] = max(1-float32(words)/fewWords, 0)
	}
	v[opensDocument] = 1 / float32(1+p.Sentences.From)
	nearest := a.Outline.Nearest[position]
	v[isHeading] = oneIf(kind == annotate.Heading || nearest >= 0 && position < a.Outline.Heads[nearest].Body)
	v[isQuestion] = oneIf(a.styles[position].Has(style.Question))
	v[isCode] = oneIf(kind == annotate.Verbatim && !a.wants.code)
}
