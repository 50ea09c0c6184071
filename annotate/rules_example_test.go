package annotate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
)

func ExampleRules() {
	d := annotate.Document{Text: "Harbour reopens\n\nGov. Reyes didn't expect the inter-\nnational ﬂeet. Ships came anyway."}
	if err := new(annotate.Rules).Annotate(context.Background(), &d, annotate.Basic); err != nil {
		log.Fatal(err)
	}
	for i, s := range d.Sentences {
		var stems []string
		for _, token := range d.TokensOf(s.Tokens) {
			if token.IsContent() {
				stems = append(stems, token.Stem)
			}
		}
		fmt.Println(s.Kind == annotate.Heading, d.Passage(i), stems)
	}
	// Output:
	// true Harbour reopens [harbour reopen]
	// false Gov. Reyes didn't expect the international fleet. [gov rey expect intern fleet]
	// false Ships came anyway. [ship come]
}

func ExampleRules_anotherLanguage() {
	rules := &annotate.Rules{
		Abbreviations:    []string{"Abt."},
		StopWords:        []string{"der", "die", "das"},
		ReplaceStopWords: true,
		Stemmer:          func(word string) string { return word },
	}
	documents, err := annotate.Preparer{Annotator: rules}.Prepare(context.Background(),
		annotate.Document{Text: "Die Abt. Einkauf zieht am 3. Oktober um. Das Lager bleibt."})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range documents.Passages() {
		fmt.Println(p)
	}
	// Output:
	// Die Abt. Einkauf zieht am 3. Oktober um.
	// Das Lager bleibt.
}
