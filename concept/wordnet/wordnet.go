package wordnet

import (
	_ "embed" // for the index
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
)

//go:generate go run ./internal/generate -out wordnet.index
//go:generate go run ./internal/glosses -out glosses.index

//go:embed wordnet.index
var compiled string

// db is read in place: opening it touches a few bytes of each column.
var db = mustOpen(index.Open(compiled))

// mustOpen panics on a fault of the build, which no input can cause.
func mustOpen[File any](opened File, err error) File {
	if err != nil {
		panic(err)
	}
	return opened
}

// Lexicon is WordNet 3.0 as a [concept.Lexicon]. The zero value is ready to use.
// An id is the number of a synset, from 1 to [Lexicon.Len].
type Lexicon struct {
	// Measure is what [Lexicon.Similarity] uses. The zero value is [Path].
	Measure Measure
}

var _ concept.Lexicon = Lexicon{}

// Len returns the number of synsets.
func (Lexicon) Len() int { return db.File.Len() - 1 }

// Senses returns the synsets of a word or phrase in any case and inflection,
// the likeliest first. A proper noun counts as a noun and an auxiliary as a
// verb; [annotate.Other] stands for any part of speech.
func (Lexicon) Senses(word string, pos annotate.POS) []annotate.SenseID {
	var ids []annotate.SenseID
	for _, l := range lemmasOf(word, pos) {
		ids = slices.Grow(ids, l.to-l.from)
		for i := l.from; i < l.to; i++ {
			if id := annotate.SenseID(db.SenseAt(i).Synset()); !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// Words returns the words of a synset, in lower case.
func (Lexicon) Words(id annotate.SenseID) []string {
	if !db.Has(uint32(id)) {
		return nil
	}
	from, to := db.WordStart.Run(int(id))
	words := make([]string, 0, to-from)
	for i := from; i < to; i++ {
		// "Earth" and "earth" are one word here.
		if word := db.Text(int(db.Word.At(i))); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// Related returns the synsets that are one link away by any of the relations.
func (Lexicon) Related(id annotate.SenseID, by concept.Relation) []annotate.SenseID {
	if !db.Has(uint32(id)) {
		return nil
	}
	var ids []annotate.SenseID
	for i, to := db.LinkStart.Run(int(id)); i < to; i++ {
		link := db.LinkAt(i)
		if concept.Relation(link.Relation())&by != 0 && !slices.Contains(ids, annotate.SenseID(link.Target())) {
			ids = append(ids, annotate.SenseID(link.Target()))
		}
	}
	return ids
}

// Derivatives returns the words that are formed from a word, or that it is
// formed from: "employer" and "employment" for "employ", "swiss" for
// "Switzerland". Unlike [Lexicon.Related] it leaves out their synonyms.
func (Lexicon) Derivatives(word string, pos annotate.POS) []string {
	var words []string
	for _, l := range lemmasOf(word, pos) {
		for s := l.from; s < l.to; s++ {
			synset := db.SenseAt(s).Synset()
			for i, end := db.LinkStart.Run(int(synset)); i < end; i++ {
				link := db.LinkAt(i)
				from, to := link.Words()
				if concept.Relation(link.Relation())&(concept.Derived|concept.Pertainym) == 0 || from != 0 && wordOf(synset, from) != l.entry {
					continue
				}
				if other := wordOf(link.Target(), max(to, 1)); other != l.entry && !slices.Contains(words, db.Text(other)) {
					words = append(words, db.Text(other))
				}
			}
		}
	}
	return words
}

// wordOf returns the entry of a synset's nth word, from 1.
func wordOf(synset uint32, n int) int {
	return int(db.Word.At(int(db.WordStart.At(int(synset))) + n - 1))
}

// Count returns how often a word was tagged with a sense in the corpora that
// WordNet uses to order its senses, which are mostly SemCor.
func (Lexicon) Count(word string, id annotate.SenseID) int {
	for _, l := range lemmasOf(word, annotate.Other) {
		if at := l.find(uint32(id)); at >= 0 {
			return db.SenseAt(l.from + at).Count()
		}
	}
	return 0
}

// POS returns a synset's part of speech, or [annotate.Other] for an unknown id.
func (Lexicon) POS(id annotate.SenseID) annotate.POS {
	if !db.Has(uint32(id)) {
		return annotate.Other
	}
	return [...]annotate.POS{annotate.Noun, annotate.Verb, annotate.Adjective, annotate.Adverb}[db.ClassOf(uint32(id))]
}

// Category returns the broad class that WordNet files a synset under, such as
// "noun.person" or "verb.motion", or "" for an unknown id.
func (Lexicon) Category(id annotate.SenseID) string {
	if !db.Has(uint32(id)) {
		return ""
	}
	return categories[db.File.At(int(id))]
}

var categories = [...]string{
	"adj.all", "adj.pert", "adv.all", "noun.Tops", "noun.act", "noun.animal", "noun.artifact", "noun.attribute",
	"noun.body", "noun.cognition", "noun.communication", "noun.event", "noun.feeling", "noun.food", "noun.group",
	"noun.location", "noun.motive", "noun.object", "noun.person", "noun.phenomenon", "noun.plant", "noun.possession",
	"noun.process", "noun.quantity", "noun.relation", "noun.shape", "noun.state", "noun.substance", "noun.time",
	"verb.body", "verb.change", "verb.cognition", "verb.communication", "verb.competition", "verb.consumption",
	"verb.contact", "verb.creation", "verb.emotion", "verb.motion", "verb.perception", "verb.possession",
	"verb.social", "verb.stative", "verb.weather", "adj.ppl",
}

const classLetters = "nvar"

// Name returns a synset's first word, part of speech and sense number, as in
// "car.n.01", or "" for an unknown id.
func (Lexicon) Name(id annotate.SenseID) string {
	if !db.Has(uint32(id)) {
		return ""
	}
	l := lemmaAt(wordOf(uint32(id), 1), db.ClassOf(uint32(id)))
	return fmt.Sprintf("%s.%c.%02d", strings.ReplaceAll(db.Text(l.entry), " ", "_"), classLetters[l.class], l.find(uint32(id))+1)
}

// Named returns the synset with a name such as "car.n.01", or 0. Any of its
// words will do: "automobile.n.01" is the same synset. Adjectives are numbered
// together, and may have the letter "a" or, as NLTK writes satellites, "s".
func (Lexicon) Named(name string) annotate.SenseID {
	dot := strings.LastIndexByte(name, '.')
	if dot < 3 || name[dot-2] != '.' {
		return 0
	}
	class := strings.IndexByte(classLetters, name[dot-1])
	if name[dot-1] == 's' {
		class = int(index.Adjective)
	}
	number, err := strconv.Atoi(name[dot+1:])
	if class < 0 || err != nil {
		return 0
	}
	l := lemmaAt(db.Find(normalize(name[:dot-2])), index.Class(class))
	if number < 1 || number > l.to-l.from {
		return 0
	}
	return annotate.SenseID(db.SenseAt(l.from + number - 1).Synset())
}
