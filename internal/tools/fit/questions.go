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
	// answers has the positions of the sentences that hold the evidence.
	answers []int
}

// loadQuestions takes a like number of questions from each corpus.
func loadQuestions(ctx context.Context, folder string) ([]question, error) {
	var questions []question
	for _, source := range []struct {
		name  string
		every int
	}{{"nq.train", 1}, {"selqa.train", 1}, {"squadshifts.train", 5}} {
		corpus, err := experiment.Load(filepath.Join(folder, source.name+".jsonl"))
		if err != nil {
			return nil, err
		}
		for _, cluster := range corpus.Clusters {
			documents, err := annotate.Preparer{}.Prepare(ctx, cluster.Documents...)
			if err != nil {
				return nil, err
			}
			var sentences []string
			for _, p := range documents.Passages() {
				sentences = append(sentences, spaced(p.Text()))
			}
			for i := 0; i < len(cluster.Topics); i += source.every {
				q := question{Topic: cluster.Topics[i], documents: documents}
				for position, sentence := range sentences {
					if q.isAnsweredBy(sentence) {
						q.answers = append(q.answers, position)
					}
				}
				questions = append(questions, q)
			}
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
		repeated, passages := make([]float64, len(query.Keywords)), q.documents.Passages()
		for _, position := range q.answers {
			p := passages[position]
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
