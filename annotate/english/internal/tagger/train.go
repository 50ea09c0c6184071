package tagger

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// Train learns from the texts' Tags.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	const epochs = 12
	return train(ctx, lexical.Sentences(texts), epochs, seed)
}

func train(ctx context.Context, sentences []lexical.Sentence, epochs int, seed uint64) (model.File, error) {
	names, classOf := chooseClasses(sentences)
	trainer, err := model.NewTrainer(names)
	if err != nil {
		return nil, err
	}
	trainer.Patience = 4
	trainer.Margin = 40
	file := model.File{habitsSection: {Revision: revision, Data: findHabits(sentences, classOf)}}
	habits, err := file.Table(habitsSection, revision)
	if err != nil {
		return nil, err
	}
	t := newTagger(trainer, names, habits)
	sentences = withOtherCases(sentences)
	var s sentence
	dropout := model.Dropout{Percent: 15}
	err = model.Epochs(ctx, epochs, len(sentences), seed, func(n int) {
		text, tokens := sentences[n].Text, sentences[n].Range
		dropout.Draw()
		t.read(&s, text.Forms[tokens.From:tokens.To])
		for i, tag := range text.Tags[tokens.From:tokens.To] {
			class := s.words[margin+i].always - 1
			if class < 0 {
				class = trainer.Learn(dropout.Thin(s.describe(i)), classOf[tag])
			}
			t.assign(&s, i, class)
		}
	})
	if err != nil {
		return nil, err
	}
	file[Section] = model.Section{Revision: revision, Data: trainer.Encode(model.Pruning{Row: 2.5, Weight: 1.2})}
	return file, nil
}

// withOtherCases adds some of the sentences in capitals and some in lower case, so
// that headlines and typed queries are not taken for names or denied them.
func withOtherCases(sentences []lexical.Sentence) []lexical.Sentence {
	const oneIn = 16
	all := slices.Clone(sentences)
	for i := oneIn; i < len(sentences); i += oneIn {
		all = append(all, sentences[i].Recased(strings.ToUpper), sentences[i-1].Recased(strings.ToLower))
	}
	return all
}

// chooseClasses makes a class of each pair of tags, but merges a very rare pair
// into the commonest with its Penn tag.
func chooseClasses(sentences []lexical.Sentence) (names []string, classOf map[annotate.Tag]int) {
	const rareOneIn = 10_000
	counts, total := map[annotate.Tag]int{}, 0
	for _, s := range sentences {
		for _, tag := range s.Tags[s.From:s.To] {
			counts[tag]++
			total++
		}
	}
	classOf, commonest := map[annotate.Tag]int{}, map[string]int{}
	for _, tag := range slices.SortedFunc(maps.Keys(counts), func(a, b annotate.Tag) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(className(a), className(b)))
	}) {
		class, seen := commonest[tag.Penn]
		if !seen || counts[tag] > total/rareOneIn {
			class, names = len(names), append(names, className(tag))
		}
		if classOf[tag] = class; !seen {
			commonest[tag.Penn] = class
		}
	}
	return names, classOf
}

// findHabits leaves out rare words, from which the tagger must learn to treat
// the words that it never saw.
func findHabits(sentences []lexical.Sentence, classOf map[annotate.Tag]int) []byte {
	const common, veryCommon, oftenOneIn, alwaysOneIn = 6, 40, 20, 300
	seen := map[model.Feature]map[int]int{}
	for _, s := range sentences {
		for i := s.From; i < s.To; i++ {
			for _, key := range []model.Feature{s.Forms[i].Fold, s.Forms[i].Cased} {
				if seen[key] == nil {
					seen[key] = map[int]int{}
				}
				seen[key][classOf[s.Tags[i]]+1]++
			}
		}
	}
	habits := map[model.Feature]uint64{}
	for key, counts := range seen {
		total := 0
		for _, count := range counts {
			total += count
		}
		if total < common {
			continue
		}
		classes := slices.SortedFunc(maps.Keys(counts), func(a, b int) int { return cmp.Or(counts[b]-counts[a], a-b) })
		for i, class := range classes[:min(len(classes), 3)] {
			if i == 0 || counts[class]*oftenOneIn >= total {
				habits[key] |= uint64(class) << (8 * i)
			}
		}
		if total >= veryCommon && (total-counts[classes[0]])*alwaysOneIn <= total {
			habits[key] |= uint64(classes[0]) << 24
		}
	}
	return model.EncodeTable(habits)
}

// Jackknife returns copies of the texts in which each sentence is tagged by a
// tagger that was trained on others. A model that learns from them meets the
// kind of mistakes that it will meet in use.
func Jackknife(ctx context.Context, texts []lexical.Text, seed uint64) ([]lexical.Text, error) {
	const folds, epochs = 5, 4
	copies := lexical.Copy(texts)
	for _, text := range copies {
		text.Tags = slices.Clone(text.Tags)
	}
	var s sentence
	retagged := lexical.Sentences(copies)
	for rest, heldOut := range lexical.Folds(lexical.Sentences(texts), folds) {
		file, err := train(ctx, rest, epochs, seed)
		if err != nil {
			return nil, err
		}
		t, err := Open(file)
		if err != nil {
			return nil, err
		}
		for _, i := range heldOut {
			r := retagged[i]
			t.tag(ctx, &s, r.Forms[r.From:r.To], r.Tags[r.From:r.To])
		}
	}
	return copies, ctx.Err()
}
