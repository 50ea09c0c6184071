package factor

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// countries holds the names and adjectives of countries under their first word,
// the longest first.
type countries map[string][]countryName

type countryName struct {
	rest    []string
	country annotate.SenseID
}

func countriesOf(ctx context.Context, c *annotate.Collection, lexicon concept.Lexicon) (countries, error) {
	type key struct{ concept.Lexicon }
	return annotate.Remember(ctx, c.Memo(), key{lexicon}, func() (countries, error) {
		all := countries{}
		ids := listCountries(lexicon)
		for _, id := range ids {
			// England counts as Britain, as in the paper. Other parts of a country stay
			// apart, since WordNet still has the Soviet Union.
			whole := id
			for _, holonym := range lexicon.Related(id, concept.Holonym) {
				if _, isCountry := slices.BinarySearch(ids, holonym); isCountry && slices.Contains(lexicon.Words(holonym), "united kingdom") {
					whole = holonym
				}
			}
			for _, name := range slices.Concat(lexicon.Words(id), adjectivesOf(lexicon, id)) {
				all.add(name, whole)
			}
		}
		return all, nil
	})
}

// listCountries returns, sorted, the instances of "country" as a state or its land.
func listCountries(lexicon concept.Lexicon) []annotate.SenseID {
	var ids []annotate.SenseID
	for _, sense := range lexicon.Senses("country", annotate.Noun) {
		if !slices.Contains(lexicon.Words(sense), "state") {
			continue
		}
		ids = append(ids, lexicon.Related(sense, concept.Instance)...)
		for _, kind := range concept.Reach(lexicon, sense, concept.Hyponym, 3) {
			ids = append(ids, lexicon.Related(kind.Sense, concept.Instance)...)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// adjectivesOf falls back on the other senses of the country's names, since
// WordNet links "British" to the island and "Australian" to the continent.
func adjectivesOf(lexicon concept.Lexicon, country annotate.SenseID) []string {
	adjectives := concept.RelatedWords(lexicon, concept.Pertainym, country)
	if len(adjectives) > 0 {
		return adjectives
	}
	for _, name := range lexicon.Words(country) {
		for _, adjective := range concept.RelatedWords(lexicon, concept.Pertainym, lexicon.Senses(name, annotate.Noun)...) {
			if !slices.Contains(adjectives, adjective) && strings.Contains(name, adjective[:min(len(adjective), 4)]) {
				adjectives = append(adjectives, adjective)
			}
		}
	}
	return adjectives
}

func (c countries) add(name string, country annotate.SenseID) {
	words := strings.Fields(name)
	if len(words) == 0 || words[0] == "the" {
		return
	}
	names := append(c[words[0]], countryName{words[1:], country})
	slices.SortStableFunc(names, func(a, b countryName) int { return len(b.rest) - len(a.rest) })
	c[words[0]] = names
}

// at returns the country that tokens start by naming, and the name's length, or 0.
func (c countries) at(tokens []annotate.Token) (annotate.SenseID, int) {
	names, ok := c[tokens[0].Fold]
	if !ok {
		names = c[strings.TrimSuffix(tokens[0].Fold, "s")] // "Iraqis"
	}
	for _, name := range names {
		if startsWith(tokens[1:], name.rest) {
			return name.country, 1 + len(name.rest)
		}
	}
	return 0, 0
}

// isLikeliestCountry reports whether a word in lower case names a country above all, as
// "france" and "french" do and "turkey" and "us" do not.
func isLikeliestCountry(lexicon concept.Lexicon, w *annotate.Word) bool {
	senses := lexicon.Senses(w.Fold, annotate.Other)
	return !w.Stop && len(senses) > 0 && len(lexicon.Related(senses[0], concept.InstanceOf|concept.Pertainym)) > 0
}

func startsWith(tokens []annotate.Token, words []string) bool {
	return len(tokens) >= len(words) && slices.EqualFunc(words, tokens[:len(words)], func(word string, t annotate.Token) bool { return word == t.Fold })
}
