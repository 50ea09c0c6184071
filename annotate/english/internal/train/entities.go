package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// entitySource is one corpus of entities.
type entitySource struct {
	name  string
	trust trust
	read  func(r *run) ([]annotate.Document, error)
}

func inColumns(token func(*draft, []string), folder string, files ...string) func(*run) ([]annotate.Document, error) {
	return func(r *run) (all []annotate.Document, err error) {
		for _, file := range files {
			documents, err := r.columns(fmt.Sprintf(folder, file), token)
			if err != nil {
				return nil, err
			}
			all = append(all, documents...)
		}
		return all, nil
	}
}

var crossnerDomains = []string{"literature", "music", "politics", "science"}

var entitySources = []entitySource{
	{"UNER", sound, inColumns(iob(1, 2), "train/uner-ewt/%s.iob2", "train-2022-cleaned")},
	{"WikiGold", sound, inColumns(iob(0, 1), "train/wikigold/%s.conll.txt", "wikigold")},
	{"CrossNER", sound, inColumns(iob(0, 1), "train/crossner/%s/train.txt", crossnerDomains...)},
	{"GUM", sound, func(r *run) ([]annotate.Document, error) { return r.gumNames("train/gum/open-train.conllu") }},
	{"MASC", noisy, inColumns(iob(0, 4), "train/masc/%s.conll",
		"blog", "court-transcript", "debate-transcript", "essays", "fiction", "govt-docs", "journal", "letters", "newspaper", "non-fiction", "technical", "travel-guides")},
	{"SemCor", noisy, func(r *run) ([]annotate.Document, error) {
		documents, err := r.columns("train/semcor/semcor.tsv", semcorName)
		// In half of SemCor only the verbs are tagged.
		return slices.DeleteFunc(documents, func(d annotate.Document) bool { return len(d.Entities) < 20 }), err
	}},
}

// isHeldOutNewswire picks the part of MASC that is kept for choosing settings.
func isHeldOutNewswire(d annotate.Document) bool { return strings.Contains(d.ID, "/NYTnewswire") }

func entityCorpus(_ context.Context, r *run) ([]annotate.Document, error) {
	var all []annotate.Document
	for _, source := range entitySources {
		documents, err := source.read(r)
		if err != nil {
			return nil, err
		}
		labels, err := modelLabels(documents)
		if err != nil {
			return nil, err
		}
		for i := range documents {
			documents[i].Entities = harmonize(&documents[i], labels[i], source.trust)
		}
		all = append(all, slices.DeleteFunc(documents, isHeldOutNewswire)...)
	}
	return append(all, variants{rand.NewPCG(r.seed, 2)}.of(all)...), nil
}

func measureEntities(ctx context.Context, r *run) error {
	sources := []entitySource{
		{"UNER dev", sound, inColumns(iob(1, 2), "train/uner-ewt/%s.iob2", "en_ewt-ud-dev")},
		{"CrossNER dev", sound, inColumns(iob(0, 1), "train/crossner/%s/dev.txt", crossnerDomains...)},
		{"GUM dev", sound, func(r *run) ([]annotate.Document, error) { return r.gumNames("train/gum/open-dev.conllu") }},
		{"MASC newswire, held out", noisy, func(r *run) ([]annotate.Document, error) {
			documents, err := r.columns("train/masc/newspaper.conll", iob(0, 4))
			return slices.DeleteFunc(documents, func(d annotate.Document) bool { return !isHeldOutNewswire(d) }), err
		}},
	}
	if r.test {
		sources = append(sources,
			entitySource{"UNER test", sound, inColumns(iob(1, 2), "train/uner-ewt/%s.iob2", "en_ewt-ud-test")},
			entitySource{"worldwide dev", sound, inColumns(iob(0, 1), "measure/worldwide/%s.tsv", "dev")})
	}
	for _, source := range sources {
		documents, err := source.read(r)
		if err != nil {
			return err
		}
		var names, dates ratio
		for i := range documents {
			gold, found := &documents[i], bare(&documents[i])
			if err := r.annotator().Annotate(ctx, found, annotate.Entities); err != nil {
				return err
			}
			countEntities(&names, gold, found.Entities, annotate.EntityType.IsName)
			countEntities(&dates, gold, found.Entities, func(t annotate.EntityType) bool { return t == annotate.Date })
		}
		report("names F1", source.name, names.value())
		if dates.right > 0 {
			report("dates F1", source.name, dates.value())
		}
	}
	return nil
}

// countEntities matches entities by type and tokens, less a leading "the" and a possessive.
func countEntities(r *ratio, d *annotate.Document, found []annotate.Entity, counts func(annotate.EntityType) bool) {
	trimmed := func(entities []annotate.Entity) (kept []annotate.Entity) {
		for _, e := range entities {
			if e.Tokens.Len() > 1 && d.Tokens[e.Tokens.From].Fold == "the" {
				e.Tokens.From++
			}
			if last := d.Tokens[e.Tokens.To-1].Fold; e.Tokens.Len() > 1 && (last == "'s" || last == "'") {
				e.Tokens.To--
			}
			if counts(e.Type) {
				kept = append(kept, e)
			}
		}
		return kept
	}
	countMatches(r, trimmed(d.Entities), trimmed(found))
}
