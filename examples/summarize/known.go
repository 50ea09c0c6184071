package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// openHistory returns the history of -remember, which is empty on a first run.
// Any other file is refused, and so is never overwritten.
func (o *options) openHistory() (*summarize.History, error) {
	if info, err := os.Stat(o.historyPath); errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return &summarize.History{}, nil
	}
	history, err := summarize.LoadHistory(o.historyPath)
	if err != nil {
		return nil, fmt.Errorf("-remember: %w", err)
	}
	return history, nil
}

// readKnown returns the history's documents and those of -known, each once.
func (in *input) readKnown(ctx context.Context, history *summarize.History) ([]annotate.Document, error) {
	var known summarize.History
	if err := known.Add(history.Known(in.options.request)...); err != nil {
		return nil, err
	}
	for _, path := range in.options.known {
		documents, err := in.readHistoryOrDocuments(ctx, path)
		if err == nil {
			err = known.Add(documents...)
		}
		if err != nil {
			return nil, fmt.Errorf("-known: %w", err)
		}
	}
	return known.Documents(), nil
}

func (in *input) readHistoryOrDocuments(ctx context.Context, path string) ([]annotate.Document, error) {
	var history *summarize.History
	err := summarize.ErrNotHistory
	if path == "-" {
		if slices.Contains(in.options.paths, "-") {
			return nil, errors.New("standard input is already a PATH; put one of the two in a file")
		}
		var seen bytes.Buffer
		history, err = summarize.ReadHistory(io.TeeReader(in.stdin, &seen))
		in.stdin = &seen
	} else if info, statErr := os.Stat(path); statErr == nil && info.Mode().IsRegular() {
		history, err = summarize.LoadHistory(path)
	}
	if errors.Is(err, summarize.ErrNotHistory) {
		return in.read(ctx, path)
	}
	return history.Known(in.options.request), err
}

func (o *options) saveHistory(history *summarize.History, request summarize.Request, summary summarize.Summary) error {
	if o.historyPath == "" || !summary.Matched {
		return nil
	}
	if o.summaryOnly {
		history.AddSummary(summary)
	} else if err := history.Record(request, summary); err != nil {
		return err
	}
	return history.Save(o.historyPath)
}
