package baseline

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/tfidf"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Submodular is the method of Lin and Bilmes, "A Class of Submodular Functions for
// Document Summarization" (2011). It greedily maximizes coverage plus diversity.
// Coverage is each sentence's similarity to the summary, up to a cap. Diversity is
// the square root of the reward taken from each cluster of sentences, where a
// sentence's reward comes from its centrality and the query's keywords that it holds.
//
// To keep the time linear, only the 300 sentences with the best rewards compete, or
// more if the budget needs them. They are measured against all the sentences.
func Submodular() summarize.Pipeline {
	rewards := score.Linear{{Weight: 0.5, Scorer: score.Func(meanCosine)}, {Weight: 0.5, Scorer: score.Func(keywordCount)}}
	return extract(rewards, summarize.SelectFunc(submodular))
}

// The paper tunes these for each corpus. Here one setting serves all.
const (
	saturation      = 6   // a sentence is covered at this multiple of its mean cosine
	diversityWeight = 1   // of diversity against coverage
	costExponent    = 0.3 // a gain is divided by the cost to this power
	clusterSize     = 5   // the mean number of sentences in a cluster
	shortlistSize   = 300
)

// meanCosines returns each sentence's mean cosine with the others.
func meanCosines(cosines *score.Graph, sentences int) []float64 {
	means := make([]float64, sentences)
	cosines.Multiplier()(slices.Repeat([]float64{1 / float64(sentences)}, sentences), means)
	return means
}

func meanCosine(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	cosines, err := score.LexRank{}.Graph(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	return bySentence(ctx, topic, passages, "mean cosine with the other sentences", meanCosines(cosines, topic.Documents.SentenceCount()))
}

func keywordCount(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	terms, err := concept.TermsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	var kept []concept.Term
	return score.Map(ctx, topic, passages, "keywords of the query", func(p annotate.Passage) (count float64) {
		kept = terms.AppendKept(kept[:0], p)
		for _, keyword := range subject.Terms {
			if slices.Contains(kept, keyword) {
				count++
			}
		}
		return count
	})
}

func submodular(ctx context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
	documents := problem.Topic.Documents
	cosines, err := score.LexRank{}.Graph(ctx, documents)
	if err != nil {
		return nil, err
	}
	vectors, err := tfidf.VectorsOf(ctx, documents)
	if err != nil {
		return nil, err
	}
	problem = shortlist(problem)
	clusters, rewards := kMeans(ctx, vectors, problem.Passages), make([]float64, len(problem.Passages))
	uncovered, edges := meanCosines(cosines, documents.SentenceCount()), make([]float64, documents.SentenceCount())
	// Coverage counts as a share of the most possible, so that one weight suits inputs of any size.
	most := 0.0
	for i := range uncovered {
		uncovered[i] *= saturation
		most += uncovered[i]
	}
	return problem.Greedy(ctx, func(i int) float64 {
		taken := rewards[clusters[i]]
		diversity, coverage := math.Sqrt(taken+max(problem.Scores[i].Value, 0))-math.Sqrt(taken), 0.0
		for j, cosine := range cosines.Edges(problem.Passages[i].Position(), edges) {
			coverage += min(cosine, uncovered[j])
		}
		return (coverage/cmp.Or(most, 1) + diversityWeight*diversity) / math.Pow(float64(max(problem.Cost(i), 1)), costExponent)
	}, func(i int) {
		rewards[clusters[i]] += max(problem.Scores[i].Value, 0)
		for j, cosine := range cosines.Edges(problem.Passages[i].Position(), edges) {
			uncovered[j] = max(uncovered[j]-cosine, 0)
		}
	})
}

// shortlist keeps the best passages that fit: enough to fill the budget twice over.
func shortlist(problem *summarize.Problem) *summarize.Problem {
	draft, kept, cost := problem.Draft(), map[int]bool{}, 0
	for i := range problem.Ranked() {
		if len(kept) >= shortlistSize && cost/2 > draft.Room() {
			break
		}
		if draft.Fits(i) {
			kept[i], cost = true, cost+problem.Cost(i)
		}
	}
	return problem.Only(func(i int) bool { return kept[i] })
}

// kMeans returns the cluster of each passage, by the cosine with the clusters' centroids.
func kMeans(ctx context.Context, vectors *tfidf.Vectors, passages []annotate.Passage) []int {
	const rounds = 5
	points, clusters := make([]tfidf.Vector, len(passages)), make([]int, len(passages))
	k := max(min(len(passages), shortlistSize)/clusterSize, 1)
	for i, p := range passages {
		points[i], clusters[i] = vectors.Passage(p), -1
	}
	for c := range min(k, len(passages)) {
		clusters[c*len(passages)/k] = c
	}
	centroid := make([]float64, vectors.Terms.Len())
	for round := 0; round < rounds && ctx.Err() == nil; round++ {
		next, nearest := make([]int, len(points)), make([]float64, len(points))
		for c := range k {
			clear(centroid)
			for i, point := range points {
				if clusters[i] == c {
					point.AddTo(centroid, 1)
				}
			}
			norm := math.Sqrt(dot(centroid, centroid))
			for i, point := range points {
				if cosine := point.Dot(centroid) / norm; cosine > nearest[i] {
					next[i], nearest[i] = c, cosine
				}
			}
		}
		clusters = next
	}
	return clusters
}
