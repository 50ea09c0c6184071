//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/internal/tools/peers/worker"
)

func summarizing(b *bench) error {
	const peer = "TF-IDF and MMR in scikit-learn"
	for _, input := range sizes {
		t, err := race(b.rounds, b.ours("default", input, 1), b.pythonPeer("tfidf", input), b.ours("query", input, 1))
		if err != nil {
			return err
		}
		printBeside("`default`, from raw text", input, t[0], t[1], peer)
		printBeside("`default`, a further query", input, t[2], t[1], peer)
	}
	return nil
}

func scoring(b *bench) error {
	for _, words := range pairLengths {
		input, rounds := pairsOf(words), min(b.rounds, 2)
		if words == 250 {
			rounds = min(b.rounds, 3)
		}
		t, err := race(rounds, b.ours("rouge/Google", input, 1), b.pythonPeer("rouge", input), b.ours("rouge/Default", input, 1))
		if err != nil {
			return err
		}
		printBeside("ROUGE, preset `Google`", input, t[0], t[1], "rouge-score")
		printBeside("ROUGE, preset `Default`", input, t[2], t[1], "rouge-score")
	}
	return nil
}

func tagging(b *bench) error {
	prose, err := b.build("internal/tools/peers/prose")
	if err != nil {
		return err
	}
	for _, task := range []struct{ job, name string }{{"tags", "tags"}, {"entities", "tags and entities"}} {
		for _, input := range sizes {
			t, err := race(b.rounds, b.ours(task.job, input, 1), b.process(1, input, prose, task.job))
			if err != nil {
				return err
			}
			printBeside(task.name, input, t[0], t[1], "prose v3")
		}
	}
	return nil
}

func parsing(b *bench) error {
	for _, input := range sizes {
		rounds := map[string]int{"small": min(b.rounds, 3), "large": 1}[input]
		t, err := race(rounds, b.ours("stack", input, 1), b.pythonPeer("spacy", input))
		if err != nil {
			return err
		}
		printBeside("tags, lemmas, entities, trees and roles", input, t[0], t[1], "spaCy `en_core_web_sm`")
	}
	return nil
}

func startingUp(b *bench) error {
	for _, line := range []string{"annotate", "annotate -all", "summarize -", "summarize -system squash -"} {
		args := strings.Fields(line)
		program, err := b.build("examples/" + args[0])
		if err != nil {
			return err
		}
		t, err := race(2*b.rounds, func() (worker.Timing, error) {
			command, start := exec.Command(program, args[1:]...), time.Now()
			command.Stdin, command.Stderr = strings.NewReader(worker.WarmUp), os.Stderr
			if err := command.Run(); err != nil {
				return worker.Timing{}, fmt.Errorf("%s: %w", line, err)
			}
			cpu := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			return worker.Timing{CPU: cpu.Seconds(), Wall: time.Since(start).Seconds()}, nil
		})
		if err != nil {
			return err
		}
		printRow("`examples/"+line+"`", duration(t[0].Wall), duration(t[0].CPU))
	}
	return nil
}

func scaling(b *bench) error {
	for _, row := range []struct{ name, job, input string }{
		{"`Rules`", "prepare/rules", "large"},
		{"`Rules`", "prepare/rules", joined},
		{"English, the five layers", "prepare/english", "large"},
		{"English, the five layers", "prepare/english", joined},
		{"a corpus run of `default`", "corpus", manyTopics},
		{"a corpus run of `default`", "corpus", manyClusters},
	} {
		t, err := race(b.rounds, b.ours(row.job, row.input, 1), b.ours(row.job, row.input, 2))
		if err != nil {
			return err
		}
		printRow(row.name, row.input, duration(t[0].Wall), duration(t[1].Wall), figure(t[0].Wall/t[1].Wall))
	}
	return nil
}

func everyLayerAlone(b *bench) error {
	for layer := annotate.Stems; layer <= annotate.Senses; layer <<= 1 {
		job := "layer/" + layer.String()
		t, err := race(1, b.ours(job, "small", 1), b.ours(job, "large", 1))
		if err != nil {
			return err
		}
		printRow(layer.String(), duration(t[0].CPU), duration(t[1].CPU))
	}
	return nil
}

func everySystem(b *bench) error {
	for _, name := range systems.Names() {
		t, err := race(1, b.ours("system/"+name, "small", 1), b.ours("system/"+name, "large", 1))
		if err != nil {
			return err
		}
		printRow("`"+name+"`", duration(t[0].Setup), duration(t[0].CPU), duration(t[1].Setup), duration(t[1].CPU))
	}
	return nil
}

func printBeside(task, input string, ours, theirs worker.Timing, peer string) {
	printRow(task, input, duration(ours.CPU), duration(theirs.CPU), peer, figure(theirs.CPU/ours.CPU))
}

func printRow(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

func duration(seconds float64) string {
	switch {
	case seconds < 1e-3:
		return figure(seconds*1e6) + " µs"
	case seconds < 1:
		return figure(seconds*1e3) + " ms"
	}
	return figure(seconds) + " s"
}

// figure keeps three digits.
func figure(x float64) string {
	decimals := 0
	for limit := 100.0; x < limit && decimals < 2; limit /= 10 {
		decimals++
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}
