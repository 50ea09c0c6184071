package wordnet_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/internal/seeded"
)

var wn wordnet.Lexicon

func named(tb testing.TB, name string) annotate.SenseID {
	tb.Helper()
	id := wn.Named(name)
	require.NotZero(tb, id, name)
	return id
}

func names(ids []annotate.SenseID) []string {
	var all []string
	for _, id := range ids {
		all = append(all, wn.Name(id))
	}
	return all
}

func TestPluralsOfTwoLetterNouns(t *testing.T) {
	for word, base := range map[string]string{"ads": "ad", "TVs": "tv", "tvs": "tv", "PCs": "pc", "CDs": "cd", "GPs": "gp", "want ads": "want ad"} {
		assert.Contains(t, wn.Bases(word, annotate.Noun), base)
		assert.Contains(t, wn.Bases(word, annotate.Other), base)
	}
	for _, word := range []string{"was", "has", "his", "Its", "gas", "yes", "GPS"} {
		assert.NotContains(t, wn.Bases(word, annotate.Other), strings.ToLower(word[:2]))
	}
}

func TestSatelliteAdjectivesByName(t *testing.T) {
	assert.Contains(t, wn.Words(wn.Named("huge.s.01")), "immense")
	assert.Equal(t, wn.Named("good.a.06"), wn.Named("good.s.06"))
}

func TestBases(t *testing.T) {
	for _, c := range []struct {
		word string
		pos  annotate.POS
		want []string
	}{
		{"Dogs", annotate.Noun, []string{"dog"}},
		{"churches", annotate.Noun, []string{"church"}},
		{"mice", annotate.Noun, []string{"mouse"}},
		{"years", annotate.Noun, []string{"year", "years"}},
		{"boss", annotate.Noun, []string{"boss"}},
		{"was", annotate.Other, []string{"be"}},
		{"saw", annotate.Verb, []string{"see", "saw"}},
		{"bed", annotate.Verb, []string{"bed"}},
		{"stopped", annotate.Verb, []string{"stop"}},
		{"happier", annotate.Adjective, []string{"happy"}},
		{"took place", annotate.Verb, []string{"take place"}},
		{"police_dogs", annotate.Noun, []string{"police dog"}},
		{"attorneys  general", annotate.Noun, []string{"attorney general"}},
		{"law-enforcement", annotate.Noun, []string{"law enforcement"}},
		{"Alzheimer’s disease", annotate.ProperNoun, []string{"alzheimer's disease"}},
		{"dog", annotate.Pronoun, nil},
		{"zzyzzx", annotate.Other, nil},
		{"", annotate.Other, nil},
	} {
		assert.Equal(t, c.want, wn.Bases(c.word, c.pos), c.word)
	}
}

func TestSensesAndWords(t *testing.T) {
	senses := wn.Senses("cars", annotate.Noun)
	assert.Equal(t, []string{"car.n.01", "car.n.02", "car.n.03", "car.n.04", "cable_car.n.01"}, names(senses))
	assert.Equal(t, []string{"car", "auto", "automobile", "machine", "motorcar"}, wn.Words(senses[0]))
	assert.Equal(t, 71, wn.Count("car", senses[0]))
	assert.Equal(t, "noun.artifact", wn.Category(senses[0]))
	assert.Equal(t, annotate.Verb, wn.POS(wn.Senses("said", annotate.Other)[0]))
}

func TestRelations(t *testing.T) {
	for _, c := range []struct {
		from string
		by   concept.Relation
		to   string
	}{
		{"car.n.01", concept.Hypernym, "motor_vehicle.n.01"},
		{"car.n.01", concept.Hyponym, "station_wagon.n.01"},
		{"nile.n.01", concept.InstanceOf, "river.n.01"},
		{"river.n.01", concept.Instance, "nile.n.01"},
		{"bumper.n.02", concept.Holonym, "car.n.01"},
		{"car.n.01", concept.Meronym, "bumper.n.02"},
		{"employer.n.01", concept.Derived, "hire.v.01"},
		{"swiss.a.01", concept.Pertainym, "switzerland.n.01"},
		{"switzerland.n.01", concept.Pertainym, "swiss.a.01"},
		{"hot.a.01", concept.Antonym, "cold.a.01"},
		{"hot.a.01", concept.SimilarTo, "scorching.a.01"},
		{"hot.a.01", concept.Attribute, "temperature.n.01"},
		{"snore.v.01", concept.Entails, "sleep.v.01"},
		{"plaintiff.n.01", concept.Domain, "jurisprudence.n.02"},
	} {
		assert.Contains(t, wn.Related(named(t, c.from), c.by), named(t, c.to), c.from)
		assert.NotContains(t, wn.Related(named(t, c.from), (concept.Hypernym|concept.InstanceOf|concept.Hyponym|concept.Instance)&^c.by), named(t, c.to), c.from)
	}
	assert.Subset(t, wn.Derivatives("employs", annotate.Verb), []string{"employer", "employee", "employment"})
	assert.NotContains(t, wn.Derivatives("employs", annotate.Verb), "user")
}

// The relations of Melli et al. 2006, 2.2 and 3.1.1.
func TestSuperConcepts(t *testing.T) {
	dog, shepherd := named(t, "dog.n.01"), named(t, "german_shepherd.n.01")
	assert.Equal(t, named(t, "car.n.01"), named(t, "automobile.n.01"))
	assert.Contains(t, concept.SuperConcepts(wn, named(t, "wagon.n.05"), 1), concept.Relative{Sense: named(t, "car.n.01"), Links: 1})
	assert.Contains(t, concept.SuperConcepts(wn, named(t, "police_dog.n.01"), 3), concept.Relative{Sense: dog, Links: 2})
	assert.Contains(t, concept.SuperConcepts(wn, shepherd, 3), concept.Relative{Sense: dog, Links: 3})
	assert.Len(t, concept.SuperConcepts(wn, shepherd, 2), 3)
	assert.Equal(t, []concept.Relative{{Sense: dog}}, concept.SuperConcepts(wn, dog, 0))
	assert.True(t, concept.IsA(wn, shepherd, named(t, "animal.n.01")))
	assert.False(t, concept.IsA(wn, dog, shepherd))
}

func TestMeasures(t *testing.T) {
	dog, cat := named(t, "dog.n.01"), named(t, "cat.n.01")
	// The two meet at carnivore, at depth 12, two links up from each.
	assert.InDelta(t, 1.0/5, wordnet.Path.Between(dog, cat), 1e-9)
	assert.InDelta(t, 24.0/28, wordnet.WuPalmer.Between(dog, cat), 1e-9)
	assert.InDelta(t, -math.Log(5.0/38), wordnet.LeacockChodorow.Between(dog, cat), 1e-9)
	information := func(id annotate.SenseID) float64 { return wordnet.Resnik.Between(id, id) }
	shared := information(named(t, "carnivore.n.01"))
	assert.InDelta(t, shared, wordnet.Resnik.Between(dog, cat), 1e-9)
	assert.InDelta(t, 2*shared/(information(dog)+information(cat)), wordnet.Lin.Between(dog, cat), 1e-9)
	assert.Zero(t, information(named(t, "entity.n.01")))
	// Two roots meet only at the root of all verbs.
	assert.InDelta(t, 1.0/3, wordnet.Path.Between(named(t, "travel.v.01"), named(t, "be.v.01")), 1e-9)
	for _, m := range measures {
		l := wordnet.Lexicon{Measure: m}
		assert.Greater(t, l.Similarity(dog, cat), l.Similarity(dog, named(t, "treaty.n.01")))
		assert.Zero(t, l.Similarity(dog, named(t, "bark.v.01")))
	}
}

var measures = []wordnet.Measure{wordnet.Path, wordnet.WuPalmer, wordnet.LeacockChodorow, wordnet.Resnik, wordnet.Lin}

func TestEverySynset(t *testing.T) {
	require.Equal(t, 117659, wn.Len())
	for id := annotate.SenseID(1); int(id) <= wn.Len(); id++ {
		above := append(wn.Related(id, concept.Hypernym|concept.InstanceOf), id)[0]
		similar := wordnet.Lexicon{Measure: wordnet.Resnik}.Similarity(id, above)
		if wn.Named(wn.Name(id)) != id || !slices.Contains(wn.Senses(wn.Words(id)[0], wn.POS(id)), id) || similar < 0 || similar > 1 {
			require.Failf(t, "a synset is not found by its name or word, or is off the scale", "%d %s %v", id, wn.Name(id), similar)
		}
	}
}

func TestSimilarityIsSymmetricAndBounded(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		ids := rapid.Uint32Range(0, uint32(wn.Len())+2)
		a, b := annotate.SenseID(ids.Draw(t, "a")), annotate.SenseID(ids.Draw(t, "b"))
		l := wordnet.Lexicon{Measure: rapid.SampledFrom(measures).Draw(t, "measure")}
		similar := l.Similarity(a, b)
		require.InDelta(t, similar, l.Similarity(b, a), 0)
		require.True(t, 0 <= similar && similar <= 1, similar)
	})
}

func TestUnknownIDsAndNames(t *testing.T) {
	for _, id := range []annotate.SenseID{0, annotate.SenseID(wn.Len() + 1), math.MaxUint32} {
		assert.Empty(t, wn.Words(id))
		assert.Empty(t, wn.Related(id, concept.Hypernym|concept.InstanceOf|concept.Holonym))
		assert.Empty(t, wn.Name(id))
		assert.Empty(t, wn.Category(id))
		assert.Zero(t, wn.Similarity(id, id))
	}
	for _, name := range []string{"", "car", ".n.01", "car.x.01", "car.n.00", "car.n.06", "car.v.01"} {
		assert.Zero(t, wn.Named(name), name)
	}
}

func FuzzSenses(f *testing.F) {
	for _, word := range []string{"dogs", "-", " s", "a-", "\xff", "men"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		assert.Equal(t, len(wn.Bases(word, annotate.Other)) > 0, len(wn.Senses(word, annotate.Other)) > 0)
	})
}

func BenchmarkSenses(b *testing.B) {
	words := []string{"rivers", "flooded", "government", "said", "zzyzzx", "quickly", "police dogs", "children"}
	for i := 0; b.Loop(); i++ {
		wn.Senses(words[i%len(words)], annotate.Other)
	}
}

func BenchmarkSimilarity(b *testing.B) {
	const nouns = 82115
	for i, name := range []string{"Path", "WuPalmer", "LeacockChodorow", "Resnik", "Lin"} {
		b.Run(name, func(b *testing.B) {
			l := wordnet.Lexicon{Measure: measures[i]}
			for i := uint32(0); b.Loop(); i++ {
				l.Similarity(annotate.SenseID(1+i*7919%nouns), annotate.SenseID(1+i*104729%nouns))
			}
		})
	}
}
