package index

import (
	"errors"
	"strings"
)

const glossVersion = "epitome wordnet glosses 1\n"

// Buckets is the number of values of a [Bucket].
const Buckets = 1 << 16

// Bucket stands for a word. A few words share each.
type Bucket uint16

// BucketOf returns the bucket of a base form.
func BucketOf(base string) Bucket { return Bucket(Hash(base)) }

// Clue is a word of a gloss, and how much it says.
type Clue uint32

// NewClue packs a clue, whose weight runs from 1 to 4.
func NewClue(word Bucket, weight int) Clue { return Clue(word) | Clue(weight-1)<<16 }

// Word returns the clue's word.
func (c Clue) Word() Bucket { return Bucket(c) }

// Weight is higher for a rarer word.
func (c Clue) Weight() int { return int(c>>16) + 1 }

// Glosses hold the telling words of each synset's definition and examples. They
// are a file of their own, which only the sense tagger links.
type Glosses struct {
	// Start is by synset, and Clue holds [Clue]s.
	Start, Clue Column
}

// EncodeGlosses returns the file for the two columns.
func EncodeGlosses(start, clues []uint32) []byte {
	return appendColumn(appendColumn([]byte(glossVersion), start), clues)
}

// OpenGlosses reads a file in place.
func OpenGlosses(data string) (*Glosses, error) {
	g := &Glosses{}
	data, ok := strings.CutPrefix(data, glossVersion)
	if data, ok = cutColumns(data, ok, &g.Start, &g.Clue); !ok || data != "" {
		return nil, errors.New("the WordNet glosses are damaged or of another version: run go generate ./concept/wordnet")
	}
	return g, nil
}
