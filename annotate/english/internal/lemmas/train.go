package lemmas

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// tally counts the edits that one word and tag were seen with.
type tally struct {
	word
	counts map[edit]int
}

// Train learns from the texts' Lemmas and Tags.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	exact, loose := map[model.Feature]tally{}, map[model.Feature]tally{}
	count := func(tallies map[model.Feature]tally, key model.Feature, w word, e edit) {
		if _, ok := tallies[key]; !ok {
			tallies[key] = tally{w, map[edit]int{}}
		}
		tallies[key].counts[e]++
	}
	for _, text := range texts {
		for i, lemma := range text.Lemmas {
			w := wordAt(text, i)
			// The tag GW marks a piece of a broken word, whose lemma is the whole.
			if text.Tags[i].Penn == "GW" || lemma == "" || lemma == "_" || strings.ContainsAny(w.Text+lemma, "\t\n") {
				continue
			}
			e := findEdit(w.Text, lemma, w.isName)
			count(exact, w.key(), w, e)
			if !w.isName {
				count(loose, w.looseKey(), w, e)
			}
		}
	}
	var examples []example
	var edits model.Labels
	known := map[model.Feature]uint64{}
	for _, key := range slices.Sorted(maps.Keys(exact)) {
		e := byCount(exact[key].counts)[0]
		known[key] = uint64(edits.Index(string(e)) + 1)
		examples = append(examples, example{exact[key].word, e})
	}
	for _, key := range slices.Sorted(maps.Keys(loose)) {
		known[key] = uint64(edits.Index(string(byCount(loose[key].counts)[0])) + 1)
	}
	classifier, err := trainClassifier(ctx, examples, seed)
	if err != nil {
		return nil, err
	}
	return model.File{
		Section:      {Revision: revision, Data: classifier},
		knownSection: {Revision: revision, Data: model.EncodeTable(known)},
		editsSection: {Revision: revision, Data: []byte(strings.Join(edits.Names, "\n"))},
	}, nil
}

func byCount(counts map[edit]int) []edit {
	return slices.SortedFunc(maps.Keys(counts), func(a, b edit) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

type example struct {
	word
	edit edit
}

// trainClassifier sees each word once, however common, since it is used on rare
// ones. Its classes are the edits that many words share, which leaves out the
// treebanks' corrections of typing mistakes.
func trainClassifier(ctx context.Context, examples []example, seed uint64) ([]byte, error) {
	const epochs, mostClasses, sharedOneIn = 10, 100, 4000
	counts := map[edit]int{}
	for _, e := range examples {
		counts[e.edit]++
	}
	classes := []string{string(listed)}
	for _, e := range byCount(counts) {
		if counts[e] > len(examples)/sharedOneIn && len(classes) < mostClasses {
			classes = append(classes, string(e))
		}
	}
	trainer, err := model.NewTrainer(classes)
	if err != nil {
		return nil, err
	}
	trainer.Margin = 20
	var features [][]model.Feature
	var right []int
	for _, e := range examples {
		class := slices.Index(classes, string(e.edit))
		if class < 0 {
			lemma, _ := e.edit.apply(e.Text)
			if base, ok := edit(listed).apply(e.Text); !ok || base != lemma {
				continue
			}
			class = 0
		}
		features, right = append(features, e.describe(nil)), append(right, class)
	}
	if err := model.Epochs(ctx, epochs, len(right), seed, func(i int) { trainer.Learn(features[i], right[i]) }); err != nil {
		return nil, err
	}
	return trainer.Encode(model.Pruning{Weight: 0.5}), nil
}
