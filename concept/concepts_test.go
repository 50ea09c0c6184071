package concept_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
)

func findConcepts(tb testing.TB, f concept.Finder, topic *annotate.Topic) *concept.Concepts {
	tb.Helper()
	c, err := f.Concepts(tb.Context(), topic)
	require.NoError(tb, err)
	return c
}

func conceptNames(c *concept.Concepts, ids []concept.ID) []string {
	var names []string
	for _, id := range ids {
		names = append(names, c.Concept(id).Name)
	}
	return names
}

// The three sources of Melli et al. 2006, 3.1.
func TestEntityThenSenseThenNoun(t *testing.T) {
	topic := markedTopic(t, "", "[PERSON J./PROPN Baker/PROPN ] has/VERB/have police/NOUN dogs/NOUN/dog for excombatants/NOUN/excombatant in [LOCATION Peru/PROPN ]")
	p := topic.Documents.Document(0).Passage(0)
	c := findConcepts(t, concept.Finder{}, topic)
	var got []concept.Concept
	for _, id := range c.In(p) {
		got = append(got, c.Concept(id))
	}
	wn := wordnet.Lexicon{}
	assert.Equal(t, []concept.Concept{
		{Kind: concept.EntityKind, Name: "J. Baker", Type: annotate.Person, Count: 1, Documents: 1},
		{Kind: concept.SenseKind, Name: "police dog", Sense: wn.Named("police_dog.n.01"), Count: 1, Documents: 1},
		{Kind: concept.NounKind, Name: "excombatant", Count: 1, Documents: 1},
		{Kind: concept.EntityKind, Name: "Peru", Type: annotate.Location, Sense: wn.Named("peru.n.01"), Count: 1, Documents: 1},
	}, got)
	assert.Equal(t, []string{"J. Baker", "police dog", "Peru"}, conceptNames(c, c.In(p.Cut(annotate.Range{From: 5, To: 7}))))

	c = findConcepts(t, concept.Finder{Kinds: concept.EntityKind | concept.NounKind}, topic)
	assert.Equal(t, []string{"J. Baker", "police", "dog", "excombatant", "Peru"}, conceptNames(c, c.In(p)))
}

func TestIDsAreSharedByQueryDocumentsAndKnown(t *testing.T) {
	topic := markedTopic(t, "is okafor/NOUN an automobile/NOUN to insure/VERB",
		"[PERSON Ines Okafor ] , cars/NOUN/car | a car/NOUN", "the auto/NOUN on the glacier/NOUN")
	topic.Known = prepareMarked(t, marked(t, "[PERSON Ines B. Okafor ] and a volcano/NOUN"))
	c := findConcepts(t, concept.Finder{}, topic)

	assert.Equal(t, []string{"Ines Okafor", "car", "insure"}, conceptNames(c, c.Query()))
	okafor, car, insure := c.Query()[0], c.Query()[1], c.Query()[2]
	assert.Equal(t, [2]int{3, 2}, [2]int{c.Concept(car).Count, c.Concept(car).Documents})
	assert.Zero(t, c.Concept(insure).Count)
	assert.Equal(t, []concept.Occurrence{{Tokens: annotate.Range{From: 5, To: 6}, Concept: car}}, c.Sentence(1))
	assert.True(t, c.IsAsked(car))
	assert.True(t, c.IsKnown(okafor))
	assert.False(t, c.IsKnown(car))
	assert.Equal(t, []string{"Ines Okafor", "volcano"}, conceptNames(c, c.In(topic.Known.Document(0).Passage(0))))
	assert.Equal(t, 5, c.Len())
	assert.Same(t, c, findConcepts(t, concept.Finder{}, topic))
}

func TestAQueryWordTakesTheDocumentsSense(t *testing.T) {
	wn := wordnet.Lexicon{}
	d := marked(t, "plants/NOUN/plant")
	d.Senses, d.Layers = []annotate.Sense{{Tokens: annotate.Range{To: 1}, ID: wn.Named("plant.n.02")}}, d.Layers|annotate.Senses
	topic := markedTopic(t, "plant/NOUN")
	require.Equal(t, wn.Named("plant.n.01"), topic.Query.Narrative.Senses[0].ID)
	topic.Documents = prepareMarked(t, d)
	c := findConcepts(t, concept.Finder{}, topic)
	assert.Equal(t, []concept.ID{c.Sentence(0)[0].Concept}, c.Query())
}

func TestACommonWordIsANameOnlyInAQueryWithNoCapitals(t *testing.T) {
	for query, want := range map[string]string{"Which hall/NOUN": "hall", "what did hall/NOUN do": "Tia Hall"} {
		c := findConcepts(t, concept.Finder{}, markedTopic(t, query, "[PERSON Tia Hall ]"))
		assert.Equal(t, []string{want}, conceptNames(c, c.Query()))
	}
}

func TestConceptsNameTheMissingLayer(t *testing.T) {
	c, err := annotate.Preparer{}.Prepare(t.Context(), annotate.Document{Text: "Rain fell."})
	require.NoError(t, err)
	_, err = concept.Finder{Kinds: concept.EntityKind}.Concepts(t.Context(), &annotate.Topic{Documents: c})
	require.ErrorAs(t, err, new(*annotate.LayerError))
	require.ErrorContains(t, err, "Entities")
	_, err = concept.ElementsOf(t.Context(), c)
	require.ErrorAs(t, err, new(*annotate.LayerError))
}

func TestConceptsOfNothing(t *testing.T) {
	g, err := concept.Finder{}.Graph(t.Context(), &annotate.Topic{})
	require.NoError(t, err)
	assert.Zero(t, g.Len())
	assert.Empty(t, g.Propositions())
}

func TestConceptsStopWhenCancelled(t *testing.T) {
	topic := markedTopic(t, "", "rain/NOUN")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := concept.Finder{}.Concepts(ctx, topic)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, findConcepts(t, concept.Finder{}, topic).Len())
}

func TestDice(t *testing.T) {
	assert.InDelta(t, 0.4, concept.Dice([]int{1, 2}, []int{2, 3, 4}), 1e-12)
	assert.Zero(t, concept.Dice[int](nil, nil))
	long := make([]int, 100)
	for i := range long {
		long[i] = i
	}
	assert.Equal(t, 20, concept.Shared(long[:60], long[40:]))
}

func TestGraph(t *testing.T) {
	d := marked(t, "[PERSON Okafor ] bought/VERB/buy cars/NOUN/car and sold/VERB/sell tractors/NOUN/tractor | a tractor/NOUN")
	role := func(token int, role string) annotate.Argument {
		return annotate.Argument{Tokens: annotate.Range{From: token, To: token + 1}, Role: role}
	}
	d.Frames = []annotate.Frame{
		{Predicate: 1, Arguments: []annotate.Argument{role(0, "ARG0"), role(2, "ARG1")}},
		{Predicate: 4, Arguments: []annotate.Argument{role(0, "ARG0"), role(5, "ARG1")}},
	}
	g, err := concept.Finder{}.Graph(t.Context(), &annotate.Topic{Documents: prepareMarked(t, d, marked(t, "tractors/NOUN/tractor"))})
	require.NoError(t, err)

	all := g.Propositions()
	require.Len(t, all, 4)
	assert.Equal(t, []string{"Okafor", "buy", "car"}, conceptNames(g.Concepts, all[0].Concepts))
	assert.Equal(t, []string{"Okafor", "sell", "tractor"}, conceptNames(g.Concepts, all[1].Concepts))
	assert.Equal(t, concept.NoPredicate, all[2].Frame.Predicate)
	assert.Equal(t, annotate.Range{From: 0, To: 2}, g.PropositionsOf(0))
	assert.Equal(t, []string{"tractor"}, conceptNames(g.Concepts, all[2].Concepts))
}
