// Glosses compiles the telling words of WordNet 3.0's glosses, for the sense
// tagger. It takes base forms from the index, so generate that first.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math/bits"
	"os"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
	"github.com/epitome/epitome/concept/wordnet/internal/source"
)

const (
	mostClues = 12
	// commonest bounds the synsets that a word may be in and still tell anything.
	commonest = 2500
)

func main() {
	folder := flag.String("wordnet", "/usr/share/wordnet", "the folder with WordNet 3.0's data files and index.sense")
	out := flag.String("out", "glosses.index", "the file to write")
	flag.Parse()

	db, err := source.Read(*folder)
	if err != nil {
		log.Fatal(err)
	}
	file := compile(db.Synsets)
	if err := os.WriteFile(*out, file, 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d bytes\n", len(file))
}

func compile(synsets []source.Synset) []byte {
	words, holders := make([][]string, len(synsets)), map[string]int{}
	for id, s := range synsets {
		gloss := strings.FieldsFunc(strings.ToLower(s.Gloss), func(r rune) bool { return r < 'a' || r > 'z' })
		for _, word := range append(gloss, s.Words...) {
			if bases := (wordnet.Lexicon{}).Bases(word, annotate.Other); len(word) > 2 && len(bases) > 0 && !slices.Contains(words[id], bases[0]) {
				words[id] = append(words[id], bases[0])
				holders[bases[0]]++
			}
		}
	}
	var start, clues []uint32
	for _, own := range words {
		start = append(start, uint32(len(clues)))
		own = slices.DeleteFunc(own, func(word string) bool { return holders[word] == 1 || holders[word] >= commonest })
		slices.SortStableFunc(own, func(a, b string) int { return cmp.Compare(holders[a], holders[b]) })
		for _, word := range own[:min(len(own), mostClues)] {
			weight := min(4, 1+bits.Len(uint(commonest/holders[word]))/2)
			clues = append(clues, uint32(index.NewClue(index.BucketOf(word), weight)))
		}
	}
	return index.EncodeGlosses(append(start, uint32(len(clues))), clues)
}
