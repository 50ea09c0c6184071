package concept

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
)

// NameRule says when two names of one type are the same person, organization or
// place. Dates and quantities merge only when their words are the same.
type NameRule uint8

// The rules for merging names. The zero rule merges a name with a fuller form of
// it, if there is just one: "Okafor" or "I. Okafor" with "Ines Okafor", and "WHO"
// with "World Health Organization". It looks in the name's own document first and
// then in the rest, so each document's "Smith" goes to its own Smith.
const (
	fullerForm NameRule = iota
	// SharedToken merges names that have a word in common, as SQUASH does (Melli
	// et al. 2006, 3.1). It takes two Johns for one. Merges do not chain: a name
	// joins only the longest name with which it shares a word itself. A word that
	// the documents also use as a common word, such as "centre", does not count.
	SharedToken
	// SameWords merges only names whose words are the same, less titles.
	SameWords
)

// name is an entity's words without case, marks or titles.
type name struct {
	entity annotate.EntityType
	words  string
}

// directory merges the names of some documents. One that extends another sends a
// name to the other's wherever it can.
type directory struct {
	rule NameRule
	base *directory
	// listed holds each name once, with how it was first written.
	listed    []name
	spellings map[name]string
	// merged leads from a listed name to the one that stands for it.
	merged map[name]name
	// short and familiar lead there from shorter forms. A familiar form is one
	// that is clear only in context, such as a given name.
	short, familiar aliases
	// common holds the words that stand in lower case outside names. Only SharedToken fills it.
	common map[string]bool
}

// aliases lead from a short form to its one fuller form, or to the zero name if
// it has several.
type aliases map[name]name

func (a aliases) add(short, full name) {
	if known, ok := a[short]; ok && known != full {
		full = name{}
	}
	a[short] = full
}

func newDirectory(rule NameRule) *directory {
	return &directory{rule: rule, spellings: map[name]string{}, merged: map[name]name{}, short: aliases{}, familiar: aliases{}, common: map[string]bool{}}
}

// addDocument fills in the names of a document's mentions, each as the fullest
// form that the document has for it.
func (r *directory) addDocument(d *annotate.Document, mentions []mention) {
	var names []name
	places := map[name]annotate.Range{}
	couples := couplesOf(d, mentions)
	for i := range mentions {
		if m := &mentions[i]; m.kind == EntityKind {
			core := trimName(d, annotate.Entity{Tokens: m.tokens, Type: m.name.entity})
			m.name.words = nameWords(d, core, m.name.entity)
			if title := courtesyTitle(d, core); title != "" && m.name.entity == annotate.Person && couples[lastWord(m.name.words)] {
				m.name.words = title + " " + m.name.words
			}
			if _, seen := places[m.name]; !seen {
				places[m.name], names = core, append(names, m.name)
			}
		} else if token := d.Tokens[m.tokens.From]; r.rule == SharedToken && !token.Capitalized {
			r.common[token.Fold] = true
		}
	}
	fullest := map[name]name{}
	if r.rule == fullerForm {
		local := aliases{}
		mergeFullerForms(names, fullest, local, local)
	}
	for i := range mentions {
		if m := &mentions[i]; m.kind == EntityKind {
			m.name = cmp.Or(fullest[m.name], m.name)
			if _, seen := r.spellings[m.name]; !seen {
				r.spellings[m.name], r.listed = d.TextOf(places[m.name]), append(r.listed, m.name)
			}
		}
	}
	// A query or a known document may use any of this document's forms.
	for _, n := range names {
		if full := fullest[n]; full != n && full != (name{}) {
			r.familiar.add(n, full)
		}
	}
}

// mergeFullerForms leads each name to its fullest form, and lists the shorter
// forms of each. A fuller form is always longer, so it has been seen by then.
func mergeFullerForms(names []name, fullest map[name]name, short, familiar aliases) {
	for _, n := range longestFirst(names) {
		full := cmp.Or(short[n], n)
		fullest[n] = full
		shortForms(n, func(form string, needsContext bool) {
			if needsContext {
				familiar.add(name{n.entity, form}, full)
			} else {
				short.add(name{n.entity, form}, full)
			}
		})
	}
}

func longestFirst(names []name) []name {
	return slices.SortedStableFunc(slices.Values(names), func(a, b name) int { return cmp.Compare(len(b.words), len(a.words)) })
}

// merge joins names across the documents that were added. It stops short if cancelled.
func (r *directory) merge(ctx context.Context) {
	switch r.rule {
	case fullerForm:
		local := r.familiar
		r.familiar = aliases{}
		mergeFullerForms(r.listed, r.merged, r.short, r.familiar)
		for short, full := range local {
			r.familiar.add(short, r.merged[full])
		}
	case SharedToken:
		r.mergeSharedTokens(ctx)
	default:
		for _, n := range r.listed {
			r.merged[n] = n
		}
	}
}

// mergeSharedTokens leads each name to the longest one that shares a word with it.
// Only a name that stands for itself takes in others, which keeps merges from chaining.
func (r *directory) mergeSharedTokens(ctx context.Context) {
	for i, n := range longestFirst(r.listed) {
		if i%1024 == 0 && ctx.Err() != nil {
			return
		}
		tokens := slices.DeleteFunc(sharableTokens(n), func(token name) bool { return r.common[token.words] })
		var full name
		for _, token := range tokens {
			if other := r.short[token]; len(other.words) > len(full.words) {
				full = other
			}
		}
		if r.merged[n] = cmp.Or(full, n); full == (name{}) {
			for _, token := range tokens {
				r.short[token] = n
			}
		}
	}
}

func sharableTokens(n name) []name {
	var tokens []name
	for word := range strings.FieldsSeq(n.words) {
		if n.entity.IsName() && len(word) > 1 && !nameLinks[word] && !(lexis.Honorific | lexis.Courtesy).Has(word) {
			tokens = append(tokens, name{n.entity, word})
		}
	}
	return tokens
}

// resolve returns the name that stands for a listed one.
func (r *directory) resolve(n name) name {
	n = r.merged[n]
	if r.base == nil {
		return n
	}
	if found := r.base.find(n); found != (name{}) {
		return found
	}
	// The documents may have only a shorter form of it.
	var shorter []name
	switch r.rule {
	case fullerForm:
		shortForms(n, func(form string, needsContext bool) {
			short := name{n.entity, form}
			// It must not stand for anyone else, here or there.
			if _, taken := r.base.short[short]; !needsContext && !taken && r.base.merged[short] == short && r.short[short] == n {
				shorter = append(shorter, short)
			}
		})
	case SharedToken:
		for _, token := range sharableTokens(n) {
			if full, ok := r.base.short[token]; ok {
				shorter = append(shorter, full)
			}
		}
	}
	if len(shorter) > 0 {
		return longestFirst(shorter)[0]
	}
	return n
}

// find returns the name that stands for one from outside, or the zero name.
func (r *directory) find(n name) name {
	if full, ok := r.merged[n]; ok {
		return full
	}
	if full, ok := r.short[n]; ok {
		return full
	}
	return r.familiar[n]
}

// findUntyped is find for words that may be a name of any type.
func (r *directory) findUntyped(d *annotate.Document, tokens annotate.Range) (name, bool) {
	for _, entity := range [...]annotate.EntityType{annotate.Location, annotate.Organization, annotate.Person} {
		words := nameWords(d, trimName(d, annotate.Entity{Tokens: tokens, Type: entity}), entity)
		if found := r.find(name{entity, words}); found != (name{}) {
			return found, true
		}
	}
	return name{}, false
}

func (r *directory) written(n name) string { return r.spellings[n] }
