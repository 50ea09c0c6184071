package compress_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var parsing = summarytest.Kit{Annotator: english.Annotator{}, Layers: compress.Prune{}.Needs()}

// pruned returns the variants of a text's last sentence.
func pruned(t *testing.T, c compress.Compressor, query, text string) []string {
	t.Helper()
	topic := parsing.Topic(t, query, text)
	return summarytest.Variants(t, c, topic, topic.Documents.SentenceCount()-1)
}

func TestPruneCutsEachKind(t *testing.T) {
	for _, c := range []struct {
		kind       compress.Parts
		text, want string
	}{
		{compress.Asides, "Bracken (a kind of fern) covers the northern hills.", "Bracken covers the northern hills."},
		{compress.Descriptions, "Ines Okafor, who runs the clinic, opened a new ward.", "Ines Okafor opened a new ward."},
		{compress.Descriptions, "Ines Okafor, a nurse from Leeds, opened a new ward.", "Ines Okafor opened a new ward."},
		{compress.Descriptions, "The flood destroyed the old bridge, which carried the railway.", "The flood destroyed the old bridge."},
		{compress.Examples, "The storm damaged several coastal towns, including Whitby and Filey.", "The storm damaged several coastal towns."},
		{compress.Examples, "The farm grows several winter crops such as oats and beans.", "The farm grows several winter crops."},
		{compress.Circumstances, "After a long dinner, the captain left the old harbour.", "The captain left the old harbour."},
		{compress.Circumstances, "The captain left the old harbour, waving a red flag.", "The captain left the old harbour."},
		{compress.Circumstances, "The captain slowly opened the heavy door.", "The captain opened the heavy door."},
		{compress.Circumstances, "The council said on Monday that the bridge is safe.", "The council said that the bridge is safe."},
		{compress.Conjuncts, "The river flooded the lower town, and Okafor closed the village clinic.", "The river flooded the lower town."},
		{compress.Conjuncts, "The river flooded the lower town, and Okafor closed the village clinic.", "Okafor closed the village clinic."},
		{compress.Conjuncts, "The captain grabbed a lamp and climbed the narrow ladder.", "The captain climbed the narrow ladder."},
		{compress.Conjuncts, "The hotel rooms were clean and the night staff were friendly.", "The night staff were friendly."},
		{compress.Fillers, "The new battery is really reliable in cold weather.", "The new battery is reliable in cold weather."},
		{compress.Fillers, "The old bridge is, of course, closed to heavy traffic.", "The old bridge is closed to heavy traffic."},
		{compress.Fillers, "The new design actually saves a lot of power.", "The new design saves a lot of power."},
	} {
		variants := pruned(t, compress.Prune{}, "", c.text)
		assert.Equal(t, c.text, variants[0])
		assert.Contains(t, variants, c.want)
		assert.NotContains(t, pruned(t, compress.Prune{Keep: c.kind}, "", c.text), c.want)
	}
}

func TestPruneKeepsTheClaim(t *testing.T) {
	for why, texts := range map[string][]string{
		"negation": {
			"The drug did not (in any trial) reduce pain.",
			"The new battery is not really reliable in cold weather.",
			"The new design does not actually save a lot of power.",
			"After a long dinner, the captain never left the old harbour.",
			"The flood damaged the old bridge, which was not insured.",
		},
		"attribution": {
			"Police said the driver was drunk, but he denies it.",
			"The driver crossed the red light, according to the police.",
			"Ines Okafor, a lawyer for the rival firm, said that the dam leaks.",
			"The hearing starts on Friday, according to Dennis Cooper, who represents the nuns.",
			"The fisherman (who wished to remain anonymous) described the whole raid.",
			`Okafor wrote, "The flood destroyed the old bridge, which carried the railway."`,
		},
		"condition": {
			"The plant will close if talks fail.",
			"The village pump starts when the tank is empty and the valve is open.",
			"The new drug, taken with a meal, is safe for children.",
			"The city will open the new bridge, assuming the weather holds.",
		},
		"number": {
			"The flood destroyed the old bridge, which cost 40 million pounds.",
			"After the second storm, the town counted 12 ruined houses.",
		},
		"restriction": {
			"In Japan, the drug is banned for young children.",
			"In the dream, the captain left the old harbour.",
			"Older patients must avoid drugs such as warfarin.",
			"The new drug cures skin cancer (in mice).",
			"Really high doses of the drug damage the liver.",
			"Patients, who smoke, face a higher risk of infection.",
			"Tell the doctor about any medicine, including herbal teas.",
		},
		"stance": {
			"The new battery is very reliable in cold weather.",
			"The opposition party cautiously welcomed the new plan.",
			"The council first approved the new dam and then cancelled the contract.",
		},
		"grammar": {
			"The debate showed concern about new housing, freeing derelict land, and litter.",
			"The cook washed and dried the dirty cups.",
			"The rash causes severe itching, swelling and pain.",
			"The mayor presented the captain, Ann Lund, with a gold medal.",
			"Peru is among the few nations, including Chile and Cuba, that oppose the plan.",
			"The flood hit the old town, and it closed the village clinic too, which nobody expected.",
		},
		"later words": {
			"The World Health Organization (WHO) tracks the outbreak closely.",
			"After Lund found the key, the guard arrested him at the gate.",
		},
		"another language": {"Ines Okafor, eine Ärztin aus Leeds, eröffnete eine neue Station."},
	} {
		for _, text := range texts {
			assert.Equal(t, []string{text}, pruned(t, compress.Prune{}, "", text), why)
		}
	}
}

func TestPruneKeepsWhatIsAsked(t *testing.T) {
	for _, c := range []struct{ query, text string }{
		{"railway", "The flood destroyed the old bridge, which carried the railway."},
		{"When did the captain leave?", "After a long dinner, the captain left the old harbour."},
		{"Where did the captain land?", "The captain reached the small island, which lies near Skye."},
		{"Why did the captain leave?", "The captain left the old harbour, wanting a calmer berth."},
		{"Who is Okafor?", "Ines Okafor, who runs the clinic, opened a new ward."},
		{"Which places did the storm damage?", "The storm damaged several coastal towns, including fishing ports."},
	} {
		assert.Greater(t, len(pruned(t, compress.Prune{}, "", c.text)), 1, c.text)
		assert.Equal(t, []string{c.text}, pruned(t, compress.Prune{}, c.query, c.text), c.query)
	}
	const dated = "The bridge opened in 1932."
	assert.Equal(t, []string{dated}, pruned(t, compress.Prune{}, "When did the bridge open?", dated))
}

func TestPruneAfterOtherStages(t *testing.T) {
	chain := compress.Chain{compress.Antecedents{}, compress.Trim{}, compress.Prune{}}
	assert.Contains(t, pruned(t, chain, "", "However, after a long dinner, the captain left the old harbour."), "The captain left the old harbour.")
	assert.Contains(t, pruned(t, chain, "", "Ines Okafor opened the new ward, cutting a red ribbon. She thanked the local builders."),
		"Ines Okafor opened the new ward. She thanked the local builders.")
	assert.Contains(t, pruned(t, chain, "", "The flood destroyed the old bridge , which carried the railway ."), "The flood destroyed the old bridge.")
	assert.NotContains(t, pruned(t, chain, "", "With great effort the captain lifted the hatch and walked to the bridge."), "With great effort the captain walked to the bridge.")
	for _, text := range []string{
		"The mayor opened the new ward, thanking Ines Okafor. She runs the village clinic.",
		"The flood destroyed the old bridge, which carried the railway. This cut the town off.",
	} {
		assert.Equal(t, []string{text}, pruned(t, chain, "", text))
	}
}

func TestPruneVariantsAreFewAndShortestFirst(t *testing.T) {
	const text = "Ines Okafor, who runs the clinic, opened a new ward, cutting a red ribbon."
	assert.Len(t, pruned(t, compress.Prune{}, "", text), 4)
	assert.Equal(t, []string{text, "Ines Okafor opened a new ward."}, pruned(t, compress.Prune{Variants: 2}, "", text))
}

func TestPruneNamesTheMissingLayer(t *testing.T) {
	topic := summarytest.Topic(t, "", "The dam burst.")
	_, err := compress.Prune{}.Compress(t.Context(), topic, topic.Documents.Passages()[0])
	require.ErrorIs(t, err, annotate.ErrMissingLayer)
}

func TestPruneConforms(t *testing.T) {
	parsing.CheckCompressor(t, compress.Prune{})
}
