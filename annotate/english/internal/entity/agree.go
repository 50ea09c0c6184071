package entity

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

// name gathers a document's mentions of one string.
type name struct {
	mentions int
	lag      [len(nameTypes)]int64
	// isShort marks a surname or an acronym of a longer name in the document.
	isShort bool
}

func (n *name) best() annotate.EntityType {
	return nameTypes[slices.Index(n.lag[:], slices.Min(n.lag[:]))]
}

// shortens notes that the name is short for one of the given type.
func (n *name) shortens(kind annotate.EntityType, weight int64) {
	n.isShort = true
	for i, other := range nameTypes {
		if other != kind {
			n.lag[i] += weight
		}
	}
}

func keyOf(t lexical.Text, r annotate.Range) model.Feature {
	key := t.Forms[r.From].Fold
	for _, form := range t.Forms[r.From+1 : r.To] {
		key = key.With(form.Fold)
	}
	return key
}

// shortWeight is the say that a full name has in the type of its short form, in
// updates of the perceptron: about that of three sure mentions.
const shortWeight = 200

// agree gives each name one type throughout the document, that which its
// mentions favour together. A surname or an acronym takes the type of the full
// name, and a name of one word is also found where the model passed it over.
func (f *Finder) agree(t lexical.Text, found []candidate) []annotate.Entity {
	weight := int64(f.classifier.Unit * shortWeight)
	names := make(map[model.Feature]*name, len(found))
	named := func(key model.Feature) *name {
		if names[key] == nil {
			names[key] = &name{}
		}
		return names[key]
	}
	for _, c := range found {
		if c.Type.IsName() {
			n := named(keyOf(t, c.Tokens))
			n.mentions++
			for i, lag := range c.lag {
				n.lag[i] += int64(lag)
			}
		}
	}
	for _, c := range found {
		if !c.Type.IsName() || c.Tokens.Len() == 1 {
			continue
		}
		kind := names[keyOf(t, c.Tokens)].best()
		if acronym, ok := acronymAfter(t, c.Tokens); ok && kind != annotate.Person {
			named(acronym).shortens(kind, 10*weight)
		}
		if kind == annotate.Person {
			for _, i := range [...]int{c.Tokens.From, c.Tokens.To - 1} {
				if fold := t.Forms[i].Fold; t.Tokens[i].Capitalized && f.classes.Lookup(fold).Use()&(wordclass.Place|wordclass.Organization|wordclass.People|wordclass.Title) == 0 {
					named(fold).shortens(kind, weight)
				}
			}
		}
	}
	entities := make([]annotate.Entity, 0, len(found))
	next := 0
	passedOver := func(to int) {
		for i := next; i < to; i++ {
			if !standsAlone(t, i) {
				continue
			}
			if n := names[t.Forms[i].Fold]; n != nil && (n.isShort || n.mentions > 1) && f.classes.Lookup(t.Forms[i].Fold).Use()&(wordclass.Common|wordclass.People|wordclass.OtherName) == 0 {
				entities = append(entities, annotate.Entity{Tokens: annotate.Range{From: i, To: i + 1}, Type: n.best()})
			}
		}
	}
	for _, c := range found {
		passedOver(c.Tokens.From)
		if c.Type.IsName() {
			c.Type = names[keyOf(t, c.Tokens)].best()
		}
		entities, next = append(entities, c.Entity), c.Tokens.To
	}
	passedOver(len(t.Tokens))
	return entities
}

// standsAlone reports whether a token is capitalized, and no part of a longer name.
func standsAlone(t lexical.Text, i int) bool {
	return t.Tokens[i].Capitalized && !t.Tokens[i].Stop && len(t.Tokens[i].Text) > 2 &&
		(i == 0 || !t.Tokens[i-1].Capitalized || t.Tokens[i-1].Stop) &&
		(i+1 == len(t.Tokens) || !t.Tokens[i+1].Capitalized)
}

// acronymAfter finds the short form in "World Health Organization (WHO)".
func acronymAfter(t lexical.Text, r annotate.Range) (model.Feature, bool) {
	if r.To+2 >= len(t.Tokens) || t.Tokens[r.To].Fold != "(" || t.Tokens[r.To+2].Fold != ")" {
		return 0, false
	}
	short := t.Tokens[r.To+1]
	return t.Forms[r.To+1].Fold, short.Capitalized && len(short.Text) > 1 &&
		(lookOf(short.Word, false) == capitals || strings.HasPrefix(short.Fold, t.Tokens[r.From].Fold[:min(1, len(t.Tokens[r.From].Fold))]) && t.Tokens[r.From].Fold != short.Fold)
}
