package corpus

import (
	"os"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// ReadSemCor reads lines of word, Penn tag and sense key. It splits phrases into
// their words, so that the tagger must find them as it does in running text.
func ReadSemCor(path string, keys Keys) ([]annotate.Document, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var documents []annotate.Document
	for _, text := range strings.Split(string(file), "# newdoc id = ")[1:] {
		var b builder
		b.ID, text, _ = strings.Cut(text, "\n")
		for line := range strings.SplitSeq(text, "\n") {
			if fields := strings.Split(line, "\t"); len(fields) == 3 {
				key, _, _ := strings.Cut(fields[2], ";")
				b.semCorEntry(fields[0], fields[1], key, keys[key])
			} else {
				b.endSentence()
			}
		}
		documents = append(documents, b.document(tagged|annotate.Senses))
	}
	return documents, nil
}

func (b *builder) semCorEntry(text, penn, key string, id annotate.SenseID) {
	split := func(phrase string) []string { return strings.FieldsFunc(phrase, func(r rune) bool { return r == '_' }) }
	lemma, kind, _ := strings.Cut(key, "%")
	words, lemmas, pos := split(text), split(lemma), pennClasses[penn[:min(2, len(penn))]]
	if id != 0 {
		pos = keyClasses[kind[0]]
	}
	// A name's key is that of "person", "group" or "location".
	if strings.HasPrefix(penn, "NNP") && strings.HasPrefix(kind, "1:03") {
		id, lemmas = 0, nil
	}
	// Universal Dependencies calls "be" an auxiliary even where it stands alone.
	if pos == annotate.Verb && (id == 0 || lemma == "be") {
		id, pos = 0, annotate.Auxiliary
	}
	tokens := annotate.Range{From: len(b.Tokens), To: len(b.Tokens) + len(words)}
	for i, word := range words {
		base := word
		if len(lemmas) == len(words) {
			base = lemmas[i]
		}
		b.token(word, base, pos)
		if pos != annotate.Noun {
			pos = annotate.Other
		}
	}
	if id != 0 && len(words) > 0 {
		b.Senses = append(b.Senses, annotate.Sense{Tokens: tokens, ID: id})
	}
}

var (
	pennClasses = map[string]annotate.POS{"NN": annotate.Noun, "VB": annotate.Verb, "JJ": annotate.Adjective, "RB": annotate.Adverb, "DT": annotate.Determiner}
	keyClasses  = map[byte]annotate.POS{'1': annotate.Noun, '2': annotate.Verb, '3': annotate.Adjective, '4': annotate.Adverb, '5': annotate.Adjective}
)
