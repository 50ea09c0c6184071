package concept

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
)

// inventory holds the concepts of some documents. One that extends another holds
// only the concepts that the other lacks.
type inventory struct {
	base        *inventory
	concepts    []Concept
	ids         map[identity]ID
	names       *directory
	occurrences map[*annotate.Document][]Occurrence
	// These are kept only if there is no base. Sentences is by position, and usual
	// holds the commonest concept of each lemma that has a sense.
	sentences [][]Occurrence
	usual     map[string]ID
}

// identity is what makes two occurrences the same concept: one of its fields.
type identity struct {
	name  name
	sense annotate.SenseID
	noun  string
}

// mention is an occurrence before it has an id.
type mention struct {
	tokens annotate.Range
	kind   Kind
	sense  annotate.SenseID
	name   name
	// common is true if its lower case shows that it is no name.
	common bool
}

func (f Finder) take(ctx context.Context, documents []*annotate.Document, base *inventory) (*inventory, error) {
	v := &inventory{base: base, ids: map[identity]ID{}, occurrences: make(map[*annotate.Document][]Occurrence, len(documents))}
	v.names = newDirectory(f.Names)
	if base != nil {
		v.names.base = base.names
	}
	mentions := make([][]mention, len(documents))
	for i, d := range documents {
		if err := requireLayers(d, f.Needs()); err != nil {
			return nil, err
		}
		var err error
		if mentions[i], err = f.mentions(ctx, d); err != nil {
			return nil, err
		}
		v.names.addDocument(d, mentions[i])
	}
	v.names.merge(ctx)

	type use struct {
		lemma   string
		concept ID
	}
	var lastDocument []int
	uses := map[use]int{}
	v.usual = map[string]ID{}
	for i, d := range documents {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		occurrences := make([]Occurrence, len(mentions[i]))
		for j, m := range mentions[i] {
			occurrences[j] = Occurrence{m.tokens, v.identify(d, m)}
		}
		v.occurrences[d] = occurrences
		if base != nil {
			continue
		}
		lastDocument = append(lastDocument, make([]int, len(v.concepts)-len(lastDocument))...)
		for j, o := range occurrences {
			if mentions[i][j].kind == SenseKind {
				u := use{phraseOf(d, o.Tokens), o.Concept}
				uses[u]++
				if usual, ok := v.usual[u.lemma]; !ok || usual != u.concept && uses[u] > uses[use{u.lemma, usual}] {
					v.usual[u.lemma] = u.concept
				}
			}
			v.concepts[o.Concept].Count++
			if lastDocument[o.Concept] != i+1 {
				lastDocument[o.Concept] = i + 1
				v.concepts[o.Concept].Documents++
			}
		}
		for _, s := range d.Sentences {
			v.sentences = append(v.sentences, startingIn(occurrences, s.Tokens))
		}
	}
	return v, nil
}

// mentions lists what a document mentions, in text order and without overlap.
func (f Finder) mentions(ctx context.Context, d *annotate.Document) ([]mention, error) {
	var (
		entities []annotate.Entity
		senses   []annotate.Sense
	)
	if f.Kinds&EntityKind != 0 {
		entities = d.Entities
	}
	if f.Kinds&SenseKind != 0 {
		senses = d.Senses
	}
	cased := strings.ContainsFunc(d.Text, unicode.IsUpper)
	mentions := make([]mention, 0, len(entities)+len(senses))
	for i, step := 0, 0; i < len(d.Tokens); i, step = i+1, step+1 {
		if step%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for len(entities) > 0 && entities[0].Tokens.From < i {
			entities = entities[1:]
		}
		for len(senses) > 0 && senses[0].Tokens.From < i {
			senses = senses[1:]
		}
		m := mention{tokens: annotate.Range{From: i, To: i + 1}}
		switch {
		case len(entities) > 0 && entities[0].Tokens.From == i:
			m = entityMention(d, entities[0], senses)
		case len(senses) > 0 && senses[0].Tokens.From == i && (len(entities) == 0 || entities[0].Tokens.From >= senses[0].Tokens.To):
			if senses[0].ID == 0 || !slices.ContainsFunc(d.TokensOf(senses[0].Tokens), func(t annotate.Token) bool { return t.IsContent() }) {
				continue
			}
			m = mention{tokens: senses[0].Tokens, kind: SenseKind, sense: senses[0].ID, common: cased && !d.Tokens[i].Capitalized}
		case f.Kinds&NounKind != 0 && isNoun(d.Tags[i].Universal) && d.Tokens[i].IsContent():
			m.kind = NounKind
		default:
			continue
		}
		mentions, i = append(mentions, m), m.tokens.To-1
	}
	return mentions, nil
}

func isNoun(pos annotate.POS) bool { return pos == annotate.Noun || pos == annotate.ProperNoun }

// entityMention takes the sense that covers the entity, given those from its
// first token on.
func entityMention(d *annotate.Document, e annotate.Entity, senses []annotate.Sense) mention {
	m := mention{tokens: e.Tokens, kind: EntityKind, name: name{entity: e.Type}}
	core := trimName(d, e)
	// A lexicon's one famous Smith is not every Smith.
	if e.Type == annotate.Person && core.Len() == 1 {
		return m
	}
	for ; len(senses) > 0 && senses[0].Tokens.From <= core.From; senses = senses[1:] {
		if senses[0].Tokens.Contains(core) && e.Tokens.Contains(senses[0].Tokens) {
			m.sense = senses[0].ID
		}
	}
	return m
}

func (v *inventory) identify(d *annotate.Document, m mention) ID {
	var key identity
	switch m.kind {
	case EntityKind:
		key.name = v.names.resolve(m.name)
	case SenseKind:
		key.sense = m.sense
	default:
		key.noun = lemmaOf(d, m.tokens.From)
	}
	if id, ok := v.base.recognize(d, m, key); ok {
		return id
	}
	if id, ok := v.ids[key]; ok {
		if c := &v.concepts[id-v.first()]; c.Sense == 0 {
			c.Sense = m.sense
		}
		return id
	}
	c := Concept{Kind: m.kind, Type: m.name.entity, Sense: m.sense}
	if m.kind == EntityKind {
		c.Name = v.names.written(key.name)
	} else {
		c.Name = phraseOf(d, m.tokens)
	}
	id := v.first() + ID(len(v.concepts))
	v.ids[key], v.concepts = id, append(v.concepts, c)
	return id
}

func (v *inventory) first() ID {
	if v.base == nil {
		return 0
	}
	return ID(len(v.base.concepts))
}

// recognize finds a mention from outside the documents among their concepts. A
// query is short and often in lower case, so its annotation may give a word the
// wrong sense, or take a name for a common word, or the reverse.
func (v *inventory) recognize(d *annotate.Document, m mention, key identity) (ID, bool) {
	if v == nil {
		return 0, false
	}
	id, found := v.ids[key]
	if m.kind == SenseKind {
		const tooRare = 4
		if usual, ok := v.usual[phraseOf(d, m.tokens)]; ok && (!found || v.concepts[id].Count*tooRare <= v.concepts[usual].Count) {
			return usual, true
		}
	}
	if found || m.common || m.kind == EntityKind && !m.name.entity.IsName() {
		return id, found
	}
	if n, ok := v.names.findUntyped(d, m.tokens); ok {
		return v.ids[identity{name: n}], true
	}
	if m.kind != EntityKind {
		return 0, false
	}
	if id, found = v.usual[m.name.words]; !found {
		id, found = v.ids[identity{noun: m.name.words}]
	}
	return id, found
}

// lemmaOf returns a token's lemma in lower case.
func lemmaOf(d *annotate.Document, token int) string {
	if t := d.Tokens[token]; d.Lemmas[token] == t.Text || d.Lemmas[token] == "" {
		return t.Fold
	}
	return strings.ToLower(d.Lemmas[token])
}

func phraseOf(d *annotate.Document, tokens annotate.Range) string {
	phrase := lemmaOf(d, tokens.From)
	for i := tokens.From + 1; i < tokens.To; i++ {
		if d.Tokens[i].Start > d.Tokens[i-1].End {
			phrase += " "
		}
		phrase += lemmaOf(d, i)
	}
	return phrase
}
