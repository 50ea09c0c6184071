package english_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/annotate/english"
)

func Example() {
	d := &annotate.Document{Text: "The rivers flooded two towns."}
	if err := (english.Annotator{}).Annotate(context.Background(), d, annotate.Lemmas|annotate.Trees); err != nil {
		log.Fatal(err)
	}
	for i, token := range d.Tokens {
		head := "-"
		if arc := d.Arcs[i]; arc.Head != annotate.Root {
			head = d.Tokens[arc.Head].Text
		}
		fmt.Println(token.Text, d.Lemmas[i], d.Tags[i].Universal, d.Tags[i].Penn, d.Arcs[i].Relation, head)
	}
	// Output:
	// The the DET DT det rivers
	// rivers river NOUN NNS nsubj flooded
	// flooded flood VERB VBD root -
	// two two NUM CD nummod towns
	// towns town NOUN NNS obj flooded
	// . . PUNCT . punct flooded
}

func ExampleAnnotator_frames() {
	d := &annotate.Document{Text: "The council did not repair the levee last year."}
	if err := (english.Annotator{}).Annotate(context.Background(), d, annotate.Frames); err != nil {
		log.Fatal(err)
	}
	for _, frame := range d.Frames {
		fmt.Println(d.Lemmas[frame.Predicate])
		for _, argument := range frame.Arguments {
			fmt.Printf("  %s: %s\n", argument.Role, d.TextOf(argument.Tokens))
		}
	}
	// Output:
	// repair
	//   ARG0: The council
	//   ARGM-NEG: not
	//   ARG1: the levee
	//   ARGM-TMP: last year
}

func ExampleAnnotator_chunks() {
	d := &annotate.Document{Text: "Heavy rain closed the old harbour bridge for three days."}
	if err := (english.Annotator{}).Annotate(context.Background(), d, annotate.Chunks); err != nil {
		log.Fatal(err)
	}
	for _, chunk := range d.Chunks {
		fmt.Println(d.TextOf(chunk))
	}
	// Output:
	// Heavy rain
	// the old harbour bridge
	// three days
}

func ExampleTraining() {
	const treebank = "1\tShips\tship\tNOUN\tplural\t_\t2\tnsubj\t_\t_\n" +
		"2\tsail\tsail\tVERB\tpresent\t_\t0\troot\t_\t_\n\n"
	ctx := context.Background()
	documents, err := conllu.Read(strings.NewReader(treebank))
	if err != nil {
		log.Fatal(err)
	}
	trained, err := english.Training{Layers: annotate.Tags}.Train(ctx, documents...)
	if err != nil {
		log.Fatal(err)
	}

	// Write to a file instead, and read it with LoadModels.
	var file bytes.Buffer
	if _, err := trained.WriteTo(&file); err != nil {
		log.Fatal(err)
	}
	models, err := english.ParseModels(file.Bytes())
	if err != nil {
		log.Fatal(err)
	}

	d := &annotate.Document{Text: "Boats sail"}
	if err := (english.Annotator{Models: models}).Annotate(ctx, d, annotate.Tags); err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Tags)
	// Output: [{NOUN plural} {VERB present}]
}
