package main

import (
	_ "embed" // for the script
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/entity"
	"github.com/epitome/epitome/annotate/english/internal/spacy"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/annotate/english/internal/wordclass/names"
)

var listedNames = names.All()

var titles = func() map[string]bool {
	titles := map[string]bool{}
	for _, title := range listedNames[wordclass.Title] {
		titles[strings.ToLower(title)] = true
	}
	return titles
}()

// onCalendar tells a date from a duration, an age or a frequency.
var onCalendar = regexp.MustCompile(`\b((jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b|january|february|march|april|may|june|july|august|(septem|octo|novem|decem)ber|(mon|tues|wednes|thurs|fri|satur|sun|to|yester)day\b|tomorrow|tonight|ago\b|(1\d|20)\d\ds?\b|\d0s\b|\d+/\d+|(th|st|nd|rd)[ -]+century|(last|next|this) (week|month|year|spring|summer|autumn|fall|winter|quarter|decade|century))`)

// conventional cuts entities to our conventions, on which the corpora differ: no
// leading "the" or title, no possessive or mark at the end, and no durations.
func conventional(d *annotate.Document, entities []annotate.Entity) []annotate.Entity {
	var kept []annotate.Entity
	for _, e := range entities {
		r := e.Tokens
		for ; r.Len() > 0; r.From++ {
			t := d.Tokens[r.From]
			if t.IsWord() && t.Fold != "the" && (e.Type != annotate.Person || !titles[t.Fold] || r.Len() == 1) {
				break
			}
		}
		for r.Len() > 0 && (!d.Tokens[r.To-1].IsWord() || d.Tokens[r.To-1].Fold == "'s") {
			r.To--
		}
		if r.Len() > 0 && (e.Type != annotate.Date || onCalendar.MatchString(strings.ToLower(d.TextOf(r)))) {
			kept = append(kept, annotate.Entity{Tokens: r, Type: e.Type})
		}
	}
	return kept
}

//go:embed entities.py
var labelScript string

// modelLabels returns the entities that spaCy finds in each document.
func modelLabels(documents []annotate.Document) ([][]annotate.Entity, error) {
	var input []byte
	for _, d := range documents {
		for _, s := range d.Sentences {
			for _, t := range d.TokensOf(s.Tokens) {
				input = append(append(input, strings.Join(strings.Fields(d.Text[t.Start:t.End]), "")...), '\t')
			}
			input[len(input)-1] = '\n'
		}
	}
	output, err := spacy.Run(labelScript, input)
	if err != nil {
		return nil, fmt.Errorf("labelling text with spaCy: %w", err)
	}
	lines := strings.Split(string(output), "\n")
	labels := make([][]annotate.Entity, len(documents))
	for i := range documents {
		for _, s := range documents[i].Sentences {
			for found := range slices.Chunk(strings.Fields(lines[0]), 3) {
				from, _ := strconv.Atoi(found[0])
				to, _ := strconv.Atoi(found[1])
				if kind, ok := entityTypes[strings.ToLower(found[2])]; ok {
					labels[i] = append(labels[i], annotate.Entity{Tokens: annotate.Range{From: s.Tokens.From + from, To: s.Tokens.From + to}, Type: kind})
				}
			}
			lines = lines[1:]
		}
		labels[i] = conventional(&documents[i], labels[i])
	}
	return labels, nil
}

// trust is how far a corpus's own labels are believed.
type trust uint8

const (
	// Of noisy labels, those stand that spaCy also gives. The rest are unsure.
	noisy trust = iota
	// sound labels stand, and spaCy adds the dates that they lack.
	sound
)

// harmonize joins a document's labels with spaCy's.
func harmonize(d *annotate.Document, modelled []annotate.Entity, t trust) []annotate.Entity {
	own := conventional(d, d.Entities)
	overlaps := func(e annotate.Entity) func(annotate.Entity) bool {
		return func(other annotate.Entity) bool { return other.Tokens.Overlaps(e.Tokens) }
	}
	var joined []annotate.Entity
	for _, e := range own {
		if t == noisy && !slices.Contains(modelled, e) {
			// MASC marks phrases such as "the government", which are no names.
			if e.Type.IsName() && !d.Tokens[e.Tokens.To-1].Capitalized {
				continue
			}
			e.Type = entity.Unsure
		}
		joined = append(joined, e)
	}
	for _, e := range modelled {
		switch {
		case e.Type == annotate.Date && !slices.ContainsFunc(own, overlaps(e)):
			joined = append(joined, e)
		case t == noisy && !slices.Contains(own, e):
			joined = append(joined, annotate.Entity{Tokens: e.Tokens, Type: entity.Unsure})
		}
	}
	slices.SortStableFunc(joined, func(a, b annotate.Entity) int { return a.Tokens.From - b.Tokens.From })
	merged := joined[:0]
	for _, e := range joined {
		if n := len(merged) - 1; n >= 0 && merged[n].Tokens.Overlaps(e.Tokens) {
			merged[n].Tokens.To, merged[n].Type = max(merged[n].Tokens.To, e.Tokens.To), entity.Unsure
		} else {
			merged = append(merged, e)
		}
	}
	return merged
}
