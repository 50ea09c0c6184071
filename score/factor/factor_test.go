package factor_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/factor"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var (
	kit = summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.Tags | annotate.Entities | annotate.Dates}
	// askedOnly has no co-occurring words.
	askedOnly = factor.Terms{Lexicon: wordnet.Lexicon{}, Cooccurring: -1}
)

// off stands for 0, which would mean the default.
const off = 1e-12

func titled(t *testing.T, title, narrative string, texts ...string) *annotate.Topic {
	t.Helper()
	return kit.TopicOf(t, annotate.Query{Title: &annotate.Document{Text: title}, Narrative: &annotate.Document{Text: narrative}}, summarytest.Documents(texts...)...)
}

// termsOf reads the group of each term from the explanation of its passage's relevance.
func termsOf(t *testing.T, terms factor.Terms, topic *annotate.Topic) map[string]string {
	t.Helper()
	topic.Explain = true
	scores, err := factor.Relevance{Terms: terms}.Score(t.Context(), topic, topic.Documents.Passages())
	require.NoError(t, err)
	groups := map[string]string{}
	for _, s := range scores {
		for _, part := range s.Explanation.Parts {
			if group, word, _ := strings.Cut(part.Reason, ": "); strings.HasSuffix(group, " word") || group == "derivative" {
				groups[word] = group
			}
		}
	}
	return groups
}

func TestTermsFallIntoFourGroups(t *testing.T) {
	topic := titled(t, "Coastal pollution", "Describe the causes of decisions on beaches.",
		"Sewage is pollution. Officials describe sewage on beaches. They decide on the causes near the coast.",
		"Tulips, tulips and more tulips grow inland.")
	assert.Equal(t, map[string]string{
		"pollution": "title word", "beaches": "narrative word", "decide": "derivative", "coast": "derivative",
		"Sewage": "co-occurring word", "sewage": "co-occurring word",
	}, termsOf(t, factor.Terms{Lexicon: wordnet.Lexicon{}}, topic))
}

func TestFocusWordsAreTermsWhenNothingElseIs(t *testing.T) {
	assert.Equal(t, map[string]string{"risk": "narrative word"}, termsOf(t, askedOnly, kit.Topic(t, "What are the risks?", "Fire is a risk.")))
}

func TestNamesOfACountryAreDerivatives(t *testing.T) {
	const text = "Britain's ports are British. The UK and England speak English. The US sells Americans Turkish turkey. Chinese ships left Taiwan."
	for query, want := range map[string][]string{
		"Britain":           {"British", "UK", "England", "English"},
		"the united states": {"US", "Americans"},
		"china":             {"Chinese"},
		"roast turkey":      nil,
	} {
		var derivatives []string
		for word, group := range termsOf(t, askedOnly, kit.Topic(t, query, text)) {
			if group == "derivative" {
				derivatives = append(derivatives, word)
			}
		}
		assert.ElementsMatch(t, want, derivatives, query)
	}
}

func TestAPassageNeedsOneTerm(t *testing.T) {
	topic := kit.Topic(t, "floods", "The flood came. The baker left.")
	assert.Len(t, summarytest.Variants(t, askedOnly, topic, 0), 1)
	assert.Empty(t, summarytest.Variants(t, askedOnly, topic, 1))
}

// plain gives each word of the query 1 point, and nothing else any.
func plain() factor.Relevance {
	return factor.Relevance{Terms: askedOnly, Title: 1, Narrative: 1, Derivative: 1, Rare: 1, Phrase: off, Groups: off, Incompatible: off, LengthPower: off}
}

func assertScores(t *testing.T, want []float64, s score.Scorer, topic *annotate.Topic) {
	t.Helper()
	assert.InDeltaSlice(t, want, summarytest.Scores(t, s, topic), 1e-6)
}

func TestRelevanceCountsOccurrencesPhrasesAndGroups(t *testing.T) {
	r := plain()
	r.Title, r.Phrase, r.Groups = 2, 10, 100
	assertScores(t, []float64{4, 4, 14, 103, 0}, r, titled(t, "Wolf packs", "Where are the deer?",
		"A wolf met a wolf. The packs, like a wolf, ran. The wolf packs ran. A wolf ate a deer. It snowed."))
}

func TestRelevanceRaisesTheRarerOfTitleAndNarrative(t *testing.T) {
	const text = "A wolf ran. A deer ran. A deer slept. A deer ate."
	r := plain()
	r.Rare, r.Contrast = 5, 2
	assertScores(t, []float64{5, 1, 1, 1}, r, titled(t, "Wolf", "Deer", text))
	assertScores(t, []float64{5, 1, 1, 1}, r, titled(t, "Deer", "Wolf", text))
	r.Contrast = 3
	assertScores(t, []float64{1, 1, 1, 1}, r, titled(t, "Wolf", "Deer", text))
}

func TestRelevanceFallsWithLength(t *testing.T) {
	r := plain()
	r.LengthPower = 0.5
	assertScores(t, []float64{math.Sqrt2, 1}, r, kit.Topic(t, "wolf",
		"A wolf ran. A wolf ran over the hill and down to the river, where it drank for a while and then slept."))
}

func TestIncompatiblePhrasesEarnNothing(t *testing.T) {
	for _, c := range []struct {
		query, text string
		want        []float64
	}{
		{"the world war", "The world war ended. The civil war ended. The Balkan war ended. The war in Iraq ended. The long war ended.", []float64{2, 0, 0, 0, 1}},
		{"the new economy", "The new economy grew. The economy of Peru grew. The world economy grew.", []float64{2, 0, 0}},
		{"interest rates", "The interest rates fell. The growth rates fell. The birth rates fell. The mortality rates fell. The high rates fell.", []float64{2, 0, 0, 0, 1}},
		{"the war in Iraq", "The civil war ended. The Iraqi war ended.", []float64{0, 2}},
		{"hunger in the world", "The world is large. He works for the World Bank.", []float64{1, 0}},
		{"What did the World Bank lend?", "The world is large. He works for the World Bank.", []float64{0, 2}},
	} {
		r := plain()
		r.Incompatible = 3
		assert.InDeltaSlice(t, c.want, summarytest.Scores(t, r, kit.Topic(t, c.query, c.text)), 1e-6, c.query)
	}
}

func TestFocusHasThreeLevels(t *testing.T) {
	const text = "Rain causes floods. The cause is still unknown. Rain was a factor. Roads shut because of the flood. The flood came via the drains."
	focus := factor.Focus{Terms: askedOnly, Adjacent: 3, Asked: 2, Other: 1}
	assertScores(t, []float64{3, 2, 1, 3, 0}, focus, kit.Topic(t, "Name the causes of floods.", text))
	assertScores(t, []float64{0, 0, 0, 0, 0}, focus, kit.Topic(t, "floods", text))
}

func TestGenre(t *testing.T) {
	genre := factor.Genre{MaxWords: 12, Unfit: 10, Indirect: 1}
	for text, want := range map[string]float64{
		"The dam held.": 0,
		"The dam held through the whole of the long and very wet night of the storm.": -10,
		"Did the dam hold?": -10,
		"The dam held!":     -10,
		`"The dam held all night," the mayor said.`: -11,
		"We repaired the dam.":                      -10,
		"When it rained, I left.":                   -10,
		"The dam is what we need.":                  0,
		"World War I delayed the dam.":              0,
		`The "great wall" of the valley held.`:      0,
		"The mayor said the dam held.":              -1,
		"The mayor warned that it might fail.":      -1,
		"According to the mayor, the dam held.":     -1,
		"The flood claimed three lives.":            0,
	} {
		topic := kit.Topic(t, "", text)
		assert.Equal(t, []float64{want}, summarytest.Scores(t, genre, topic), text)
		assert.Equal(t, want <= -10, len(summarytest.Variants(t, genre, topic, 0)) == 0, text)
	}
}

func TestGranularityMirrorsAndSeesCutDates(t *testing.T) {
	g := factor.Granularity{General: 1, Specific: 10}
	documents := summarytest.Documents("As a rule, the floods usually follow storms. A flood hit Lisbon yesterday.")
	for granularity, want := range map[annotate.Granularity][]float64{annotate.General: {3, -20}, annotate.Specific: {-3, 20}, annotate.Granularity(0): {0, 0}} {
		topic := kit.TopicOf(t, annotate.Query{Title: &annotate.Document{Text: "Flood"}, Granularity: granularity}, documents...)
		assertScores(t, want, g, topic)
		cut, err := compress.ImpreciseDates{}.Compress(t.Context(), topic, topic.Documents.Passages()[1])
		require.NoError(t, err)
		require.Equal(t, "A flood hit Lisbon.", cut[0].Text())
		scores, err := g.Score(t.Context(), topic, cut)
		require.NoError(t, err)
		assert.InDelta(t, want[1], scores[0].Value, 1e-9)
	}
}

// inOrder returns each sentence's bonus after those before it, or -1 if it is excluded.
func inOrder(t *testing.T, s score.Sequential, topic *annotate.Topic) (bonuses []float64) {
	t.Helper()
	passages := topic.Documents.Passages()
	sequence, err := s.Begin(t.Context(), topic, passages)
	require.NoError(t, err)
	for i := range passages {
		bonus, ok := sequence.Next(i)
		if !ok {
			bonus.Value = -1
		}
		bonuses = append(bonuses, bonus.Value)
		sequence.Add(i)
	}
	return bonuses
}

func TestCohesionFollowsThePassageBeforeAndCutsRepeats(t *testing.T) {
	c := factor.Cohesion{Relevance: plain(), Focus: factor.Focus{Terms: askedOnly, Asked: 10}, Repeat: 0.5, MaxRepeated: 0.7}
	assert.Equal(t, []float64{0, 1, 0.5, 0, 0, 5, -1}, inOrder(t, c, kit.Topic(t, "What are the causes of floods?",
		"One flood followed another flood. The flood shut roads. A flood drowned sheep. Farmers lost money. "+
			"The cause is unknown. Engineers sought a cause. Roads were shut by the flood.")))
}

func TestARepeatedSentenceMakesItsPassageRedundant(t *testing.T) {
	const repeated = "The flood shut the coast road."
	topic := kit.Topic(t, "flood", repeated, repeated+" Drivers waited six hours beside muddy fields.")
	second := topic.Documents.Document(1)
	passages := []annotate.Passage{topic.Documents.Document(0).Passage(0), second.Excerpt(annotate.Range{To: len(second.Tokens)})}
	rating, err := factor.Quality{}.Rate(t.Context(), topic, passages)
	require.NoError(t, err)
	assert.Equal(t, 1, rating.Redundant)
}

func TestCoverageRewardsWhatIsNew(t *testing.T) {
	c := factor.Coverage{Terms: factor.Terms{Lexicon: wordnet.Lexicon{}, Cooccurring: 1}, Asked: 1, Cooccurring: 10, Entity: 100}
	const text = "Floods and more floods hit France. Mud covered French towns. Mud and floods hit Peru. Mud came with the drought."
	assert.Equal(t, []float64{1, 10, 0, 1}, inOrder(t, c, kit.Topic(t, "floods and droughts", text)))
	assert.Equal(t, []float64{101, 10, 100, 1}, inOrder(t, c, kit.Topic(t, "floods and droughts worldwide", text)))
	c.Terms = askedOnly
	assert.Equal(t, []float64{101, 0, 100}, inOrder(t, c, kit.Topic(t, "Which people resigned?", "Maria Lopez resigned. Mr Lopez resigned again. John Baker resigned.")))
}

func TestRating(t *testing.T) {
	const first, second = "Heavy rain caused the flood.", "The flood destroyed a bridge."
	q := factor.New(wordnet.Lexicon{})
	topic := kit.Topic(t, "What caused the flood?", first+" "+second+" A bridge costs millions.")
	rate := func(summary string) factor.Rating {
		rating, err := q.RateText(t.Context(), topic, summary)
		require.NoError(t, err)
		assert.InDelta(t, rating.Genre+rating.Relevance+rating.Focus+rating.Granularity+rating.Cohesion+rating.Coverage, rating.Total, 1e-9)
		return rating
	}
	good := rate(first + " " + second)
	extracted, err := q.Rate(t.Context(), topic, topic.Documents.Passages()[:2])
	require.NoError(t, err)
	assert.Equal(t, extracted, good)
	assert.Positive(t, good.Cohesion)
	assert.Greater(t, good.Total, rate(second).Total)
	assert.InDelta(t, rate(first).Total, rate(first+" "+first).Total, 1e-9, "a repeat earns nothing")
	assert.Zero(t, rate("Tulips need light. Tulips, tulips and tulips grow in pots."), "its own frequent words are not the topic's")
	assert.Zero(t, rate(""))

	topic.Explain = true
	explained := rate(first + " " + second)
	assert.InDelta(t, good.Total, explained.Explanation.Value, 1e-9)
	assert.Contains(t, explained.Explanation.String(), "repeats from the passage before: flood")

	_, err = q.RateText(t.Context(), summarytest.Topic(t, "flood", first), first)
	require.ErrorAs(t, err, new(*annotate.LayerError))
	_, err = q.Rate(t.Context(), topic, kit.Topic(t, "flood", first).Documents.Passages())
	require.ErrorContains(t, err, "RateText")
}

func TestStagesConform(t *testing.T) {
	kit := summarytest.Kit{Annotator: english.Annotator{}, Cases: 6}
	q := factor.New(wordnet.Lexicon{})
	for _, s := range []score.Scorer{q.Genre, q.Relevance, q.Focus, q.Granularity, factor.Quality{}} {
		kit.CheckScorer(t, s)
	}
	kit.CheckCompressor(t, q.Terms)
	kit.CheckCompressor(t, q.Genre)
	for _, bonus := range q.Bonuses() {
		kit.CheckSelector(t, summarize.Stepwise{Bonuses: []score.Sequential{bonus}})
	}
}
