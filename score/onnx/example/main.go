// Example summarizes files with the help of a sentence encoder, a cross-encoder or both.
//
//	go run ./example -embedder all-MiniLM-L6-v2 -query "Why did the levee fail?" news/
//
// With no path it summarizes a made-up sample.
package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"os"

	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/onnx"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/render"
)

type options struct {
	embedder, reranker, query string
	words                     int
	paths                     []string
}

func main() {
	var o options
	flag.StringVar(&o.embedder, "embedder", "", "the `FOLDER` of a sentence encoder")
	flag.StringVar(&o.reranker, "reranker", "", "the `FOLDER` of a cross-encoder")
	flag.StringVar(&o.query, "query", "", "the question")
	flag.IntVar(&o.words, "words", 60, "the most words in the summary")
	flag.Parse()
	o.paths = flag.Args()
	if err := run(context.Background(), o, os.Stdout); err != nil {
		log.SetFlags(0)
		log.Fatal(render.Printable(err.Error()))
	}
}

func run(ctx context.Context, o options, stdout io.Writer) (err error) {
	if o.embedder == "" && o.reranker == "" {
		return errors.New("name a model's folder with -embedder or -reranker")
	}
	var ranker score.Ranker
	if o.embedder != "" {
		model, err := onnx.Open(o.embedder, onnx.Options{})
		if err != nil {
			return err
		}
		defer model.Close()
		ranker.Embedding = &score.Embedding{Embed: model.Embed}
	}
	if o.reranker != "" {
		model, err := onnx.Open(o.reranker, onnx.Options{})
		if err != nil {
			return err
		}
		defer model.Close()
		ranker.Rerank = model.Rerank
	}
	pipeline := summarize.Default()
	pipeline.Scorer = ranker

	request := summarize.Request{Query: o.query, Documents: sample.Documents(), Budget: summarize.Words(o.words)}
	if len(o.paths) > 0 {
		if request.Documents, err = (load.Loader{}).Paths(ctx, o.paths...); err != nil {
			return err
		}
	}
	summary, err := pipeline.Summarize(ctx, request)
	if err != nil {
		return err
	}
	return render.Text(stdout, summary)
}
