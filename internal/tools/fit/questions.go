package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/summarize/experiment"
)

// question is a topic with its annotated documents.
type question struct {
	experiment.Topic
	documents *annotate.Collection
	// others, if set, are like documents but lack the question's own.
	others *annotate.Collection
	// answers are the sentences that hold the evidence.
	answers []annotate.Passage
}

// loadQuestions takes a like number of questions from each corpus. The clusters
// of one are joined, so that it has as many near misses as a real collection.
func loadQuestions(ctx context.Context, folder string) ([]question, error) {
	var questions []question
	for _, source := range []struct {
		name          string
		every, joined int
	}{{"nq.train", 1, 128}, {"selqa.train", 1, 1}, {"squadshifts.train", 5, 1}} {
		corpus, err := experiment.Load(filepath.Join(folder, source.name+".jsonl"))
		if err != nil {
			return nil, err
		}
		first := len(questions)
		for clusters := range slices.Chunk(corpus.Clusters, source.joined) {
			asked, err := questionsOf(ctx, clusters, source.every)
			if err != nil {
				return nil, err
			}
			questions = append(questions, asked...)
		}
		for i, own := 0, questions[first:]; i < len(own) && source.joined > 1; i++ {
			own[i].others = own[(i+len(own)/2)%len(own)].documents
		}
	}
	return questions, nil
}

// questionsOf asks every so many topics of each cluster of all their documents.
func questionsOf(ctx context.Context, clusters []experiment.Cluster, every int) ([]question, error) {
	var all []annotate.Document
	for _, cluster := range clusters {
		for _, d := range cluster.Documents {
			d.ID = ""
			all = append(all, d)
		}
	}
	documents, err := annotate.Preparer{}.Prepare(ctx, all...)
	if err != nil {
		return nil, err
	}
	var questions []question
	passages, end := documents.Passages(), 0
	for _, cluster := range clusters {
		var own []annotate.Passage
		var texts []string
		for end += len(cluster.Documents); len(passages) > 0 && passages[0].Document.Index() < end; passages = passages[1:] {
			own, texts = append(own, passages[0]), append(texts, spaced(passages[0].Text()))
		}
		for i := 0; i < len(cluster.Topics); i += every {
			q := question{Topic: cluster.Topics[i], documents: documents}
			for n, text := range texts {
				if q.isAnsweredBy(text) {
					q.answers = append(q.answers, own[n])
				}
			}
			questions = append(questions, q)
		}
	}
	return questions, nil
}

// spaced returns a text's words in lower case, each between two spaces.
func spaced(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return " " + strings.Join(words, " ") + " "
}

func (q *question) isAnsweredBy(spacedText string) bool {
	return slices.ContainsFunc(q.Evidence, func(fragment string) bool { return strings.Contains(spacedText, spaced(fragment)) })
}

func (q *question) topic(ctx context.Context) (*annotate.Topic, error) {
	return annotate.NewTopic(ctx, annotate.Ask(q.Query), q.documents, nil, annotate.Basic)
}

// countNecessity finds the stems that are in many questions and, less often than
// most keywords, in their answers or in the titles and headings above those.
func countNecessity(ctx context.Context, questions []question) (map[string]float64, error) {
	// A stem starts with this many questions' worth of the usual rate.
	const fewestQuestions, smoothing, highestListed = 15, 6, 0.8
	// A word that these corpora only use to ask may be the subject of other text.
	const lowestListed = 0.4
	type tally struct{ asked, repeated float64 }
	tallies, all := map[string]tally{}, tally{}
	for _, q := range questions {
		topic, err := q.topic(ctx)
		if err != nil {
			return nil, err
		}
		query, err := keyword.Of(ctx, topic)
		if err != nil {
			return nil, err
		}
		repeated := make([]float64, len(query.Keywords))
		for _, p := range q.answers {
			for _, hit := range slices.AppendSeq(slices.Clone(query.InTitle(p.Document.Index())), query.Around(p)) {
				repeated[hit.Keyword] = max(repeated[hit.Keyword], float64(hit.Strength))
			}
		}
		for i, k := range query.Keywords {
			if len(q.answers) > 0 && !k.Derived {
				t := tallies[k.Word.Stem]
				tallies[k.Word.Stem], all = tally{t.asked + 1, t.repeated + repeated[i]}, tally{all.asked + 1, all.repeated + repeated[i]}
			}
		}
	}
	usual, necessity := all.repeated/all.asked, map[string]float64{}
	for stem, t := range tallies {
		if share := (t.repeated/usual + smoothing) / (t.asked + smoothing); t.asked >= fewestQuestions && share < highestListed {
			necessity[stem] = max(share, lowestListed)
		}
	}
	return necessity, nil
}
