package experiment

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// Corpus holds documents, the topics asked of them, and the answers expected.
type Corpus struct {
	Name     string
	Clusters []Cluster
	// Family groups corpora that share text, so that [Tuner.LeaveOneOut] leaves
	// them out together. It may be empty.
	Family string
	// Scoring says which ROUGE to compute on the topics that have references. Nil
	// means ROUGE-1, 2 and SU4 as ROUGE-1.5.5 computes them with -m -f A, with ROUGE-2
	// F1 as the headline. If over a tenth of the letters of the references are outside
	// ASCII, which ROUGE-1.5.5 would not see, it means the same with [rouge.Default].
	Scoring *Scoring
	// Metrics are computed as well as ROUGE. The first is the headline metric, on
	// which systems are compared and tuned. With none, the headline is the share of
	// questions answered if the topics have evidence, and otherwise that of Scoring.
	Metrics []Metric
}

// Cluster is a set of documents, and the topics that are asked of it.
type Cluster struct {
	ID        string
	Documents []annotate.Document
	// Known are documents that the reader has already read, as in NIST's update tasks.
	Known  []annotate.Document
	Topics []Topic
}

// Topic is one request for a summary, or one list question.
type Topic struct {
	// ID is unique within the corpus.
	ID string `json:"id"`
	// Title is a few words that name the subject, as NIST's topics have.
	Title string `json:"title,omitempty"`
	// Query may be empty, which asks for a generic summary.
	Query       string               `json:"query"`
	Granularity annotate.Granularity `json:"-"`
	// Words is the most words that a summary may have.
	Words int `json:"words,omitempty"`
	// References are summaries that people wrote, which ROUGE compares with.
	References []string `json:"references,omitempty"`
	// Evidence holds fragments of the documents, any one of which answers the
	// query. A list that is empty but not nil means that the documents hold no answer.
	Evidence []string `json:"evidence,omitzero"`
	// After names earlier topics of the same cluster. The reader knows their
	// summaries, as the system under test wrote them.
	After []string `json:"after,omitempty"`
	// Answers are those of a list question, which has no budget or references.
	Answers []string `json:"answers,omitempty"`
	// Type groups topics in reports. A system must not read it. A file may call it "kind".
	Type string `json:"type,omitempty"`
}

// Request returns the topic's query and budget. The caller adds the documents.
func (t Topic) Request() summarize.Request {
	request := summarize.Request{Query: t.Query, Budget: summarize.Words(t.Words)}
	request.Statement.Granularity = t.Granularity
	if t.Title != "" {
		request.Statement.Title = &annotate.Document{Text: t.Title}
	}
	return request
}

func (t Topic) wantsSummary() bool { return len(t.References) > 0 || t.Evidence != nil }

// Topics returns the topics of every cluster, in order.
func (c Corpus) Topics() []Topic {
	var topics []Topic
	for _, cluster := range c.Clusters {
		topics = append(topics, cluster.Topics...)
	}
	return topics
}

// validateCorpora checks each corpus, and that their names tell them apart.
func validateCorpora(corpora []Corpus) error {
	seen := map[string]bool{}
	for _, corpus := range corpora {
		if seen[corpus.Name] {
			return fmt.Errorf("two corpora are named %q; give each its own name", corpus.Name)
		}
		seen[corpus.Name] = true
		if err := corpus.Validate(); err != nil {
			return fmt.Errorf("corpus %q: %w", corpus.Name, err)
		}
	}
	return nil
}

// ErrInvalidCorpus is matched by every error about what a corpus holds.
var ErrInvalidCorpus = errors.New("invalid corpus")

// Validate checks that every topic can be run and scored. The readers call it,
// and so does an experiment.
func (c Corpus) Validate() error {
	seen := map[string]bool{}
	for _, cluster := range c.Clusters {
		if err := cluster.validate(seen); err != nil {
			return fmt.Errorf("%w: %w", ErrInvalidCorpus, err)
		}
	}
	if len(seen) == 0 {
		return fmt.Errorf("%w: it has no topics", ErrInvalidCorpus)
	}
	return nil
}

// validate adds the ids of the cluster's topics to those seen.
func (c Cluster) validate(seen map[string]bool) error {
	if len(c.Documents) == 0 {
		return fmt.Errorf(`cluster %q has no "documents"`, c.ID)
	}
	earlier := map[string]bool{}
	for _, t := range c.Topics {
		switch {
		case t.ID == "":
			return fmt.Errorf(`a topic of cluster %q has no "id"`, c.ID)
		case seen[t.ID]:
			return fmt.Errorf("two topics have the id %q; give each its own", t.ID)
		case !t.wantsSummary() && len(t.Answers) == 0:
			return fmt.Errorf(`topic %q has neither "references" nor "answers" nor "evidence"`, t.ID)
		case slices.ContainsFunc(t.Evidence, func(text string) bool { return strings.TrimSpace(spacedWords(text)) == "" }):
			return fmt.Errorf("topic %q has evidence with no letter or digit, which no summary can hold; remove it", t.ID)
		case slices.ContainsFunc(t.References, func(text string) bool { return strings.TrimSpace(text) == "" }):
			return fmt.Errorf("topic %q has an empty reference, which would lower every precision; remove it", t.ID)
		case t.wantsSummary() && t.Words <= 0:
			return fmt.Errorf(`topic %q needs a budget: set "words" above 0`, t.ID)
		}
		for _, id := range t.After {
			if !earlier[id] {
				return fmt.Errorf(`topic %q comes "after" %q, which is not an earlier topic of cluster %q`, t.ID, id, c.ID)
			}
		}
		seen[t.ID], earlier[t.ID] = true, true
	}
	return nil
}
