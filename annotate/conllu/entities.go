package conllu

import (
	"cmp"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// entityMark is what a word's MISC says of the entity that it is in.
type entityMark struct {
	kind annotate.EntityType
	// An entity goes on while its words have the same id and may continue it.
	id        string
	continues bool
}

// addEntities reads the entities of the last sentence. Stanza labels a
// multi-word token and not its words, which then share the token's label.
func (r *Record) addEntities(b *block, read func(Attributes) (entityMark, bool)) {
	base, joined := len(r.Tokens)-len(b.words), b.joined
	var open entityMark
	for i, w := range b.words {
		if len(joined) > 0 && joined[0].to <= i {
			joined = joined[1:]
		}
		mark, marked := read(w.misc)
		if !marked && len(joined) > 0 && joined[0].from <= i {
			mark, marked = read(joined[0].misc)
			mark.continues = mark.continues || i > joined[0].from
		}
		if marked {
			r.Layers |= annotate.Entities
		}
		switch {
		case mark.id == "":
		case mark.continues && mark.id == open.id:
			r.Entities[len(r.Entities)-1].Tokens.To++
		default:
			r.Entities = append(r.Entities, annotate.Entity{Tokens: annotate.Range{From: base + i, To: base + i + 1}, Type: mark.kind})
		}
		open = mark
	}
}

// entityAliases are other tools' names for our types.
var entityAliases = map[string]annotate.EntityType{
	"PER": annotate.Person, "ORG": annotate.Organization, "ORGANISATION": annotate.Organization,
	"LOC": annotate.Location, "GPE": annotate.Location, "FAC": annotate.Location,
	"CARDINAL": annotate.Quantity, "PERCENT": annotate.Quantity, "QUANTITY": annotate.Quantity,
}

// foreignEntity reads labels such as B-PER in the BIO, BIOES and BILOU schemes,
// bare types, and NameTag's numbered PER_3.
func foreignEntity(misc Attributes) (entityMark, bool) {
	for _, key := range [...]string{"NE", "ner", "NER"} {
		label, ok := misc.Get(key)
		if !ok {
			continue
		}
		if label == "O" || label == none || label == "" {
			return entityMark{}, true
		}
		mark := entityMark{id: label, continues: true}
		if len(label) > 2 && label[1] == '-' && strings.Contains("BIESLU", label[:1]) {
			mark.id, mark.continues = label[2:], strings.Contains("IEL", label[:1])
			label = mark.id
		} else if outermost, _, _ := strings.Cut(label, "-"); strings.TrimRight(outermost, "0123456789") != outermost {
			mark.id, label = outermost, strings.TrimRight(outermost, "_0123456789")
		}
		label = strings.ToUpper(label)
		mark.kind = cmp.Or(entityAliases[label], annotate.EntityType(label))
		return mark, true
	}
	return entityMark{}, false
}

// chainReader reads coreference as GUM and CorefUD write it: "Entity=(e1-person"
// opens a mention of e1, and "Entity=e1)" closes it.
type chainReader struct {
	chains map[string]int
}

// read adds the mentions of the last sentence. One that is still open ends with it.
func (c *chainReader) read(r *Record, b *block) {
	base, first := len(r.Tokens)-len(b.words), len(r.Mentions)
	open := map[string][]int{}
	rows := b.words
	if len(b.empty) > 0 {
		rows = slices.Concat(b.words, b.empty)
		slices.SortFunc(rows, func(a, b row) int { return cmp.Compare(a.line, b.line) })
	}
	for _, w := range rows {
		marks, ok := w.misc.Get("Entity")
		if ok {
			r.Layers |= annotate.Coreference
		}
		for marks != "" {
			var opens bool
			marks, opens = strings.CutPrefix(marks, "(")
			end := strings.IndexAny(marks, "()")
			if end < 0 {
				end = len(marks)
			}
			id, _, _ := strings.Cut(marks[:end], "-")
			if opens {
				open[id] = append(open[id], len(r.Mentions))
				r.Mentions = append(r.Mentions, annotate.Mention{Tokens: annotate.Range{From: base + w.from, To: len(r.Tokens)}, Chain: c.chain(id), Confidence: 1})
			}
			var closes bool
			marks, closes = strings.CutPrefix(marks[end:], ")")
			if n := len(open[id]) - 1; closes && n >= 0 {
				r.Mentions[open[id][n]].Tokens.To, open[id] = base+w.to, open[id][:n]
			}
		}
	}
	// A mention of empty nodes alone has no tokens.
	kept := slices.DeleteFunc(r.Mentions[first:], func(m annotate.Mention) bool { return m.Tokens.Len() <= 0 })
	r.Mentions = r.Mentions[:first+len(kept)]
}

// chain numbers the ids in the order that they appear. Each part of a broken
// mention, such as e1[2/2], is a mention of its own.
func (c *chainReader) chain(id string) int {
	id, _, _ = strings.Cut(id, "[")
	if c.chains == nil {
		c.chains = map[string]int{}
	}
	if _, ok := c.chains[id]; !ok {
		c.chains[id] = len(c.chains)
	}
	return c.chains[id]
}
