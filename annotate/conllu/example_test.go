package conllu_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
)

// Another tool's output becomes a collection that any stage can use.
func ExampleRead() {
	const stanza = "1\tOslo\tOslo\tPROPN\tNNP\t_\t2\tnsubj\t_\tner=S-GPE\n" +
		"2\tfroze\tfreeze\tVERB\tVBD\t_\t0\troot\t_\tner=O\n"
	documents, err := conllu.Read(strings.NewReader(stanza))
	if err != nil {
		log.Fatal(err)
	}
	collection, err := annotate.Preparer{}.Prepare(context.Background(), documents...)
	if err != nil {
		log.Fatal(err)
	}
	d := collection.Document(0)
	fmt.Println(d.Layers)
	fmt.Println(d.Text, d.Lemmas, d.Entities[0].Type)
	// Output:
	// Tokens|Stems|Tags|Lemmas|Trees|Entities|Blocks
	// Oslo froze [Oslo freeze] LOCATION
}

// Annotation is stored, and read back as it was.
func ExampleWrite() {
	d := annotate.Document{ID: "note", Text: "Ferries  wait.\n"}
	if err := (&annotate.Rules{}).Annotate(context.Background(), &d, annotate.Basic); err != nil {
		log.Fatal(err)
	}
	var stored bytes.Buffer
	if err := conllu.Write(&stored, d); err != nil {
		log.Fatal(err)
	}
	documents, err := conllu.Read(&stored)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %q %v\n", documents[0].ID, documents[0].Text, documents[0].Layers)
	// Output: note "Ferries  wait.\n" Tokens|Stems|Blocks
}
