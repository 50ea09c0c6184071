// Updates follows the made-up sample story through its three dates, and says each
// time only what is new. What the reader knows is kept in a file between them, as
// it would be between the runs of a daily job. At the end the last day's stories
// arrive again, and there is nothing to say.
//
//	go run ./examples/updates
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/render"
)

// update is one run of the job. It shares nothing with the others but the file.
func update(ctx context.Context, stdout io.Writer, historyPath string, arrived []annotate.Document) error {
	history, err := summarize.LoadHistory(historyPath)
	if errors.Is(err, fs.ErrNotExist) {
		history = &summarize.History{}
	} else if err != nil {
		return err
	}
	request := summarize.Request{Documents: arrived, Budget: summarize.Words(80)}
	request.Known = history.Known(request)
	summary, err := summarize.Default().Summarize(ctx, request)
	if err != nil {
		return err
	}
	if err := render.Text(stdout, summary); err != nil {
		return err
	}
	// Save last, so that a run that fails is repeated and not missed.
	if err := history.Record(request, summary); err != nil {
		return err
	}
	return history.Save(historyPath)
}

func run(ctx context.Context, stdout io.Writer) error {
	folder, err := os.MkdirTemp("", "updates")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	historyPath := filepath.Join(folder, "history.json")

	batches := sample.Batches()
	for _, batch := range batches {
		fmt.Fprintf(stdout, "== %s ==\n", batch[0].Date.Format("January 2"))
		if err := update(ctx, stdout, historyPath, batch); err != nil {
			return err
		}
		fmt.Fprintln(stdout)
	}
	fmt.Fprintln(stdout, "== The same stories again ==")
	return update(ctx, stdout, historyPath, batches[len(batches)-1])
}

func main() {
	if err := run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}
