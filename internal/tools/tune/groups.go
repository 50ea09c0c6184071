package main

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize/experiment"
)

// group is the topics that are tuned on for one corpus, and left out with it.
type group struct {
	name string
	// baseline is the best score of lead, BM25 and LexRank on the dev corpus.
	baseline float64
	// weight favours the corpora on which the lead is smallest.
	weight float64
	// from names the files to tune on, if they are not the dev corpus.
	from []string
	// thinnings is how many further copies of each cluster to tune on, each
	// without some of its documents, where there are too few topics.
	thinnings int

	dev    experiment.Corpus
	topics []*topic
}

// loadGroups returns the corpora that are reported, and then one of list
// questions, which keeps the summaries answering what was asked.
func loadGroups(ctx context.Context, folder string, m *model) ([]group, error) {
	groups := []group{
		{name: "tdqfs", baseline: 22.5, weight: 1.1, from: []string{"tdqfs.dev", "qcfs.dev"}, thinnings: 1},
		{name: "mediqa", baseline: 41.4, weight: 1.3},
		{name: "squality", baseline: 4.4, weight: 0.8, from: []string{"squality.train"}},
		{name: "qmsum", baseline: 4.5, weight: 0.55, from: []string{"qmsum.train"}},
		{name: "opinosis", baseline: 7.3, weight: 0.65, thinnings: 4},
		{name: "multiling", baseline: 20.4, weight: 0.8, thinnings: 6},
		{name: "newts", baseline: 14.9, weight: 0.5},
		{name: "quotesum", baseline: 30.5, weight: 0.4},
		{name: "multinews", baseline: 20, weight: 0.6},
		{name: "multispanqa", baseline: 50, weight: 0.25},
	}
	for i := range groups {
		if err := groups[i].load(ctx, folder, m); err != nil {
			return nil, err
		}
	}
	return groups, nil
}

func (g *group) load(ctx context.Context, folder string, m *model) (err error) {
	// More topics than this cost memory and change nothing.
	const mostTopics = 700
	if g.dev, err = experiment.Load(filepath.Join(folder, g.name+".dev.jsonl")); err != nil {
		return err
	}
	if g.from == nil {
		g.from = []string{g.name + ".dev"}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range g.from {
		corpus, err := experiment.Load(filepath.Join(folder, name+".jsonl"))
		if err != nil {
			return err
		}
		random.Shuffle(len(corpus.Clusters), func(i, j int) { corpus.Clusters[i], corpus.Clusters[j] = corpus.Clusters[j], corpus.Clusters[i] })
		for _, cluster := range corpus.Clusters {
			for thinning := 0; thinning <= g.thinnings && len(g.topics) < mostTopics; thinning++ {
				documents := slices.DeleteFunc(slices.Clone(cluster.Documents), func(annotate.Document) bool { return thinning > 0 && random.IntN(7) == 0 })
				topics, err := poseAll(ctx, m, documents, cluster.Topics)
				if err != nil {
					return err
				}
				g.topics = append(g.topics, topics...)
			}
		}
	}
	return nil
}
