// Generate writes wordclass.model from WordNet, the lists in names/ and the word
// vectors of spaCy's en_core_web_md.
package main

import (
	"bytes"
	_ "embed" // for the script
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/epitome/epitome/annotate/english/internal/spacy"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/annotate/english/internal/wordclass/names"
	"github.com/epitome/epitome/internal/model"
)

//go:embed cluster.py
var clusterScript string

// facts are gathered by word or phrase, in lower case with single spaces.
type facts map[string]*fact

type fact struct {
	vector, file int
	use          wordclass.Use
}

var separators = strings.NewReplacer("_", " ", "-", " ", "'s", " 's")

func (f facts) of(phrase string) *fact {
	words := strings.Fields(separators.Replace(strings.ToLower(phrase)))
	key := strings.Join(words, " ")
	if f[key] == nil {
		f[key] = &fact{}
		if len(words) > 1 {
			f.of(strings.Join(words[:len(words)-1], " ")).use |= wordclass.Continues
		}
	}
	return f[key]
}

// add records a use of a phrase, as it is spelled and without its accents.
func (f facts) add(phrase string, use wordclass.Use) {
	plain, _, _ := transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn)), norm.NFC), phrase)
	f.of(phrase).use |= use
	f.of(plain).use |= use
}

func main() {
	log.SetFlags(0)
	wordnet := flag.String("wordnet", "/usr/share/wordnet", "the `folder` of WordNet 3.0")
	out := flag.String("out", "wordclass.model", "the `file` to write")
	flag.Parse()
	f := facts{}
	for use, list := range names.All() {
		for _, name := range list {
			f.add(name, use)
		}
	}
	if err := f.addWordNet(*wordnet); err != nil {
		log.Fatal(err)
	}
	clusters, err := f.addVectors()
	if err != nil {
		log.Fatal(err)
	}
	entries := map[model.Feature]uint64{}
	for phrase, fact := range f {
		if words := strings.Fields(phrase); len(words) > 0 {
			key := model.Hash(words[0])
			for _, word := range words[1:] {
				key = key.With(model.Hash(word))
			}
			entries[key] = uint64(wordclass.NewEntry(fact.vector, fact.file, fact.use))
		}
	}
	data := model.File{
		wordclass.WordSection:    {Revision: wordclass.Revision, Data: model.EncodeTable(entries)},
		wordclass.ClusterSection: {Revision: wordclass.Revision, Data: clusters},
	}.Encode()
	if err := os.WriteFile(*out, data, 0o644); err != nil {
		log.Fatal(err)
	}
	log.Printf("%s: %d entries in %d bytes", *out, len(entries), len(data))
}

// addVectors gives words their vectors, and returns the clusters of each.
func (f facts) addVectors() ([]byte, error) {
	output, err := spacy.Run(clusterScript, f.knownKinds())
	if err != nil {
		return nil, err
	}
	clusters := make([]byte, 8) // for no vector
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		var n [6]int
		for i := range n {
			if n[i], err = strconv.Atoi(fields[i]); err != nil {
				return nil, fmt.Errorf("cluster.py: %w", err)
			}
		}
		for _, word := range fields[len(n):] {
			f.of(word).vector = len(clusters) / 8
		}
		for _, value := range []int{n[0] + 1, n[1] + 1, n[2] + 1, n[3]<<6 | n[4]<<3 | n[5]} {
			clusters = binary.LittleEndian.AppendUint16(clusters, uint16(value))
		}
	}
	return clusters, nil
}

// knownKinds lists the single words that have one kind of use, for the script to
// learn what the vectors of each kind look like.
func (f facts) knownKinds() []byte {
	kinds := map[wordclass.Use]string{
		wordclass.Person: "P", wordclass.Place: "L", wordclass.Organization: "O",
		wordclass.Common: "-", wordclass.People: "-", wordclass.OtherName: "-",
	}
	var list bytes.Buffer
	for i, word := range slices.Sorted(maps.Keys(f)) {
		use := f[word].use & (wordclass.Name | wordclass.Common)
		if f[word].use&(wordclass.GivenName|wordclass.FamilyName) != 0 {
			use |= wordclass.Person
		}
		// Common words would swamp the names, so one in four stands for them.
		if kind, ok := kinds[use]; ok && word != "" && !strings.Contains(word, " ") && (use != wordclass.Common || i%4 == 0) {
			fmt.Fprintf(&list, "%s\t%s\n", kind, word)
		}
	}
	return list.Bytes()
}
