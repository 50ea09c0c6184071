// Generate compiles the dictionary from WordNet 3.0's database files.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate/english/internal/dictionary/entry"
	"github.com/epitome/epitome/internal/model"
)

var (
	folder = flag.String("wordnet", "/usr/share/wordnet", "the `folder` of Debian's wordnet-base and wordnet-sense-index")
	out    = flag.String("out", "dictionary.model", "the `file` to write")
)

var parts = [...]struct {
	file, senseTypes      string
	is, mostly, irregular entry.Entry
}{
	{"noun", "1", entry.Noun, entry.MostlyNoun, entry.IrregularNoun},
	{"verb", "2", entry.Verb, entry.MostlyVerb, entry.IrregularVerb},
	{"adj", "35", entry.Adjective, entry.MostlyAdjective, entry.IrregularAdjective},
	{"adv", "4", entry.Adverb, entry.MostlyAdverb, 0},
}

func main() {
	flag.Parse()
	entries := map[model.Feature]uint64{}
	add := func(word string, fact entry.Entry) {
		if fact != 0 && !strings.ContainsAny(word, "_-") {
			entries[model.Hash(strings.ToLower(word))] |= uint64(fact)
		}
	}
	for _, p := range parts {
		for _, fields := range rows("data." + p.file) {
			for i := range number(fields[3], 16) {
				word, _, _ := strings.Cut(fields[4+2*i], "(")
				if p.is == entry.Noun && word != strings.ToLower(word) {
					add(word, entry.Name)
				} else {
					add(word, p.is)
				}
			}
		}
		for _, fields := range rows(p.file + ".exc") {
			add(fields[0], p.irregular)
		}
	}
	for word, counts := range uses() {
		total := counts[0] + counts[1] + counts[2] + counts[3]
		for i, count := range counts {
			if count > 0 && 3*count >= total {
				add(word, parts[i].mostly)
			}
		}
	}
	file := model.File{entry.Section: {Revision: entry.Revision, Data: model.EncodeTable(entries)}}
	if err := os.WriteFile(*out, file.Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// uses counts each word's tagged uses as each of parts.
func uses() map[string][len(parts)]int {
	uses := map[string][len(parts)]int{}
	for _, fields := range rows("index.sense") {
		word, sense, _ := strings.Cut(fields[0], "%")
		counts := uses[word]
		for i, p := range parts {
			if strings.Contains(p.senseTypes, sense[:1]) {
				counts[i] += number(fields[3], 10)
			}
		}
		uses[word] = counts
	}
	return uses
}

// rows returns the fields of each line but those of the licence.
func rows(name string) [][]string {
	data, err := os.ReadFile(filepath.Join(*folder, name))
	if err != nil {
		log.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		if line[0] != ' ' {
			rows = append(rows, strings.Fields(line))
		}
	}
	return rows
}

func number(text string, base int) int {
	n, err := strconv.ParseInt(text, base, 32)
	if err != nil {
		log.Fatal(err)
	}
	return int(n)
}
