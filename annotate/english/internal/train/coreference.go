package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/annotate/english/internal/coref"
)

func coreferenceCorpus(ctx context.Context, r *run) ([]annotate.Document, error) {
	documents, err := r.treebank("gum/open-train")
	if err != nil {
		return nil, err
	}
	// The model learns from predicted trees and names, as it will meet them.
	for i := range documents {
		d := bare(&documents[i])
		d.Mentions, d.Layers = documents[i].Mentions, d.Layers|annotate.Coreference
		documents[i] = *d
	}
	gap, err := r.gap(ctx, "development")
	return append(documents, gap...), err
}

// gap reads passages that each have one pronoun, in chain 0, and two names.
func (r *run) gap(ctx context.Context, part string) ([]annotate.Document, error) {
	data, err := os.ReadFile(r.path("train/gap/gap-" + part + ".tsv"))
	if err != nil {
		return nil, err
	}
	var documents []annotate.Document
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		f := strings.Split(line, "\t")
		// Keeping the length keeps the offsets.
		d := annotate.Document{ID: f[0], Text: strings.NewReplacer("``", ` "`, "''", `" `).Replace(f[1])}
		if err := (&annotate.Rules{}).Annotate(ctx, &d, annotate.Basic); err != nil {
			return nil, err
		}
		mark := func(text, offset string, chain int) {
			start, _ := strconv.Atoi(offset)
			from := slices.IndexFunc(d.Tokens, func(t annotate.Token) bool { return t.End > start })
			tokens := annotate.Range{From: from, To: from + 1}
			for end := d.Sentences[d.SentenceOf(from)].Tokens.To; tokens.To < end && d.Tokens[tokens.To].Start < start+len(text); {
				tokens.To++
			}
			d.Mentions = append(d.Mentions, annotate.Mention{Tokens: tokens, Chain: chain, Confidence: 1})
		}
		chainOf := func(isCoreferent string) int {
			if isCoreferent == "TRUE" {
				return 0
			}
			return coref.Unsure
		}
		mark(f[2], f[3], 0)
		mark(f[4], f[5], chainOf(f[6]))
		mark(f[7], f[8], chainOf(f[9]))
		slices.SortFunc(d.Mentions, func(a, b annotate.Mention) int { return a.Tokens.From - b.Tokens.From })
		d.Layers |= annotate.Coreference
		documents = append(documents, d)
	}
	return documents, nil
}

var thirdPerson = strings.Fields("he him his himself she her hers herself it its itself they them their theirs themselves")

func isThirdPerson(d *annotate.Document, r annotate.Range) bool {
	return r.Len() == 1 && slices.Contains(thirdPerson, d.Tokens[r.From].Fold)
}

// link is a mention and what its chain last named.
type link struct {
	annotate.Mention
	antecedent annotate.Range
}

// linksOf joins each mention to the last one before it in its chain that is no
// pronoun. Being right about that is harder than about the mention just before.
func linksOf(d *annotate.Document) (links []link) {
	named := map[int]annotate.Range{}
	for _, m := range d.Mentions {
		antecedent, ok := named[m.Chain]
		if ok {
			links = append(links, link{m, antecedent})
		}
		if !ok || !isThirdPerson(d, m.Tokens) {
			named[m.Chain] = m.Tokens
		}
	}
	return links
}

// goldChains returns the chains of the gold mentions that have the same head as
// some tokens, and that are lists if and only if the tokens are.
func goldChains(gold *annotate.Document, tokens annotate.Range) (chains []int) {
	describe := func(r annotate.Range) (head int, isList bool) {
		for head = r.To - 1; r.Has(gold.Arcs[head].Head) || gold.Arcs[head].Relation == "flat"; {
			head = gold.Arcs[head].Head
		}
		return head, slices.ContainsFunc(gold.Arcs[r.From:r.To], func(a annotate.Arc) bool { return a.Head == head && a.Relation == "conj" })
	}
	head, isList := describe(tokens)
	for _, m := range gold.Mentions {
		if m.Tokens.Overlaps(tokens) {
			if h, list := describe(m.Tokens); h == head && list == isList {
				chains = append(chains, m.Chain)
			}
		}
	}
	return chains
}

func measureCoreference(ctx context.Context, r *run) error {
	documents, err := r.treebank("gum/open-dev")
	if err != nil {
		return err
	}
	var confident, all, names, covered ratio
	var bands [5]ratio
	for i := range documents {
		gold, found := &documents[i], bare(&documents[i])
		if err := r.annotator().Annotate(ctx, found, annotate.Coreference); err != nil {
			return err
		}
		for i := range found.Tokens {
			if isThirdPerson(found, annotate.Range{From: i, To: i + 1}) && gold.Tags[i].Universal == annotate.Pronoun {
				covered.all++
			}
		}
		for _, l := range linksOf(found) {
			chains := goldChains(gold, l.antecedent)
			right := slices.ContainsFunc(goldChains(gold, l.Tokens), func(chain int) bool { return slices.Contains(chains, chain) })
			isConfident := l.Confidence >= english.Confident
			if !isThirdPerson(found, l.Tokens) {
				if isConfident {
					names.count(right)
				}
				continue
			}
			all.count(right)
			bands[min(int(l.Confidence*5), 4)].count(right)
			if isConfident {
				confident.count(right)
			}
		}
	}
	covered.right = confident.all
	report("confident pronouns right", fmt.Sprintf("GUM dev, of %d", confident.all), confident.value())
	report("pronouns covered by them", fmt.Sprintf("GUM dev, of %d", covered.all), covered.value())
	report("all pronoun links right", fmt.Sprintf("GUM dev, of %d", all.all), all.value())
	for i, band := range bands {
		if band.all > 0 {
			report(fmt.Sprintf("  at confidence %.1f to %.1f", float64(i)/5, float64(i+1)/5), fmt.Sprintf("GUM dev, of %d", band.all), band.value())
		}
	}
	report("confident names right", fmt.Sprintf("GUM dev, of %d", names.all), names.value())
	return measureGAP(ctx, r)
}

// measureGAP counts the pronouns that are in the chain of the right name. GAP
// chose its passages to be ambiguous.
func measureGAP(ctx context.Context, r *run) error {
	documents, err := r.gap(ctx, "validation")
	if err != nil {
		return err
	}
	var all, confident ratio
	for i := range documents {
		gold, found := &documents[i], bare(&documents[i])
		if err := r.annotator().Annotate(ctx, found, annotate.Coreference); err != nil {
			return err
		}
		var pair []annotate.Mention
		confidence := 0.0
		for _, labelled := range gold.Mentions {
			if labelled.Chain != 0 {
				continue
			}
			ours := annotate.Mention{Chain: -1 - len(pair)}
			for _, m := range found.Mentions {
				if m.Tokens.Overlaps(labelled.Tokens) {
					ours = m
				}
			}
			if pair = append(pair, ours); isThirdPerson(gold, labelled.Tokens) && ours.Chain >= 0 {
				confidence = ours.Confidence
			}
		}
		if len(pair) == 2 {
			all.count(pair[0].Chain == pair[1].Chain)
			if confidence >= english.Confident {
				confident.count(pair[0].Chain == pair[1].Chain)
			}
		}
	}
	report("pronouns right", fmt.Sprintf("GAP validation, of %d", all.all), all.value())
	report("confident pronouns right", fmt.Sprintf("GAP validation, of %d", confident.all), confident.value())
	return nil
}
