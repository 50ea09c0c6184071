package wordnet

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
)

// spot is a word or phrase of a document that WordNet lists.
type spot struct {
	tokens annotate.Range
	lemma  lemma
	// inflected is the form as written, where that is an entry of its own with
	// other meanings, as "arms" is beside "arm".
	inflected lemma
	// sentence is the tokens around it, and word an index in its [reading].
	sentence annotate.Range
	word     int
	bucket   index.Bucket
}

// candidates counts the senses that the spot may have.
func (s *spot) candidates() int { return s.lemma.len() + s.inflected.len() }

// place returns where a candidate is in the index.
func (s *spot) place(candidate int) int {
	if candidate < s.lemma.len() {
		return s.lemma.from + candidate
	}
	return s.inflected.from + candidate - s.lemma.len()
}

func (s *spot) candidate(n int) index.Sense { return db.SenseAt(s.place(n)) }

// spotter finds the entries in a document that has tags and lemmas.
type spotter struct {
	d *annotate.Document
	// apart reports whether the words of a phrase mostly meet by chance, as those
	// of "go to" do.
	apart func(lemma) bool
	key   []byte
}

// longestPhrase bounds a phrase's tokens, hyphens included.
const longestPhrase = 12

// sentence appends the entries of a sentence, taking the longest at each place.
func (s *spotter) sentence(spots []spot, tokens annotate.Range) []spot {
	for i := tokens.From; i < tokens.To; i++ {
		if !s.d.Tokens[i].IsWord() {
			continue
		}
		found := s.phrase(i, min(tokens.To, i+longestPhrase))
		if !found.lemma.exists() {
			found = s.word(i)
		}
		if found.lemma.exists() {
			found.sentence, found.bucket = tokens, index.BucketOf(db.Text(found.lemma.entry))
			spots = append(spots, found)
			i = found.tokens.To - 1
		}
	}
	return spots
}

func (s *spotter) word(i int) spot {
	pos, fold := s.d.Tags[i].Universal, s.d.Tokens[i].Fold
	class, open := classOf(pos)
	if !open || pos == annotate.Auxiliary {
		return spot{}
	}
	found := spot{tokens: annotate.Range{From: i, To: i + 1}, lemma: lemmaAt(db.Find(s.base(i)), class)}
	if !found.lemma.exists() {
		var room [4]lemma
		readings := appendLemmas(room[:0], fold, class)
		// Taggers and WordNet often disagree on a noun or participle that modifies.
		if len(readings) == 0 && class == index.Adjective {
			readings = appendLemmas(appendLemmas(readings, fold, index.Noun), fold, index.Verb)
		} else if len(readings) == 0 && pos != annotate.ProperNoun {
			readings = appendLemmas(readings, fold, index.Adjective)
		}
		if len(readings) > 0 {
			found.lemma = readings[0]
		}
	} else if class != index.Verb && fold != db.Text(found.lemma.entry) {
		found.inflected = lemmaAt(db.Find(fold), class)
	}
	return found
}

// base returns a token's lemma as the index spells it.
func (s *spotter) base(i int) string {
	if lemma := s.d.Lemmas[i]; lemma != s.d.Tokens[i].Text && lemma != "" {
		return normalize(lemma)
	}
	return s.d.Tokens[i].Fold
}

// phrase returns the longest phrase that starts at a token and ends by limit.
func (s *spotter) phrase(from, limit int) spot {
	fold := s.d.Tokens[from].Fold
	var found spot
	if base := s.base(from); base != fold {
		found = s.extend(base, from, limit)
	}
	if written := s.extend(fold, from, limit); written.tokens.Len() > found.tokens.Len() {
		return written
	}
	return found
}

func (s *spotter) extend(first string, from, limit int) spot {
	var found spot
	tokens := s.d.Tokens
	entry := db.Find(first)
	s.key = append(s.key[:0], first...)
	for i := from + 1; i < limit && db.Flags.At(entry)&index.StartsPhrase != 0; i++ {
		switch {
		case tokens[i].Start > tokens[i-1].End:
			s.key = append(s.key, ' ')
		case tokens[i].Fold == "-" && i+1 < limit && tokens[i+1].Start == tokens[i].End:
			s.key = append(s.key, '-')
			i++
		}
		r, stem := annotate.Range{From: from, To: i + 1}, len(s.key)
		s.key = append(s.key, tokens[i].Fold...)
		entry = db.Find(string(s.key))
		l := s.fit(entry, r)
		if base := s.base(i); !l.exists() && base != tokens[i].Fold && s.isNoun(i) {
			l = s.fit(db.Find(string(append(s.key[:stem], base...))), r)
			s.key = append(s.key[:stem], tokens[i].Fold...)
		}
		if l.exists() && !s.apart(l) {
			found = spot{tokens: r, lemma: l}
		}
	}
	return found
}

func (s *spotter) isNoun(i int) bool {
	pos := s.d.Tags[i].Universal
	return pos == annotate.Noun || pos == annotate.ProperNoun
}

// fit returns a phrase's entry as the part of speech that its tags allow.
func (s *spotter) fit(entry int, r annotate.Range) lemma {
	if entry == 0 {
		return lemma{}
	}
	first, last := s.d.Tags[r.From].Universal, r.To-1
	if verb := lemmaAt(entry, index.Verb); verb.exists() && first == annotate.Verb {
		return verb
	}
	// "the City" is an entry, and "the city" is not that.
	named := first != annotate.Determiner || s.d.Tokens[last].Capitalized
	nominal := s.isNoun(last) || s.isNoun(r.From) && s.d.Tags[last].Universal != annotate.Verb && !s.d.Tokens[last].Stop
	if noun := lemmaAt(entry, index.Noun); noun.exists() && nominal && named {
		return noun
	}
	adjective, adverb := lemmaAt(entry, index.Adjective), lemmaAt(entry, index.Adverb)
	if adjective.exists() && (!adverb.exists() || r.To < len(s.d.Tokens) && s.isNoun(r.To)) {
		return adjective
	}
	return adverb
}
