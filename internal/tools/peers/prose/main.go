//go:build unix

// Prose times prose v3 for internal/tools/peers/compare. It is a module of its own, so
// that the library does not depend on its peer.
package main

import (
	"log"

	"github.com/jdkato/prose/v3"

	"github.com/epitome/epitome/internal/tools/peers/worker"
)

func main() {
	jobs := map[string]worker.Job{"tags": with(prose.WithExtraction(false)), "entities": with()}
	if err := worker.Serve(jobs); err != nil {
		log.Fatal(err)
	}
}

func with(options ...prose.Option) worker.Job {
	return worker.Annotating(func(text string) error {
		_, err := prose.NewDocument(text, options...)
		return err
	})
}
