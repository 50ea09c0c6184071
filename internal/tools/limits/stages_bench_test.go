package limits_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/factor"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/score/match"
	"github.com/epitome/epitome/score/novelty"
	"github.com/epitome/epitome/score/surface"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

// job is one stage's work on a problem, whose passages are whole sentences.
type job struct {
	name string
	run  func(context.Context, *summarize.Problem) error
}

func jobsOf[Stage any](run func(context.Context, Stage, *summarize.Problem) error, stages ...Stage) (jobs []job) {
	for _, stage := range stages {
		name := strings.TrimPrefix(fmt.Sprintf("%T", stage), "*")
		jobs = append(jobs, job{name, func(ctx context.Context, p *summarize.Problem) error { return run(ctx, stage, p) }})
	}
	return jobs
}

func scorerJobs() []job {
	lexicon := papers.Lexicon()
	quality := factor.New(lexicon)
	return jobsOf[score.Scorer](func(ctx context.Context, s score.Scorer, p *summarize.Problem) error {
		_, err := s.Score(ctx, p.Topic, p.Passages)
		return err
	},
		score.BM25{}, score.BigramFrequency{}, score.Centroid{}, score.ConceptPoints{},
		score.EntityDensity{Lexicon: lexicon}, score.EntityOverlap{}, score.Quoted,
		score.Frequency{}, score.Lead{}, score.LexRank{}, score.PatternPenalty{},
		score.Propositions{}, score.QueryCosine{}, score.SenseSimilarity{Lexicon: lexicon}, score.WordOverlap{}, score.Salience(), score.Ranker{},
		match.Conflated{}, match.Elements{}, match.Graph{Lexicon: lexicon}, match.Heads{Lexicon: lexicon},
		match.Rouge{Metric: rouge.N(2)}, match.TreeKernel{}, match.Words{Lexicon: lexicon}, novelty.Measure{},
		surface.CueWords{}, surface.Entities{}, surface.Length{}, surface.Phrases{},
		surface.TitleMatch{}, score.Capitals,
		quality.Relevance, quality.Focus, quality.Granularity, quality.Genre,
	)
}

func compressorJobs() []job {
	return jobsOf[compress.Compressor](func(ctx context.Context, c compress.Compressor, p *summarize.Problem) error {
		_, err := compress.All(ctx, c, p.Topic, p.Passages)
		return err
	},
		compress.Adjuncts{}, compress.Connectives{},
		compress.ImpreciseDates{}, compress.Parentheticals{}, compress.PronounOpeners{},
		compress.ReportingClauses{}, compress.Statements{}, compress.SubHeaders{}, compress.Titles{}, compress.Trim{}, compress.WireService{},
	)
}

func selectorJobs() []job {
	splitters := jobsOf[summarize.Splitter](func(ctx context.Context, s summarize.Splitter, p *summarize.Problem) error {
		_, err := s.Split(ctx, p.Topic)
		return err
	}, summarize.SelfSufficient{}, summarize.NGrams{})
	return append(splitters, jobsOf[summarize.Selector](func(ctx context.Context, s summarize.Selector, p *summarize.Problem) error {
		_, err := s.Select(ctx, p)
		return err
	},
		summarize.Top{}, summarize.Coverage{}, summarize.MMR{}, summarize.Dissimilar{}, summarize.ByProposition{},
		summarize.PerQuestion{}, papers.FreeText().Selector,
	)...)
}

// arrangerJobs order or revise one sentence in every hundred.
func arrangerJobs() []job {
	picks := func(p *summarize.Problem) (picks []annotate.Pick) {
		for i := len(p.Passages) - 1; i >= 0; i -= 100 {
			picks = append(picks, p.Pick(i))
		}
		return picks
	}
	orderers := jobsOf[order.Orderer](func(ctx context.Context, o order.Orderer, p *summarize.Problem) error {
		_, err := o.Order(ctx, p.Topic, picks(p))
		return err
	}, order.Source{}, order.Chronological{}, order.Flow{}, order.Agreement{}, order.Clusters{})
	return append(orderers, jobsOf[compress.Reviser](func(ctx context.Context, r compress.Reviser, p *summarize.Problem) error {
		_, err := r.Revise(ctx, p.Topic, picks(p))
		return err
	}, compress.Referents{}, compress.Punctuate{}, compress.Ellipses{})...)
}

// BenchmarkStages times each public stage on three kinds of text, with every
// layer there and the statistics of the collection computed. Run it with -cpu 1.
func BenchmarkStages(b *testing.B) {
	for _, corpus := range []string{"qmsum", "tdqfs", "opinosis"} {
		b.Run(corpus, func(b *testing.B) {
			ctx, texts := b.Context(), source{parts: 1}.first(50_000, shareddata.Texts(b, corpus+".dev.jsonl"))
			kit := summarytest.Kit{Annotator: papers.Annotator(), Layers: everyLayer()}
			topic := kit.Topic(b, "What did people say about the cost and the design of the battery, and why is asthma a problem?", texts...)
			passages := topic.Documents.Passages()
			scores, err := score.Salience().Score(ctx, topic, passages)
			require.NoError(b, err)
			for _, job := range slices.Concat(scorerJobs(), compressorJobs(), selectorJobs(), arrangerJobs()) {
				b.Run(job.name, func(b *testing.B) {
					run := func() error {
						fresh := &annotate.Topic{Query: topic.Query, Documents: topic.Documents}
						return job.run(ctx, &summarize.Problem{Topic: fresh, Passages: passages, Scores: scores, Budget: summarize.Words(250)})
					}
					require.NoError(b, run())
					for b.Loop() {
						require.NoError(b, run())
					}
				})
			}
		})
	}
}

// BenchmarkLearners trains each learner on 20 features, of which three tell.
func BenchmarkLearners(b *testing.B) {
	for _, n := range []int{1_000, 10_000} {
		random := rand.New(rand.NewPCG(1, 2))
		examples := learn.Examples{Features: strings.Split("abcdefghijklmnopqrst", "")}
		for range n {
			x := make([]float64, len(examples.Features))
			for i := range x {
				x[i] = random.Float64()
			}
			examples.Add(x, x[0]+x[1]*x[2]+random.NormFloat64()/5 > 1)
		}
		for _, learner := range learn.Twelve(1) {
			b.Run(fmt.Sprintf("%d/%T", n, learner), func(b *testing.B) {
				for b.Loop() {
					_, err := learn.Train(b.Context(), learner, examples)
					require.NoError(b, err)
				}
			})
		}
	}
}
