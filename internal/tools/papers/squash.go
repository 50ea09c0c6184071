package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

func squashVariant(name string, change func(*score.Propositions)) experiment.System {
	ranking := papers.SQUASH().Scorer.(score.Propositions)
	change(&ranking)
	return experiment.Named(name, papers.SQUASHWith(ranking))
}

// ablateSQUASH prints a Markdown table. A star marks a difference from SQUASH at p < 0.05.
func (o options) ablateSQUASH(ctx context.Context) error {
	uncompressed := papers.SQUASH()
	uncompressed.Compressor = compress.Chain{compress.Statements{}, compress.Trim{}}
	systems := []experiment.System{
		experiment.Named("SQUASH", papers.SQUASH()),
		squashVariant("no ontology", func(r *score.Propositions) { r.Points.Ontology.Depth = -1 }),
		squashVariant("whole sentences", func(r *score.Propositions) { r.WholeSentences = true }),
		squashVariant("no position", func(r *score.Propositions) { r.Lateness = score.Off }),
		experiment.Named("no compression", uncompressed),
		squashVariant("1 proposition", func(r *score.Propositions) { r.PerSentence = 1 }),
		squashVariant("2 propositions", func(r *score.Propositions) { r.PerSentence = 2 }),
		squashVariant("4 propositions", func(r *score.Propositions) { r.PerSentence = 4 }),
	}
	corpora := []string{"tdqfs", "mediqa", "squality", "qmsum", "opinosis", "multiling", "multinews", "newts"}
	rows := make([]string, len(systems))
	for _, name := range corpora {
		result, err := o.compare(ctx, name, systems)
		if err != nil {
			return err
		}
		for i, system := range systems {
			comparison, err := result.Compare(system.Name, "SQUASH")
			if err != nil {
				return err
			}
			rows[i] += fmt.Sprintf(" %.2f", result.Score(system.Name))
			if i > 0 && comparison.P < 0.05 {
				rows[i] += `\*`
			}
			rows[i] += " |"
		}
	}
	fmt.Printf("| system | %s |\n| --- |%s\n", strings.Join(corpora, " | "), strings.Repeat(" ---: |", len(corpora)))
	for i, row := range rows {
		fmt.Printf("| %s |%s\n", systems[i].Name, row)
	}
	return nil
}
