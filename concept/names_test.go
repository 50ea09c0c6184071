package concept_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/seeded"
)

// nameMarkup marks each of some comma-separated names as an entity.
func nameMarkup(entity annotate.EntityType, names string) string {
	return "[" + string(entity) + " " + strings.ReplaceAll(names, ",", " ] | ["+string(entity)+" ") + " ]"
}

// mergedNames takes and gives documents separated by semicolons.
func mergedNames(tb testing.TB, rule concept.NameRule, entity annotate.EntityType, documents string) string {
	tb.Helper()
	var markups, merged []string
	for names := range strings.SplitSeq(documents, ";") {
		markups = append(markups, nameMarkup(entity, names))
	}
	topic := markedTopic(tb, "", markups...)
	c := findConcepts(tb, concept.Finder{Kinds: concept.EntityKind, Names: rule}, topic)
	for d := range topic.Documents.All() {
		var names []string
		for _, o := range c.Within(d, annotate.Range{To: len(d.Tokens)}) {
			names = append(names, c.Concept(o.Concept).Name)
		}
		merged = append(merged, strings.Join(names, ", "))
	}
	return strings.Join(merged, "; ")
}

func TestNamesMergeWithTheirFullerForm(t *testing.T) {
	const same = ""
	for _, c := range []struct {
		entity     annotate.EntityType
		text, want string
	}{
		{annotate.Person, "Okafor; Dr. Ines Okafor 's; I. Okafor", "Ines Okafor; Ines Okafor; Ines Okafor"},
		{annotate.Person, "Ines Okafor, Ines; Ines", "Ines Okafor, Ines Okafor; Ines"},
		{annotate.Person, "John Reyes; John Tam", same},
		{annotate.Person, "Ann Tam, Tam; Bo Tam, Tam; Tam", "Ann Tam, Ann Tam; Bo Tam, Bo Tam; Tam"},
		{annotate.Person, "Ann Tam, Bo Tam, Tam", same},
		{annotate.Person, "Ann Tam; Ann Marie Tam; Ann M. Tam; A.M. Tam", "Ann Marie Tam; Ann Marie Tam; Ann Marie Tam; Ann Marie Tam"},
		{annotate.Person, "Leo H. W. Tam; Leo W. Tam; Leo Tam", same},
		{annotate.Person, "Leo Tam; Leo Tam Jr.", same},
		{annotate.Person, "Mr. Tam, Mrs. Tam, Mr. Leo Tam", "Leo Tam, Tam, Leo Tam"},
		{annotate.Person, "Ana Ruiz Soto; Ruiz Soto", "Ana Ruiz Soto; Ana Ruiz Soto"},
		{annotate.Organization, "the Bureau of Water Safety; B.W.S.", "Bureau of Water Safety; Bureau of Water Safety"},
		{annotate.Organization, "Bureau of Water Safety; Big Wind Society; BWS", same},
		{annotate.Organization, "Velo Motor Co., Velo; Velo Motor", "Velo Motor Co., Velo Motor Co.; Velo Motor Co."},
		{annotate.Organization, "Bank of Arden, Arden, Bank", same},
		{annotate.Organization, "Arden Supreme Court, Supreme Court; Supreme Court", "Arden Supreme Court, Arden Supreme Court; Supreme Court"},
		{annotate.Location, "New York, York, Mexico City, Mexico, West Virginia, Virginia", same},
		{annotate.Location, "U.S.; United States; US", "United States; United States; United States"},
		{annotate.Quantity, "3.5, 35, 35 million", same},
	} {
		if c.want == same {
			c.want = c.text
		}
		assert.Equal(t, c.want, mergedNames(t, concept.NameRule(0), c.entity, c.text))
	}
}

func TestOtherNameRules(t *testing.T) {
	assert.Equal(t, "John Reyes; John Reyes; Bo Tam, Li", mergedNames(t, concept.SharedToken, annotate.Person, "John Reyes; John Tam; Bo Tam, Li"), "merges do not chain")
	assert.Equal(t, "Bank of Arden; Port of Velo", mergedNames(t, concept.SharedToken, annotate.Organization, "Bank of Arden; Port of Velo"))
	assert.Equal(t, "Bo Tam, Tam; Bo Tam", mergedNames(t, concept.SameWords, annotate.Person, "Bo Tam, Tam; Dr. BO TAM"))
}

func TestACommonWordMergesNoNames(t *testing.T) {
	const names = "[ORGANIZATION Arden Heart Centre ] | [ORGANIZATION Velo Centre ]"
	for markup, want := range map[string]int{names: 1, names + " | centre/NOUN/centre": 3} {
		assert.Equal(t, want, findConcepts(t, concept.Finder{Names: concept.SharedToken}, markedTopic(t, "", markup)).Len())
	}
}

func TestOneSpellingOfAMergedNameDoesNotTieItToTheQuery(t *testing.T) {
	ontology := question.Ontology{Finder: concept.Finder{Names: concept.SharedToken}}
	for others, want := range map[int]int{1: 1, 2: 0} {
		topic := markedTopic(t, "asthma/NOUN/asthma", "[ORGANIZATION Arden Asthma Trust ]"+strings.Repeat(" | [ORGANIZATION Arden Bank ]", others)+" | asthma/NOUN/asthma")
		links, err := ontology.Links(t.Context(), topic)
		require.NoError(t, err)
		assert.Len(t, links[0], want)
	}
}

func TestQueryNamesFindTheDocuments(t *testing.T) {
	for query, want := range map[string]string{
		"[PERSON Ines ]":         "Ines Okafor",
		"[ORGANIZATION Okafor ]": "Ines Okafor",
		"[PERSON Pia Reyes ]":    "Reyes",
		"[PERSON Obi Okafor ]":   "Obi Okafor",
		"[PERSON Tam ]":          "Tam",
	} {
		topic := markedTopic(t, query, nameMarkup(annotate.Person, "Ines Okafor, Okafor, Reyes, Ann Tam, Bo Tam"))
		c := findConcepts(t, concept.Finder{Kinds: concept.EntityKind}, topic)
		assert.Equal(t, []string{want}, conceptNames(c, c.Query()), query)
	}
}

func TestEveryNameGetsAConceptWhateverTheQuery(t *testing.T) {
	words := rapid.SampledFrom(strings.Fields("Ann A. Bo Tam Jr. Mr. Mrs. the of Co. & - 's AT Mount"))
	entities := rapid.Custom(func(t *rapid.T) string {
		return "[" + rapid.SampledFrom([]string{"PERSON", "ORGANIZATION", "LOCATION"}).Draw(t, "type") + " " +
			strings.Join(rapid.SliceOfN(words, 1, 4).Draw(t, "words"), " ") + " ]"
	})
	texts := rapid.Map(rapid.SliceOfN(entities, 1, 5), func(all []string) string { return strings.Join(all, " ") })
	seeded.Check(t, func(rt *rapid.T) {
		f := concept.Finder{Names: concept.NameRule(rapid.IntRange(0, 2).Draw(rt, "rule"))}
		documents := rapid.SliceOfN(texts, 1, 3).Draw(rt, "documents")
		topic := markedTopic(t, texts.Draw(rt, "query"), documents...)
		asked, generic := findConcepts(t, f, topic), findConcepts(t, f, markedTopic(t, "", documents...))
		for d := range topic.Documents.All() {
			require.Len(rt, asked.Sentence(d.Index()), len(d.Entities))
			require.Equal(rt, generic.Sentence(d.Index()), asked.Sentence(d.Index()))
		}
		for id := range concept.ID(asked.Len()) {
			require.NotEmpty(rt, asked.Concept(id).Name)
		}
	})
}
