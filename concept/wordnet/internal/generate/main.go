// Generate compiles WordNet 3.0's database files into the embedded index.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/epitome/epitome/concept/wordnet/internal/source"
)

func main() {
	folder := flag.String("wordnet", "/usr/share/wordnet", "the folder with WordNet 3.0's data files and index.sense")
	out := flag.String("out", "wordnet.index", "the file to write")
	flag.Parse()

	db, err := source.Read(*folder)
	if err != nil {
		log.Fatal(err)
	}
	file := compile(db)
	if err := os.WriteFile(*out, file, 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d synsets, %d senses, %d bytes\n", len(db.Synsets)-1, len(db.Senses), len(file))
}
