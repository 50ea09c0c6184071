//go:build unix

// Compare times the library beside its peers, and prints the tables of
// docs/speed.md. Run it from the root of the checkout:
//
//	go run ./internal/tools/peers/compare -data FOLDER -python PATH
//
// Every measurement is a process of its own. Ours and the peer's take turns, and
// the best time of each counts.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/epitome/epitome/internal/tools/peers/worker"
)

// asWorker is set in the environment of the processes that time our side.
const asWorker = "EPITOME_WORKER"

// group is a set of rows. Neighbours with the same header share a table.
type group struct {
	name, header string
	print        func(*bench) error
}

const peerHeader = "| task | input | Epitome | peer | | times as fast |"

var groups = []group{
	{"default", peerHeader, summarizing},
	{"rouge", peerHeader, scoring},
	{"prose", peerHeader, tagging},
	{"spacy", peerHeader, parsing},
	{"startup", "| program | wall time | CPU time |", startingUp},
	{"cores", "| task | input | one core | two cores | times as fast |", scaling},
	{"layers", "| layer, given those beneath it | small | large |", everyLayerAlone},
	{"systems", "| system | small: annotation | the rest | large: annotation | the rest |", everySystem},
	// The last takes minutes, and runs only when it is named.
	{"limits", limitsHeader, atTheLimits},
}

func main() {
	log.SetFlags(0)
	run := compare
	if os.Getenv(asWorker) != "" {
		run = func() error { return worker.Serve(jobs()) }
	}
	if err := run(); err != nil {
		log.Fatal("compare: ", err)
	}
}

func compare() error {
	var names []string
	for _, g := range groups {
		names = append(names, g.name)
	}
	b := &bench{}
	flag.StringVar(&b.data, "data", os.Getenv("EPITOME_DATA"), "the `folder` with corpora/ and peers/")
	flag.StringVar(&b.python, "python", "python3", "a Python `program` with scikit-learn, rouge-score, spaCy and en_core_web_sm")
	flag.IntVar(&b.rounds, "rounds", 5, "how many times to run each side; the slowest rows run fewer")
	rows := flag.String("rows", strings.Join(names[:len(names)-1], ","), "the `groups` of rows to measure; there is also limits")
	flag.Parse()
	wanted := strings.Split(*rows, ",")
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			return fmt.Errorf("no rows are named %q; choose from %s", name, strings.Join(names, ", "))
		}
	}

	var err error
	if b.folder, err = os.MkdirTemp("", "epitome-compare"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	if err := b.writeInputs(); err != nil {
		return err
	}
	header := ""
	for _, g := range groups {
		if !slices.Contains(wanted, g.name) {
			continue
		}
		if g.header != header {
			header = g.header
			fmt.Printf("\n%s\n|%s\n", header, strings.Repeat(" --- |", strings.Count(header, "|")-1))
		}
		if err := g.print(b); err != nil {
			return fmt.Errorf("%s: %w", g.name, err)
		}
	}
	return nil
}
