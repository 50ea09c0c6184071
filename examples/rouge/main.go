// Rouge stands in for ROUGE-1.5.5.pl: it takes the same flags, configuration
// and summaries, and prints the same figures in the same lines.
//
//	go run ./examples/rouge -n 2 -m -2 4 -u -a config.xml
//
// Run it with -h for the flags.
//
// It reads the XML and list configurations and SPL, SEE and ISI summaries, and prints
// the original's lines. It differs from the original in these ways:
//
//   - -3, -M, -v, "-t 1", "-t 2" and the SIMPLE format are refused by name.
//   - -e is needed only by -s, which reads smart_common_words.txt from that folder.
//   - Any line ends and a byte-order mark give the same figures as a clean file, so a
//     carriage return does not count against -b.
//   - A file in another format than the one declared, an unknown system and a repeated
//     system or model ID are errors.
//   - -w takes a weight from 1 to 5. The original takes any above 0, but under 1 it
//     scores scattered matches above adjacent ones.
//   - A SEE sentence's id may be in quotation marks.
//
// As in the original, "-u -U" prints only ROUGE-SU, and SEE or ISI markup counts only
// at the start of a line.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/epitome/epitome/rouge"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "rouge:", strings.TrimPrefix(err.Error(), "rouge: "))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout io.Writer) error {
	o, err := parseFlags(args)
	if errors.Is(err, errHelp) {
		_, err = io.WriteString(stdout, usage)
		return err
	} else if err != nil {
		return err
	}
	if o.dropStopWords {
		if o.config.StopWords, err = readStopWords(o.dataFolder); err != nil {
			return err
		}
	}
	scorer, err := rouge.New(o.config)
	if err != nil {
		return err
	}
	systems, err := readConfiguration(o)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(stdout)
	for _, system := range slices.Sorted(maps.Keys(systems)) {
		if err := evaluate(ctx, out, scorer, o, system, systems[system]); err != nil {
			return errors.Join(err, out.Flush())
		}
	}
	return out.Flush()
}

func evaluate(ctx context.Context, out io.Writer, scorer *rouge.Scorer, o *options, system string, evaluations []evaluation) error {
	// The bootstrap draws by position, so the order must be the original's.
	slices.SortFunc(evaluations, func(a, b evaluation) int { return strings.Compare(a.name, b.name) })
	pairs, err := readPairs(evaluations)
	if err != nil {
		return err
	}
	scores, err := scorer.ScoreAll(ctx, pairs)
	if failure, ok := errors.AsType[*rouge.PairError](err); ok {
		return fmt.Errorf("%q: %w", evaluations[failure.Index].candidate, failure.Err)
	} else if err != nil {
		return err
	}
	averages, err := o.bootstrap.Average(scores)
	if err != nil {
		return err
	}
	for i, average := range averages {
		label := system + " " + o.metricNames[i]
		printAverage(out, label, average, o.confidence)
		if o.perEvaluation {
			printEvaluations(out, label, evaluations, scores, i)
		}
	}
	return nil
}
