package main

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
)

// gumNames reads GUM, whose mentions are whole noun phrases with a type, and
// keeps as entities the proper names at their heads.
func (r *run) gumNames(name string) ([]annotate.Document, error) {
	records, err := r.records(name)
	var documents []annotate.Document
	for i := range records {
		record, d := &records[i], &draft{}
		d.ID = record.ID
		for _, s := range record.Sentences {
			for _, t := range record.TokensOf(s.Tokens) {
				d.add(record.Text[t.Start:t.End])
			}
			d.endSentence()
		}
		documents = d.appendTo(documents)
		words := &documents[len(documents)-1]
		words.Entities = namesInMentions(record, words.Tokens)
	}
	return documents, err
}

func namesInMentions(record *conllu.Record, tokens []annotate.Token) []annotate.Entity {
	types := map[int]annotate.EntityType{} // by chain
	var names []annotate.Entity
	for i := 0; i < len(record.Mentions); {
		// A token opens its mentions from the longest to the shortest, as they are sorted.
		from := record.Mentions[i].Tokens.From
		value, _ := record.Misc[from].Get("Entity")
		for opened := strings.Split(value, "(")[1:]; i < len(record.Mentions) && record.Mentions[i].Tokens.From == from; i++ {
			m := record.Mentions[i]
			if len(opened) > 0 {
				types[m.Chain], opened = entityTypes[strings.Split(opened[0], "-")[1]], opened[1:]
			}
			if r, ok := properName(record, tokens, m.Tokens, types[m.Chain]); ok {
				names = append(names, annotate.Entity{Tokens: r, Type: types[m.Chain]})
			}
		}
	}
	slices.SortStableFunc(names, func(a, b annotate.Entity) int {
		if a.Tokens.From == b.Tokens.From {
			return b.Tokens.To - a.Tokens.To
		}
		return a.Tokens.From - b.Tokens.From
	})
	// The outermost name stands, even where it is of a type that we do not mark.
	end := 0
	return slices.DeleteFunc(names, func(e annotate.Entity) bool {
		if e.Tokens.From < end {
			return true
		}
		end = e.Tokens.To
		return e.Type == "" || e.Type == annotate.Person && isRole(tokens[e.Tokens.From:e.Tokens.To])
	})
}

func properName(record *conllu.Record, tokens []annotate.Token, mention annotate.Range, kind annotate.EntityType) (annotate.Range, bool) {
	head := mention.From
	for mention.Has(record.Arcs[head].Head) {
		head = record.Arcs[head].Head
	}
	isProper := func(i int) bool {
		return mention.Has(i) && tokens[i].Capitalized && (strings.HasPrefix(record.Tags[i].Penn, "NNP") || i != head && record.Tags[i].Penn == "JJ" && kind != annotate.Person)
	}
	// GUM joins "creator Mark Zuckerberg" flat, with the common noun as its head.
	for kind == annotate.Person && (!isProper(head) || titles[tokens[head].Fold]) && mention.Has(head+1) && record.Arcs[head+1].Base() == "flat" {
		head++
	}
	if !isProper(head) || kind == annotate.Person && record.Tags[head].Penn == "NNPS" {
		return annotate.Range{}, false
	}
	joiners := map[annotate.EntityType][]string{annotate.Person: {"-"}, annotate.Location: {"-", "of"}}[kind]
	if joiners == nil {
		joiners = []string{"-", "of", "for", "on", "&", "'s", "the"}
	}
	r := annotate.Range{From: head, To: head + 1}
	for i := r.From - 1; mention.Has(i) && (kind != annotate.Person || !titles[tokens[i].Fold] && !titles[tokens[i+1].Fold] && record.Tags[i].Penn != "NN" && (record.Arcs[i].Head == head || tokens[i].Fold == "-")); i-- {
		if isProper(i) {
			r.From = i
		} else if tokens[i].Fold != "-" && tokens[i].Fold != "&" && tokens[i].Fold != "and" {
			break
		}
	}
	for i := r.To; mention.Has(i); i++ {
		if isProper(i) || record.Arcs[i].Base() == "flat" {
			r.To = i + 1
		} else if slices.Contains(joiners, tokens[i].Fold) && tokens[i].Fold != "-" && kind != annotate.Location {
			joiners = append(joiners, "and")
		} else if !slices.Contains(joiners, tokens[i].Fold) {
			break
		}
	}
	for kind == annotate.Person && r.Len() > 1 && titles[tokens[r.From].Fold] {
		r.From++
	}
	return r, true
}

// isRole reports whether a person's mention is "the President" and no name.
func isRole(tokens []annotate.Token) bool {
	return titles[tokens[len(tokens)-1].Fold] && (len(tokens) == 1 || titles[tokens[0].Fold])
}
