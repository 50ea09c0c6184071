package summarize_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/summarize"
)

// choosing returns the default with a selector that knows nothing of frames, and
// takes the passages that hold any of the strings.
func choosing(wanted ...string) summarize.Pipeline {
	p := summarize.Default()
	p.Selector = summarize.SelectFunc(func(_ context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
		draft := problem.Draft()
		for _, text := range wanted {
			for i, passage := range problem.Passages {
				if strings.Contains(passage.Text(), text) {
					draft.Add(i)
				}
			}
		}
		return draft.Picks(), nil
	})
	return p
}

func framedText(t *testing.T, p summarize.Pipeline, words int, documents ...annotate.Document) string {
	t.Helper()
	summary, err := p.Summarize(t.Context(), summarize.Request{Documents: documents, Budget: summarize.Words(words)})
	require.NoError(t, err)
	return summary.Text
}

func TestAPassageComesWithItsFrame(t *testing.T) {
	const filler = "Rain fell all week. "
	for _, c := range []struct{ text, chosen, want string }{
		{"Never:\n- Use butter.\n- Use ice.", "ice", "Never:\n- Use butter.\n- Use ice."},
		{"# Flu\n\n## Myths\n\nCold air causes flu.\n\n## Facts\n\nRest helps.", "Cold air", "Myths: Cold air causes flu."},
		{"# Aspirin\n\nAspirin thins blood.\n\n# Warfarin\n\nIt rains. The dose is 5 mg.", "dose", "Warfarin: The dose is 5 mg."},
		{"# Aspirin\n\nAspirin thins blood.\n\n# Warfarin\n\nThe dose is 5 mg.", "thins", "Aspirin thins blood."},
		{"Drug | Dose\nAspirin | 300 mg\nWarfarin | 5 mg", "5 mg", "Drug | Dose\nWarfarin | 5 mg"},
		{"Run this:\n\n```\nmake all\n  --fast\n```", "make", "Run this:\nmake all\n  --fast"},
		{"Ann: I looked. The treasurer stole the money.\nBob: We will see.", "stole", "Ann: The treasurer stole the money."},
		{"Ana Ruiz   0:03\nWe moved the launch.\n\nBen Obi   0:11\nI will tell the shops.", "shops", "Ben Obi: I will tell the shops."},
		{"Is ibuprofen safe?\nNo. Ask your doctor for another painkiller.", "doctor", "Is ibuprofen safe?\nNo. Ask your doctor for another painkiller."},
		{filler + "Bleach cures the virus. False. Stay at home.", "Bleach", "Bleach cures the virus. False."},
		{filler + "Aspirin is safe to take. But not for children.", "Aspirin", "Aspirin is safe to take. But not for children."},
		{"The mayor was arrested. " + filler + "\n\nCorrection: The mayor was not arrested.", "mayor was arrested", "The mayor was arrested.\nCorrection: The mayor was not arrested."},
		{"Lund said: “We must act. It rained. The old levee is quite safe today. Go home.”", "levee", "Lund said: “We must act.” “The old levee is quite safe today.”"},
		{filler + "'This is a disgrace. The police planted the gun in a car. We will appeal,' Lund said.", "gun", "'The police planted the gun in a car. We will appeal,' Lund said."},
		{"Ines Okafor runs the clinic. The roof leaked. She fixed the tiles.", "tiles", "Ines Okafor runs the clinic. She fixed the tiles."},
		{"Acme rose. Borden cut 400 jobs. The company lost money.", "money", "Borden cut 400 jobs. The company lost money."},
		{"Jane Taylor found a crack. " + filler + "Repairs take weeks, Ms Taylor said.", "Repairs", "Jane Taylor found a crack. Repairs take weeks, Ms Taylor said."},
		{"For children, the rules differ. The dose is 5 mg.", "dose", "For children, the rules differ. The dose is 5 mg."},
		{"Prosecutors allege a long scheme. It rained. Hale forged the books.", "forged", "Prosecutors allege a long scheme. Hale forged the books."},
		{"Acme Corp gained. Shares rose 4%. Borden Inc warned. Shares fell 9%.", "fell", "Borden Inc warned. Shares fell 9%."},
		{"Our fee is $10.*\n\nWe ship daily.\n\n*Only for the first month.", "fee", "Our fee is $10.* *Only for the first month."},
		{filler + "Garlic cures tumours. There is no evidence for this.", "Garlic", "Garlic cures tumours. There is no evidence for this."},
		{"Q. Did you take the money?\nA. No, I never took any money.", "never", "Q. Did you take the money?\nA. No, I never took any money."},
		{"Plan    Price\nFree    $0\nPro     $20", "Pro ", "Plan Price\nPro $20"},
		{"Drug: Aspirin\nDose: take 300 mg with some food\n\nDrug: Warfarin\nDose: take 5 mg with some water", "5 mg", "Drug: Warfarin.\nDose: take 5 mg with some water."},
		{"Ruiz met Paul Grell. Ruiz met Mark Grell. It rained. Grell was charged.", "charged", "Ruiz met Mark Grell. Grell was charged."},
		{"Proposed order, submitted by the mother and not yet signed\n\nThe father shall pay 900 pounds.", "father", "Proposed order, submitted by the mother and not yet signed: The father shall pay 900 pounds."},
		{filler + "Lund ran a mill. Before that, Lund taught.", "taught", "Lund ran a mill. Before that, Lund taught."},
	} {
		assert.Equal(t, c.want, framedText(t, choosing(c.chosen), 100, annotate.Document{Text: c.text}), c.text)
	}
}

func TestAPronounBringsItsAntecedent(t *testing.T) {
	const before = "Ines Okafor runs the clinic. "
	for sentence, leans := range map[string]bool{
		"She opened it in May.":                       true,
		"On Monday, she hired a nurse.":               true,
		`"We are ready," she said.`:                   true,
		"But they want more money.":                   true,
		"It treats only adults.":                      true,
		"It is not helpful for children.":             true,
		"It may be used if beds run out.":             true,
		"It is expected that queues grow.":            false,
		"It is easy to find.":                         true,
		"It is easy to book a visit.":                 false,
		"It is expected to grow.":                     true,
		"These visits are free.":                      true,
		"Otherwise, patients would have to travel.":   true,
		"Jaw set, she signed the lease.":              true,
		"At first, this caused queues.":               true,
		"Instead of waiting, patients call.":          false,
		"Okafor said that she hired a nurse.":         true,
		"Ana Lund said that she hired a nurse.":       false,
		"In her speech, Ana Lund thanked the staff.":  false,
		"Nurses say that they want more money.":       false,
		"It is hard to find nurses.":                  false,
		"This year the budget doubled.":               false,
		"Those who are ill should call first.":        false,
		"The clinic closes when it runs out of beds.": false,
		"US officials paid for the roof.":             false,
	} {
		want := sentence
		if leans {
			want = before + sentence
		}
		p := choosing(sentence)
		p.Compressor = nil
		assert.Equal(t, want, framedText(t, p, 100, annotate.Document{Text: before + sentence}))
	}
}

func TestAFrameIsPaidForOnce(t *testing.T) {
	list := annotate.Document{Text: "Rain fell.\n\nDo not ever:\n- use butter\n- use ice\n- use oil"}
	assert.Empty(t, framedText(t, choosing("ice"), 5, list))
	assert.Equal(t, "Do not ever:\n- use ice.", framedText(t, choosing("ice", "oil"), 8, list))
	assert.Equal(t, "Do not ever:\n- use ice.\n- use oil.", framedText(t, choosing("ice", "oil"), 9, list))
}

func TestTheReaderLearnsWhichDayAndSubject(t *testing.T) {
	date := time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)
	assert.Equal(t, "[2024-03-01] The pier reopens on Friday.", framedText(t, choosing("pier"), 20, annotate.Document{Date: date, Text: "The pier reopens on Friday."}))
	assert.Equal(t, "The pier is old.", framedText(t, choosing("pier"), 20, annotate.Document{Date: date, Text: "The pier is old."}))
	assert.Equal(t, "[Warfarin] The dose is 5 mg.", framedText(t, choosing("5 mg"), 20,
		annotate.Document{Title: "Aspirin", Text: "Aspirin thins blood."}, annotate.Document{Title: "Warfarin", Text: "The dose is 5 mg."}))
}

func TestWhatACallersCompressorDropsNeverAppears(t *testing.T) {
	p := summarize.Default()
	p.Compressor = compress.Chain{p.Compressor, compress.Func(func(_ context.Context, _ *annotate.Topic, passage annotate.Passage) ([]annotate.Passage, error) {
		if strings.Contains(passage.Text(), "Okafor") {
			return nil, nil
		}
		return []annotate.Passage{passage}, nil
	})}
	for _, query := range []string{"Okafor", "vaccine", ""} {
		summary, err := p.Summarize(t.Context(), summarize.Request{
			Query: query, Budget: summarize.Words(50),
			Documents: []annotate.Document{{Text: "Ines Okafor runs the clinic. She has the vaccine. Rain fell."}},
		})
		require.NoError(t, err)
		assert.NotContains(t, summary.Text, "Okafor", query)
		assert.NotContains(t, summary.Text, "She", query)
	}
}

func TestRankGivesEachPassageItsFrame(t *testing.T) {
	ranked, err := summarize.Default().Rank(t.Context(), summarize.Request{
		Query: "butter", Documents: []annotate.Document{{Text: "# Burns\n\nNever:\n- Use butter."}},
	})
	require.NoError(t, err)
	require.NotEmpty(t, ranked)
	assert.Equal(t, "- Use butter.", ranked[0].Text)
	assert.Equal(t, []string{"Burns"}, ranked[0].Section)
	require.NotEmpty(t, ranked[0].Frame)
	assert.Equal(t, "Never:", ranked[0].Frame[len(ranked[0].Frame)-1].Text)
}

func TestWhatMayOverturnAnAnswerComesBeforeFiller(t *testing.T) {
	for _, c := range []struct{ text, query, caution string }{
		{"Dara Holm won the marathon. Crowds lined the route. Sponsors liked the marathon. Hours later she was disqualified.", "Who won the marathon?", "disqualified"},
		{"Crews held an exercise. The day began at six. A ferry sank and 40 passengers were injured.", "How many were injured?", "exercise"},
		{"The account pays 6% interest. Open it online. Statements are monthly. From May the rate is 0.5%.", "What interest does it pay?", "0.5%"},
	} {
		summary, err := summarize.Default().Summarize(t.Context(), summarize.Request{Query: c.query, Documents: []annotate.Document{{Text: c.text}}, Budget: summarize.Words(15)})
		require.NoError(t, err)
		assert.Contains(t, summary.Text, c.caution)
	}
}

func TestASentenceOfAReportComesWithWhatItTakesForGranted(t *testing.T) {
	const lead, scorer = "Real Madrid beat Granada 9-1 in front of a full house on Sunday. ", "Cristiano Ronaldo scored five goals. "
	report := annotate.Document{Text: lead + "Gareth Bale was the first to score. " + scorer + "The Portuguese international was in fine form."}
	assert.Equal(t, lead+scorer+"The Portuguese international was in fine form.", framedText(t, choosing("Portuguese"), 50, report))
	assert.Empty(t, framedText(t, choosing("Portuguese"), 20, report))
}

func TestTwoPassagesKeepTheChangeOfSubjectBetweenThem(t *testing.T) {
	crashes := annotate.Document{Text: "A bus overturned. Everyone walked away.\n\nA lorry crashed there once. Eleven people died."}
	assert.Equal(t, "A bus overturned. A lorry crashed there once. Eleven people died.", framedText(t, choosing("bus", "Eleven"), 11, crashes))
	assert.NotContains(t, framedText(t, choosing("bus", "Eleven"), 7, crashes), "Eleven")
}

func TestAFigureComesWithItsLatestRevision(t *testing.T) {
	for _, words := range []int{30, 50, 250} {
		summary, err := summarize.Default().Summarize(t.Context(), summarize.Request{Query: "How many people died?", Documents: sample.Documents(), Budget: summarize.Words(words)})
		require.NoError(t, err)
		assert.Contains(t, summary.Text, "34", "in %d words", words)
	}
}
