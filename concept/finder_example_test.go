package concept_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
)

func englishTopic(layers annotate.Layer, query string, texts ...string) *annotate.Topic {
	ctx := context.Background()
	documents := make([]annotate.Document, len(texts))
	for i, text := range texts {
		documents[i].Text = text
	}
	c, err := annotate.Preparer{Annotator: wordnet.Tagger{Base: english.Annotator{}}, Layers: layers}.Prepare(ctx, documents...)
	if err != nil {
		log.Fatal(err)
	}
	topic, err := annotate.NewTopic(ctx, annotate.Ask(query), c, nil, layers)
	if err != nil {
		log.Fatal(err)
	}
	return topic
}

func ExampleFinder_Concepts() {
	var finder concept.Finder
	topic := englishTopic(finder.Needs(), "Who has an automobile?", "Maria Okafor sold a car.", "Mrs. Okafor said so.")
	concepts, err := finder.Concepts(context.Background(), topic)
	if err != nil {
		log.Fatal(err)
	}
	for _, id := range concepts.In(topic.Documents.Document(0).Passage(0)) {
		c := concepts.Concept(id)
		fmt.Printf("%s: documents %d, asked %v\n", c.Name, c.Documents, concepts.IsAsked(id))
	}
	// Output:
	// Maria Okafor: documents 2, asked false
	// sell: documents 1, asked false
	// car: documents 1, asked true
}

func ExampleFinder_Graph() {
	var finder concept.Finder
	topic := englishTopic(finder.Needs()|annotate.Frames, "", "The river flooded the town, and farmers lost their cattle.")
	graph, err := finder.Graph(context.Background(), topic)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range graph.Propositions() {
		var names []string
		for _, id := range p.Concepts {
			names = append(names, graph.Concept(id).Name)
		}
		fmt.Println(names)
	}
	// Output:
	// [river flood town]
	// [farmer lose cattle]
}

func ExamplePassageElements() {
	topic := englishTopic(concept.ElementLayers, "", "The town was flooded by the river.")
	fmt.Println(concept.PassageElements(topic.Documents.Document(0).Passage(0)))
	// Output: [flood|town|obj flood|river|nsubj]
}
