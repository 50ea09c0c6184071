package experiment

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/summarize"
)

// trial is a corpus made ready for some systems.
type trial struct {
	corpus Corpus
	panel  *panel
	topics []Topic
	index  map[string]int // of each topic's id

	systems   []System
	preparers []annotate.Preparer
	uses      []int           // for each system, an index of preparers
	annotated [][]*annotation // by cluster and preparer
	// tuning keeps the annotation for further runs, and only scores the summaries.
	tuning bool
	// include, if set, picks the clusters to run. The others' outcomes stay empty.
	include func(cluster int) bool
	// written, if set, receives each topic's whole summary from the trial's one system.
	written []summarize.Summary
}

// annotation is one cluster as one preparer annotates it.
type annotation struct {
	once             sync.Once
	documents, known *annotate.Collection
	took             time.Duration
	err              error
}

func newTrial(ctx context.Context, corpus Corpus, systems []System, tuning bool) (*trial, error) {
	t := &trial{corpus: corpus, topics: corpus.Topics(), index: map[string]int{}, systems: systems, tuning: tuning}
	for i, topic := range t.topics {
		if !topic.wantsSummary() {
			return nil, fmt.Errorf("corpus %q: %w: topic %q is a list question, and has no references or evidence; use RunLists", corpus.Name, ErrInvalidCorpus, topic.ID)
		}
		t.index[topic.ID] = i
	}
	var err error
	if t.panel, err = newPanel(ctx, corpus, tuning); err != nil {
		return nil, fmt.Errorf("corpus %q: %w", corpus.Name, err)
	}
	t.preparers, t.uses = planAnnotation(systems, t.topics[0])
	t.forget()
	return t, nil
}

// replace changes the trial's one system. It starts the annotation again if the
// new one needs more layers, as it does when a weight moves off zero.
func (t *trial) replace(system System) {
	t.systems = []System{system}
	if p, _ := planAnnotation([]System{system}, t.topics[0]); len(p) > 0 && len(t.preparers) > 0 && !t.preparers[0].Layers.Has(p[0].Layers) {
		t.preparers[0].Layers |= p[0].Layers
		t.forget()
	}
}

func (t *trial) forget() {
	t.annotated = make([][]*annotation, len(t.corpus.Clusters))
	for c := range t.annotated {
		for range t.preparers {
			t.annotated[c] = append(t.annotated[c], &annotation{})
		}
	}
}

// run calls step after each summary.
func (t *trial) run(ctx context.Context, step func()) (Result, error) {
	systems := t.systems
	result := Result{Corpus: t.corpus.Name, Scoring: t.panel.scoring, Metrics: t.panel.labels, Topics: t.topics}
	finished := make([][]sync.WaitGroup, len(systems))
	for s, system := range systems {
		result.Systems = append(result.Systems, SystemResult{
			Name: system.Name, Oracle: system.Oracle || strings.EqualFold(system.Name, "oracle"), Outcomes: make([]Outcome, len(t.topics)),
		})
		finished[s] = make([]sync.WaitGroup, len(t.topics))
		for i := range t.topics {
			finished[s][i].Add(1)
		}
	}

	left := make([]atomic.Int64, len(t.corpus.Clusters)) // the summaries that still need each
	byCluster, first := make([][]func(), len(t.corpus.Clusters)), 0
	for c, cluster := range t.corpus.Clusters {
		if t.include != nil && !t.include(c) {
			first += len(cluster.Topics)
			continue
		}
		left[c].Store(int64(len(cluster.Topics) * len(systems)))
		for p, a := range t.annotated[c] {
			byCluster[c] = append(byCluster[c], func() { a.fill(ctx, t.preparers[p], cluster) })
		}
		for n := range cluster.Topics {
			i := first + n
			for s, system := range systems {
				byCluster[c] = append(byCluster[c], func() {
					defer finished[s][i].Done()
					outcomes := result.Systems[s].Outcomes
					var known []annotate.Document
					for _, id := range t.topics[i].After {
						finished[s][t.index[id]].Wait()
						known = append(known, asDocument(outcomes[t.index[id]].Summary))
					}
					outcomes[i] = t.attempt(ctx, system, t.uses[s], c, i, known)
					if left[c].Add(-1) == 0 && !t.tuning {
						t.release(c)
					}
					step()
				})
			}
		}
		first += len(cluster.Topics)
	}
	// Jobs of one cluster wait for each other's statistics and summaries, so each core
	// gets a different one. They start in order, so waiting cannot deadlock.
	jobs := interleave(byCluster, runtime.GOMAXPROCS(0))
	err := parallel.For(ctx, len(jobs), func(i int) error { jobs[i](); return nil })
	return result, err
}

// interleave joins lists, taking in turn from so many at a time. Each keeps its order.
func interleave[E any](lists [][]E, width int) (all []E) {
	for some := range slices.Chunk(lists, width) {
		longest := slices.MaxFunc(some, func(a, b []E) int { return len(a) - len(b) })
		for n := range longest {
			for _, list := range some {
				if n < len(list) {
					all = append(all, list[n])
				}
			}
		}
	}
	return all
}

// release frees a cluster's annotation, so that memory does not grow with the corpus.
func (t *trial) release(cluster int) {
	for _, a := range t.annotated[cluster] {
		a.documents, a.known = nil, nil
	}
}

func (a *annotation) fill(ctx context.Context, preparer annotate.Preparer, cluster Cluster) {
	a.once.Do(func() {
		defer catch(&a.err)
		start := time.Now()
		a.documents, a.err = preparer.Prepare(ctx, cluster.Documents...)
		if a.err == nil && len(cluster.Known) > 0 {
			a.known, a.err = preparer.Prepare(ctx, cluster.Known...)
		}
		a.took = time.Since(start)
	})
}

// attempt has one system summarize one topic, and scores the summary.
func (t *trial) attempt(ctx context.Context, system System, preparer, c, i int, known []annotate.Document) (outcome Outcome) {
	defer catch(&outcome.Err)
	topic := t.topics[i]
	outcome.Figures = t.panel.zeros(i)
	var summary summarize.Summary
	if outputs, ok := system.Summarizer.(recorded); ok {
		found, _ := outputs.find(t.corpus.Name, topic.ID)
		summary, outcome.Confidence, outcome.Summarizing, outcome.Err = found.summary, found.confidence, found.took, found.err
		if text := lines(summary); outcome.Err == nil && annotate.CountWords(text) > topic.Words {
			summary, outcome.Cut = summarize.Summary{Text: cutToBudget(text, topic.Words)}, true
		}
	} else {
		var request summarize.Request
		request, outcome.Annotating = t.request(ctx, preparer, c, topic, known)
		start := time.Now()
		summary, outcome.Err = system.For(topic).Summarize(ctx, request)
		outcome.Summarizing, outcome.Confidence = time.Since(start), summary.Confidence
	}
	if outcome.Err != nil {
		return outcome
	}
	if t.written != nil {
		t.written[i] = summary
	}
	outcome.Summary = lines(summary)
	if words := annotate.CountWords(outcome.Summary); words > topic.Words {
		outcome.Err = fmt.Errorf("the summary is over its budget: %d words against %d", words, topic.Words)
		return outcome
	}
	if !t.tuning {
		outcome.Readability, outcome.Err = readabilityOf(ctx, summary, topic.Words)
	}
	if outcome.Err == nil {
		outcome.Err = t.panel.score(i, &outcome)
	}
	return outcome
}

// request returns a topic's request, and its share of the time that annotation took.
func (t *trial) request(ctx context.Context, preparer, c int, topic Topic, known []annotate.Document) (summarize.Request, time.Duration) {
	cluster, request := t.corpus.Clusters[c], topic.Request()
	if preparer != unprepared {
		// If shared annotation fails, each system tries alone: the fault may lie in another's needs.
		a := t.annotated[c][preparer]
		if a.fill(ctx, t.preparers[preparer], cluster); a.err == nil {
			request.Prepared, request.PreparedKnown, request.Known = a.documents, a.known, known
			return request, a.took / time.Duration(len(cluster.Topics))
		}
	}
	request.Documents, request.Known = slices.Clone(cluster.Documents), slices.Concat(cluster.Known, known)
	return request, 0
}

// lines returns a summary with a passage on each line, as ROUGE-1.5.5 reads one.
func lines(summary summarize.Summary) string {
	if len(summary.Passages) == 0 {
		return summary.Text
	}
	texts := make([]string, len(summary.Passages))
	for i, p := range summary.Passages {
		texts[i] = p.Text
	}
	return strings.Join(texts, "\n")
}

// catch turns a panic into an error, so that one topic does not lose the others.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
