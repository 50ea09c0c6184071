package coref

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

// form is the kind of a mention. Those up to name are linked to what came before.
type form uint8

const (
	he form = iota
	she
	it
	they
	name
	noun
	group // "A and B"
)

func (f form) isPronoun() bool { return f <= they }

var pronouns = map[string]form{
	"he": he, "him": he, "his": he, "himself": he,
	"she": she, "her": she, "hers": she, "herself": she,
	"it": it, "its": it, "itself": it,
	"they": they, "them": they, "their": they, "theirs": they, "themselves": they,
}

// mention is a pronoun, a name or the words of a noun phrase up to its head.
type mention struct {
	tokens annotate.Range
	// head is the token that the tree attaches, and word the one that says what it is.
	head, word int
	sentence   int
	form       form
	kind       annotate.EntityType
	plural     bool
	// role is the relation of the phrase, and governor the token that it hangs from.
	// Both look through conjuncts and appositions.
	role     model.Feature
	governor int
	depth    int
	quoted   bool
	// entry is of word, and first is of a name's first word.
	entry, first wordclass.Entry
	cluster      wordclass.Cluster
	firstCluster wordclass.Cluster

	chain      *chain
	confidence float64
	// gold is the chain that training data puts it in, from 1.
	gold int
}

// findMentions returns the mentions in the order of their first tokens.
func findMentions(ctx context.Context, t lexical.Text, classes *wordclass.Table) ([]mention, error) {
	return lexical.Batches(ctx, t.Document, func(sentences []annotate.Sentence) (found []mention) {
		index := t.SentenceOf(sentences[0].Tokens.From)
		for n, s := range sentences {
			start := len(found)
			found = appendGroups(appendMentions(found, t, s.Tokens, classes), start, t)
			slices.SortStableFunc(found[start:], func(a, b mention) int { return a.tokens.From - b.tokens.From })
			quoted, next := false, s.Tokens.From
			for i := start; i < len(found); i++ {
				m := &found[i]
				for ; next < m.tokens.From; next++ {
					quoted = quoted != (t.Tokens[next].Fold == `"`)
				}
				m.sentence, m.quoted = index+n, quoted
				m.describe(t, classes)
			}
		}
		return found
	})
}

func appendMentions(found []mention, t lexical.Text, sentence annotate.Range, classes *wordclass.Table) []mention {
	entities, otherEnd := t.EntitiesIn(sentence), 0
	for i := sentence.From; i < sentence.To; i++ {
		m := mention{tokens: annotate.Range{From: i, To: i + 1}, head: i, word: i}
		if len(entities) > 0 && entities[0].Tokens.From <= i {
			e := entities[0]
			if entities = entities[1:]; e.Type.IsName() && e.Tokens.From == i {
				m.tokens, m.form, m.kind, m.word = e.Tokens, name, e.Type, e.Tokens.To-1
				m.head, i = headOf(t.Document, e.Tokens), e.Tokens.To-1
				m.plural = t.Tags[m.word].Penn == "NNPS"
				found = append(found, m)
				continue
			}
			otherEnd = e.Tokens.To
		}
		tag, relation := t.Tags[i], t.Arcs[i].Base()
		if f, ok := pronouns[t.Tokens[i].Fold]; ok && tag.Universal == annotate.Pronoun {
			m.form, m.plural = f, f == they
			found = append(found, m)
		} else if isNominal(t, i) && relation != "compound" && relation != "flat" && t.Arcs[i].Relation != "nmod:desc" {
			if len(entities) > 0 && entities[0].Tokens.From == i+1 && entities[0].Type == annotate.Person && t.Arcs[i+1].Relation == "flat" {
				continue // a title
			}
			m.form, m.plural = noun, strings.HasSuffix(tag.Penn, "S")
			if tag.Universal == annotate.ProperNoun && i >= otherEnd && !m.plural && classes.Lookup(t.Forms[i].Fold).Use()&(wordclass.Title|wordclass.People) == 0 {
				m.form = name
			}
			m.tokens.From = startOfPhrase(t.Document, sentence, i)
			found = append(found, m)
		}
	}
	return found
}

func isNominal(t lexical.Text, i int) bool {
	switch t.Tags[i].Universal {
	case annotate.Noun, annotate.ProperNoun:
		return true
	case annotate.Pronoun, annotate.Numeral, annotate.Determiner, annotate.Adjective:
		// "someone", "two of them", "many"
		relation := t.Arcs[i].Base()
		return (relation == "nsubj" || relation == "obj") && t.Tags[i].Penn != "PRP" && !strings.HasPrefix(t.Tags[i].Penn, "W") && t.Tokens[i].Fold != "there"
	}
	return false
}

// reach bounds every walk along a sentence or up a tree, which keeps time linear.
const reach = 12

// headOf returns the token of a range that is nearest the root.
func headOf(d *annotate.Document, r annotate.Range) int {
	head, least := r.From, reach+1
	for i := r.From; i < min(r.To, r.From+4*reach); i++ {
		if !r.Has(d.Arcs[i].Head) && d.Tokens[i].IsWord() {
			if depth := depthOf(d, i); depth < least {
				head, least = i, depth
			}
		}
	}
	return head
}

func depthOf(d *annotate.Document, i int) (depth int) {
	for ; depth < reach && d.Arcs[i].Head != annotate.Root; depth++ {
		i = d.Arcs[i].Head
	}
	return depth
}

// startOfPhrase returns the first of the determiners and modifiers before a noun.
func startOfPhrase(d *annotate.Document, sentence annotate.Range, head int) int {
	start := head
	for i := head - 1; i >= max(sentence.From, head-reach); i-- {
		top := i
		for range reach {
			if above := d.Arcs[top].Head; above != annotate.Root && above != head {
				top = above
			}
		}
		if d.Arcs[top].Head != head {
			break
		}
		switch d.Arcs[top].Base() {
		case "det", "amod", "compound", "nummod", "nmod":
			start = i
		case "punct":
		default:
			return start
		}
	}
	return start
}

// appendGroups adds a mention for each list among those from start on.
func appendGroups(found []mention, start int, t lexical.Text) []mention {
	for i, end := start, len(found); i < end; i++ {
		list := found[i]
		for _, other := range found[i+1 : min(end, i+reach)] {
			if arc := t.Arcs[other.head]; arc.Head == list.head && arc.Relation == "conj" {
				list.tokens.To = max(list.tokens.To, other.tokens.To)
			}
		}
		if list.tokens != found[i].tokens {
			list.form, list.plural = group, true
			found = append(found, list)
		}
	}
	return found
}

func (m *mention) describe(t lexical.Text, classes *wordclass.Table) {
	top := m.head
	for range reach {
		arc := t.Arcs[top]
		if arc.Head == annotate.Root {
			break
		}
		inLongerName := arc.Relation == "compound" && m.kind == annotate.Person && t.Tags[arc.Head].Universal == annotate.ProperNoun
		if arc.Relation != "appos" && arc.Relation != "flat" && arc.Relation != "conj" && !inLongerName {
			break
		}
		top = arc.Head
	}
	m.role, m.governor, m.depth = model.Hash(t.Arcs[top].Relation), t.Arcs[top].Head, depthOf(t.Document, top)
	m.entry = classes.Lookup(t.Forms[m.word].Fold)
	m.cluster = classes.Cluster(m.entry)
	if m.form == noun && m.entry.File() == 0 {
		m.entry = classes.Lookup(model.Hash(t.Lemmas[m.word]))
	}
	if m.form == name {
		m.first = classes.Lookup(t.Forms[m.tokens.From].Fold)
		m.firstCluster = classes.Cluster(m.first)
	}
}
