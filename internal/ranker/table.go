package ranker

import (
	"cmp"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/style"
)

// mostColumns is the number of keywords that are ranked by. The rarest few place
// an answer as well as all of a long query's would.
const mostColumns = 24

// row has, for each keyword, the strength of its best match in some text.
type row [mostColumns]float32

// noMatch is the row of a text with no keyword. It is never written to.
var noMatch row

// table says which keywords each sentence, head and title holds.
type table struct {
	*keyword.Query
	documents *annotate.Collection
	styles    []style.Sentence

	// columns has the index of each column's keyword, and column is its inverse,
	// with -1 for a keyword that has none.
	columns, column []int
	// inherited has the keywords of each head and of the heads around it.
	inherited []*row
	spreads   map[int]*row
}

func newTable(documents *annotate.Collection, query *keyword.Query, styles []style.Sentence) *table {
	t := &table{Query: query, documents: documents, styles: styles, spreads: map[int]*row{}}
	t.columns, t.column = make([]int, len(query.Keywords)), slices.Repeat([]int{-1}, len(query.Keywords))
	for i := range t.columns {
		t.columns[i] = i
	}
	usefulness := func(i int) float64 {
		if !query.Keywords[i].Found {
			return 0
		}
		return query.Keywords[i].IDF
	}
	slices.SortStableFunc(t.columns, func(a, b int) int { return cmp.Compare(usefulness(b), usefulness(a)) })
	t.columns = t.columns[:min(len(t.columns), mostColumns)]
	for c, i := range t.columns {
		t.column[i] = c
	}
	t.inherited = make([]*row, len(query.Outline.Heads))
	for i := range t.inherited {
		head := &query.Outline.Heads[i]
		t.inherited[i] = t.under(head.Parent)
		if hits := query.InHead(head); len(hits) > 0 {
			own := *t.inherited[i]
			t.mark(&own, hits)
			t.inherited[i] = &own
		}
	}
	return t
}

// under returns the keywords of a head and of those around it. -1 is no head.
func (t *table) under(head int32) *row {
	if head < 0 {
		return &noMatch
	}
	return t.inherited[head]
}

func (t *table) mark(r *row, hits []keyword.Hit) {
	for _, hit := range hits {
		if c := t.column[hit.Keyword]; c >= 0 && hit.Strength > r[c] {
			r[c] = hit.Strength
		}
	}
}

func (t *table) rowOf(hits []keyword.Hit) (r row) {
	t.mark(&r, hits)
	return r
}

// union returns the better match of each keyword in two rows.
func (t *table) union(a row, b *row) row {
	for c := range t.columns {
		if b[c] > a[c] {
			a[c] = b[c]
		}
	}
	return a
}

// passage returns the sentence at a position.
func (t *table) passage(position int) annotate.Passage {
	d := t.documents.Document(t.Terms.DocumentOf(position))
	return d.Passage(position - d.Passage(0).Position())
}

// refersBack reports whether a sentence points to the one before it in its section.
func (t *table) refersBack(position int) bool {
	return position > 0 && t.styles[position].Has(style.Dependent) && t.Outline.Section[position-1] == t.Outline.Section[position]
}

// spreadOf returns how many sentences of a document hold each keyword.
func (t *table) spreadOf(d *annotate.Document) *row {
	sentences := t.spreads[d.Index()]
	if sentences == nil {
		sentences = &row{}
		t.spreads[d.Index()] = sentences
		first := d.Passage(0).Position()
		var last [mostColumns]int32
		for _, hit := range t.Hits(first, first+len(d.Sentences)) {
			if c := t.column[hit.Keyword]; c >= 0 && last[c] != hit.Position+1 {
				last[c] = hit.Position + 1
				sentences[c] += hit.Strength
			}
		}
	}
	return sentences
}
