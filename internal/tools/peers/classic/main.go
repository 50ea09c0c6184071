//go:build unix

// Classic compares four baselines with sumy's, for what they choose and for speed:
//
//	go run ./internal/tools/peers/classic -python PATH CORPUS...
//
// Both sides get the same sentences and the same stems, and choose five sentences
// from each cluster. Our time includes finding sentences and stems, and sumy's does not.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/internal/tools/peers/worker"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

//go:embed peer.py
var peerSource string

// job is one cluster: the content stems of each sentence, and how many sentences to choose.
type job struct {
	Sentences [][]string `json:"sentences"`
	Count     int        `json:"count"`
}

// peerResult holds the positions chosen from each cluster by sumy, and by the
// paper's formula written out with dense matrices.
type peerResult struct {
	Sumy, Formula [][]int
	CPU           float64
}

func main() {
	log.SetFlags(0)
	python := flag.String("python", "python3", "a Python `program` with sumy and NumPy")
	flag.Parse()
	fmt.Println("| corpus | method | shared with sumy | shared with the formula | Epitome | sumy | times as fast |\n| --- | --- | ---: | ---: | ---: | ---: | ---: |")
	for _, path := range flag.Args() {
		corpus, err := experiment.Load(path)
		for _, method := range []string{"sumbasic", "kl", "textrank", "lsa"} {
			if err == nil {
				err = compare(context.Background(), *python, method, corpus)
			}
		}
		if err != nil {
			log.Fatal("classic: ", err)
		}
	}
}

func compare(ctx context.Context, python, method string, corpus experiment.Corpus) error {
	pipeline, err := systems.Pipeline(method)
	if err != nil {
		return err
	}
	ours := make([][]int, len(corpus.Clusters))
	timing, err := worker.Time(10, func() error {
		for c, cluster := range corpus.Clusters {
			summary, err := pipeline.Summarize(ctx, summarize.Request{Documents: cluster.Documents, Budget: summarize.Sentences(5)})
			if err != nil {
				return err
			}
			ours[c] = nil
			for _, p := range summary.Passages {
				ours[c] = append(ours[c], p.Source.Position())
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	var jobs []job
	for c, cluster := range corpus.Clusters {
		documents, err := pipeline.Prepare(ctx, cluster.Documents...)
		if err != nil {
			return err
		}
		jobs = append(jobs, job{stemsOf(documents), len(ours[c])})
	}
	peer, err := runPeer(ctx, python, method, jobs)
	if err != nil {
		return err
	}
	fmt.Printf("| %s | `%s` | %.0f%% | %.0f%% | %.0f ms | %.0f ms | %.0f |\n", corpus.Name, method,
		shared(jobs, ours, peer.Sumy), shared(jobs, ours, peer.Formula), 1000*timing.CPU, 1000*peer.CPU, peer.CPU/timing.CPU)
	return nil
}

func stemsOf(documents *annotate.Collection) (sentences [][]string) {
	for _, p := range documents.Passages() {
		stems := []string{}
		for i := range p.Kept() {
			if word := p.Document.Tokens[i].Word; word.IsContent() {
				stems = append(stems, word.Stem)
			}
		}
		sentences = append(sentences, stems)
	}
	return sentences
}

func runPeer(ctx context.Context, python, method string, jobs []job) (result peerResult, err error) {
	input, err := json.Marshal(jobs)
	if err != nil {
		return result, err
	}
	command := exec.CommandContext(ctx, python, "-c", peerSource, method)
	command.Stdin, command.Stderr, command.Env = bytes.NewReader(input), os.Stderr, append(os.Environ(), "OPENBLAS_NUM_THREADS=1")
	output, err := command.Output()
	if err != nil {
		return result, fmt.Errorf("%s: %w", python, err)
	}
	err = json.Unmarshal(output, &result)
	return result, err
}

// shared returns the percentage of our sentences that the other side chose too, or a copy of.
func shared(jobs []job, ours, theirs [][]int) float64 {
	same, all := 0, 0
	for c, j := range jobs {
		for _, position := range ours[c] {
			if all++; slices.ContainsFunc(theirs[c], func(other int) bool { return slices.Equal(j.Sentences[position], j.Sentences[other]) }) {
				same++
			}
		}
	}
	return 100 * float64(same) / float64(all)
}
