// Tune hill-climbs the weights and margins of rigid lists on the odd-numbered
// topics of a corpus (the first, the third and so on), and reports on the others.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/answer/internal/rigid"
	"github.com/epitome/epitome/summarize/answer/tac"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

var (
	climb  = flag.Bool("climb", false, "search from the shipped settings, and print what is found")
	misses = flag.Bool("misses", false, "print the topics of the tuning half that score under 0.5")
)

func main() {
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: tune [-climb] [-misses] CORPUS")
	}
	if err := run(context.Background(), flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

// topic is a question with its candidates, which no setting changes.
type topic struct {
	experiment.Topic
	known []tac.Instance
	lists []rigid.List
}

func (t topic) answers(s *rigid.Settings) (texts []string) {
	for _, c := range s.Choose(t.lists) {
		texts = append(texts, c.Name.Text())
	}
	return texts
}

func meanF(s *rigid.Settings, topics []topic) (mean float64) {
	for _, t := range topics {
		mean += 100 * tac.Rigid(t.answers(s), t.known).F / float64(len(topics))
	}
	return mean
}

func run(ctx context.Context, path string) error {
	corpus, err := experiment.Load(path)
	if err != nil {
		return err
	}
	var halves [2][]topic
	for _, cluster := range corpus.Clusters {
		passages, err := annotate.Preparer{Annotator: papers.Annotator(), Layers: rigid.PassageLayers | annotate.Senses}.Prepare(ctx, cluster.Documents...)
		if err != nil {
			return err
		}
		for _, t := range cluster.Topics {
			lists, err := read(ctx, t.Query, passages)
			if err != nil {
				return err
			}
			half := &halves[len(halves[0])-len(halves[1])]
			*half = append(*half, topic{t, tac.InstancesOf(t.Answers...), lists})
		}
	}
	settings := rigid.Defaults()
	if *climb {
		if err := search(ctx, &settings, halves[0]); err != nil {
			return err
		}
	}
	for _, t := range halves[0] {
		if answers := t.answers(&settings); *misses && tac.Rigid(answers, t.known).F < 0.5 {
			fmt.Printf("%q\n  want %.30q\n  got  %.30q\n", t.Query, t.Answers, answers)
		}
	}
	fmt.Printf("mean F: %.1f on the %d topics for tuning, %.1f on the other %d\n", meanF(&settings, halves[0]), len(halves[0]), meanF(&settings, halves[1]), len(halves[1]))
	return nil
}

func read(ctx context.Context, text string, passages *annotate.Collection) ([]rigid.List, error) {
	questions, err := answer.System{}.Classify(ctx, answer.Request{Question: text})
	if err != nil {
		return nil, err
	}
	topic, err := annotate.NewTopic(ctx, annotate.Ask(questions[0].Text), passages, nil, rigid.QuestionLayers)
	if err != nil {
		return nil, err
	}
	return rigid.Read(ctx, topic, rigid.Question{Type: questions[0].Type, Lexicon: papers.Lexicon()})
}

// search keeps each setting within half and twice its start, and so keeps its sign.
func search(ctx context.Context, s *rigid.Settings, topics []topic) error {
	var (
		values     []*float64
		parameters []learn.Parameter
	)
	vary := func(name string, value *float64) {
		values = append(values, value)
		parameters = append(parameters, learn.Parameter{Name: name, Start: *value, Step: math.Abs(*value) / 2, Min: min(*value/2, *value*2), Max: max(*value/2, *value*2)})
	}
	for sign := range rigid.Signs {
		vary(sign.String(), &s.Weights[sign])
	}
	vary("margin", &s.Margin)
	vary("even margin", &s.Even)
	vary("straggler", &s.Straggler)
	set := func(to []float64) {
		for i, value := range to {
			*values[i] = value
		}
	}
	ascent, err := learn.Climber{Rounds: 2, MinGain: 0.1, Pull: 0.1}.Climb(ctx, parameters, func(_ context.Context, to []float64) (float64, error) {
		set(to)
		return meanF(s, topics), nil
	})
	set(ascent.Best.Values)
	for i, p := range parameters {
		if *values[i] != p.Start {
			fmt.Printf("%-42s %5.2f -> %5.2f\n", p.Name, p.Start, *values[i])
		}
	}
	return err
}
