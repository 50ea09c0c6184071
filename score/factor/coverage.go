package factor

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/wordset"
	"github.com/epitome/epitome/score"
)

// Coverage rewards a passage for terms and names that the summary does not have yet
// (section 8). It is a [score.Sequential].
type Coverage struct {
	Terms Terms
	// Asked is the points for each new word of the query's title or narrative, or for a
	// word derived from one.
	Asked float64
	// Cooccurring is the points for each new term that is frequent in the documents but
	// not in the query.
	Cooccurring float64
	// Entity is the points for each new name of a kind that the query wants many of,
	// such as countries for "worldwide" or organizations for "Which companies ...?".
	Entity float64
}

// WithDefaults returns c with each zero field set to its default.
func (c Coverage) WithDefaults() Coverage {
	return Coverage{
		Terms:       c.Terms.WithDefaults(),
		Asked:       cmp.Or(c.Asked, 0.25),
		Cooccurring: cmp.Or(c.Cooccurring, 0.25),
		Entity:      cmp.Or(c.Entity, 1),
	}
}

// Needs returns [annotate.Entities].
func (Coverage) Needs() annotate.Layer { return annotate.Entities }

// Begin implements [score.Sequential].
func (c Coverage) Begin(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) (score.Sequence, error) {
	table, err := c.Terms.table(ctx, topic)
	if err != nil {
		return nil, err
	}
	c = c.WithDefaults()
	classes := classesWanted(topic.Query, c.Terms.Lexicon)
	s := &coverageSequence{explain: topic.Explain, covered: make([]bool, len(table.words))}
	names := map[string]int{}
	s.items = lazily(len(passages), func(i int) (items []scoredTerm) {
		p := passages[i]
		for _, h := range table.appendHits(nil, p) {
			item := scoredTerm{h.word, p.Document.Tokens[h.token].Text, c.Asked}
			if h.group == cooccurringWord {
				item.worth = c.Cooccurring
			}
			items = append(items, item)
		}
		classes.findNames(p, table.countries, func(key string, tokens annotate.Range) {
			if _, known := names[key]; !known {
				names[key], s.covered = len(s.covered), append(s.covered, false)
			}
			items = append(items, scoredTerm{names[key], p.Document.TextOf(tokens), c.Entity})
		})
		slices.SortStableFunc(items, func(a, b scoredTerm) int { return a.id - b.id })
		return slices.CompactFunc(items, func(a, b scoredTerm) bool { return a.id == b.id })
	})
	return s, nil
}

type coverageSequence struct {
	explain bool
	items   func(i int) []scoredTerm
	covered []bool
}

func (s *coverageSequence) Next(i int) (score.Score, bool) {
	earned := points{explain: s.explain}
	for _, item := range s.items(i) {
		if !s.covered[item.id] {
			earned.add(item.worth, "new: ", item.text)
		}
	}
	return earned.score("coverage"), true
}

func (s *coverageSequence) Add(i int) {
	for _, item := range s.items(i) {
		s.covered[item.id] = true
	}
}

// classes are the kinds of name that a query wants a range of.
type classes struct {
	countries bool
	types     []annotate.EntityType
}

var (
	worldWords = wordset.Of(`worldwide global globally international internationally countries nations`)
	worldLeads = wordset.Of(`around across throughout over of in`)
)

func classesWanted(query annotate.Query, lexicon concept.Lexicon) (c classes) {
	for part := range query.Parts() {
		for i, token := range part.Tokens {
			rest := part.Tokens[i+1:]
			c.countries = c.countries || worldWords[token.Fold] || token.Fold == "world" && startsWith(rest, []string{"-", "wide"}) ||
				worldLeads[token.Fold] && (startsWith(rest, []string{"the", "world"}) || startsWith(rest, []string{"the", "globe"}))
		}
	}
	for _, q := range question.Split(query) {
		if answer := q.AnswerType(lexicon); answer.Plural && answer.Entity.IsName() && (!c.countries || answer.Entity != annotate.Location) {
			c.types = append(c.types, answer.Entity)
		}
	}
	if c.countries && lexicon == nil {
		c.countries, c.types = false, append(c.types, annotate.Location)
	}
	return c
}

// findNames calls found with each wanted name of a passage, and a key that is the
// same for a country's names, and for a person's surname and full name.
func (c classes) findNames(p annotate.Passage, known countries, found func(key string, tokens annotate.Range)) {
	d, tokens := p.Document, p.Tokens()
	for i := tokens.From; c.countries && i < tokens.To; i++ {
		if country, length := known.at(d.Tokens[i:tokens.To]); length > 0 && d.Tokens[i].Capitalized && p.Keeps(i) {
			found("country "+strconv.FormatUint(uint64(country), 10), annotate.Range{From: i, To: i + length})
			i += length - 1
		}
	}
	for _, e := range d.EntitiesIn(tokens) {
		if name := e.Tokens; slices.Contains(c.types, e.Type) && p.Keeps(name.To-1) {
			if e.Type == annotate.Person {
				name.From = name.To - 1
			}
			found(string(e.Type)+" "+strings.ToLower(d.TextOf(name)), e.Tokens)
		}
	}
}
