// Train fits the polarity model to the rated sentences of vaderSentiment. It first
// prints how a model does on each source with a tenth of every source held out, and
// with that whole source held out, and then trains on all and writes the model.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score/polarity"
)

var (
	data = flag.String("data", os.Getenv("EPITOME_DATA"), "the folder that holds nlp/train/polarity")
	out  = flag.String("out", "", "the model file to write; with none, models are only measured")
	seed = flag.Uint64("seed", 1, "the seed of the order of examples")
)

var sources = []string{"amazonReviewSnippets", "movieReviewSnippets", "nytEditorialSnippets", "tweets"}

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	training := polarity.Training{Seed: *seed}
	sets, tenths := make([][]polarity.Rated, len(sources)), make([][]polarity.Rated, len(sources))
	var rest []polarity.Rated
	for i, source := range sources {
		var err error
		if sets[i], err = read(filepath.Join(*data, "nlp/train/polarity", source+"_GroundTruth.txt")); err != nil {
			return err
		}
		for n, example := range sets[i] {
			// Neighbouring sentences are often of one review, so they are held out together.
			if n/20%10 == 9 {
				tenths[i] = append(tenths[i], example)
			} else {
				rest = append(rest, example)
			}
		}
	}
	most, err := training.Train(ctx, rest...)
	if err != nil {
		return err
	}
	fmt.Println("right sign, of sentences rated at least 1 from neutral\nsource                 a tenth held out  all of it held out")
	for i, source := range sources {
		without, err := training.Train(ctx, slices.Concat(slices.Concat(sets[:i]...), slices.Concat(sets[i+1:]...))...)
		if err != nil {
			return err
		}
		near, err := accuracy(ctx, most, tenths[i])
		if err != nil {
			return err
		}
		far, err := accuracy(ctx, without, sets[i])
		if err != nil {
			return err
		}
		fmt.Printf("%-22s %16.1f %19.1f\n", source, near, far)
	}
	if *out == "" {
		return nil
	}
	m, err := training.Train(ctx, slices.Concat(sets...)...)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if _, err := m.WriteTo(&file); err != nil {
		return err
	}
	fmt.Printf("%s: %d bytes\n", *out, file.Len())
	return os.WriteFile(*out, file.Bytes(), 0o644)
}

// fullRating is the end of the raters' scale.
const fullRating = 4

func read(path string) ([]polarity.Rated, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var examples []polarity.Rated
	for line := range strings.Lines(string(content)) {
		fields := strings.SplitN(strings.TrimSpace(line), "\t", 3)
		if len(fields) < 3 {
			continue
		}
		rating, err := strconv.ParseFloat(fields[1], 64)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		examples = append(examples, polarity.Rated{Text: fields[2], Rating: rating / fullRating})
	}
	return examples, nil
}

func accuracy(ctx context.Context, m *polarity.Model, examples []polarity.Rated) (float64, error) {
	examples = slices.DeleteFunc(slices.Clone(examples), func(e polarity.Rated) bool { return math.Abs(e.Rating) < 1.0/fullRating })
	documents := make([]annotate.Document, len(examples))
	for i, e := range examples {
		documents[i].Text = e.Text
	}
	collection, err := annotate.Preparer{}.Prepare(ctx, documents...)
	if err != nil {
		return 0, err
	}
	var passages []annotate.Passage
	for d := range collection.All() {
		passages = append(passages, d.Excerpt(annotate.Range{To: len(d.Tokens)}))
	}
	scores, err := polarity.Scorer{Model: m}.Score(ctx, &annotate.Topic{Documents: collection}, passages)
	right := 0.0
	for i, s := range scores {
		if s.Value*examples[i].Rating > 0 {
			right++
		}
	}
	return 100 * right / float64(len(examples)), err
}
