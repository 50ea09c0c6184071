// Bleve answers list questions from an index on disk, so the collection may be
// larger than memory. It is a module of its own, which keeps bleve out of the
// library's dependencies.
//
//	go run . -index news.bleve PATH...                    # makes the index
//	go run . -index news.bleve -question "Who resigned?"  # asks it
//
// A PATH is a file or a folder. Files are read one at a time.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/render"
)

// batchPassages bounds what is held in memory while indexing.
const batchPassages = 2000

func main() {
	folder := flag.String("index", "", "the `folder` of the index")
	question := flag.String("question", "", "the `question` to ask")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *folder, *question, flag.Args(), os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bleve:", render.Printable(err.Error()))
		os.Exit(1)
	}
}

func run(ctx context.Context, folder, question string, paths []string, stdout, stderr io.Writer) error {
	if folder == "" || question == "" && len(paths) == 0 {
		return errors.New("usage: bleve -index FOLDER [-question Q] [PATH...]")
	}
	if len(paths) > 0 {
		if err := build(ctx, folder, paths, stderr); err != nil || question == "" {
			return err
		}
	}
	x, err := openIndex(folder)
	if err != nil {
		return err
	}
	defer x.Close()
	lists, err := answer.System{}.Answer(ctx, answer.Request{Question: question, Retriever: x})
	if err != nil {
		return err
	}
	var out strings.Builder
	for _, list := range lists {
		fmt.Fprintln(&out, list.Question.Text)
		if len(list.Answers) == 0 {
			fmt.Fprintln(&out, "  The documents do not say.")
		}
		for _, a := range list.Answers {
			fmt.Fprintf(&out, "- %s [%s, bytes %d-%d]\n", a.Text, strings.Join(strings.Fields(a.Document), " "), a.Span.Start, a.Span.End)
		}
	}
	_, err = io.WriteString(stdout, render.Printable(out.String()))
	return err
}

// build makes an index, and reports each file that it leaves out.
func build(ctx context.Context, folder string, paths []string, stderr io.Writer) (err error) {
	// The files are listed first, since the index may lie among them.
	files, err := listFiles(paths)
	if err != nil {
		return err
	}
	x, err := createIndex(folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, x.Close()) }()
	batch, rules := x.NewBatch(), &annotate.Rules{}
	for _, file := range files {
		documents, err := load.Loader{}.Paths(ctx, file)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			fmt.Fprintln(stderr, "bleve: left out:", render.Printable(err.Error()))
		}
		for _, d := range documents {
			// Records of different files may have the same id.
			if !strings.HasPrefix(d.ID, filepath.ToSlash(file)) {
				d.ID = file + "#" + d.ID
			}
			if err := add(ctx, batch, rules, d); err != nil {
				return err
			}
			if batch.Size() >= batchPassages {
				if err := x.Batch(batch); err != nil {
					return err
				}
				batch.Reset()
			}
		}
	}
	if err := x.Batch(batch); err != nil {
		return err
	}
	return x.finish()
}

func listFiles(paths []string) (files []string, err error) {
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files = append(files, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
