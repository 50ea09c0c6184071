// Generate writes the list of irregular forms from WordNet 3.0's exception
// lists, which Debian packages as wordnet-base.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	folder := flag.String("wordnet", "", "the folder that holds adj.exc, adv.exc, noun.exc and verb.exc")
	out := flag.String("out", "forms.txt", "the file to write")
	flag.Parse()

	bases := map[string]string{}
	for _, name := range []string{"adj.exc", "adv.exc", "noun.exc", "verb.exc"} {
		list, err := os.ReadFile(filepath.Join(*folder, name))
		if err != nil {
			log.Fatal(err)
		}
		for line := range strings.Lines(string(list)) {
			// A form with an underscore is a phrase, which no token can be.
			if words := strings.Fields(line); len(words) > 1 && !strings.Contains(words[0], "_") {
				bases[words[0]] = words[1]
			}
		}
	}
	var text bytes.Buffer
	for _, form := range slices.Sorted(maps.Keys(bases)) {
		fmt.Fprintln(&text, form, bases[form])
	}
	if err := os.WriteFile(*out, text.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}
