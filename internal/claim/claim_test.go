package claim_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/claim"
)

func prepare(t *testing.T, d annotate.Document) *annotate.Collection {
	t.Helper()
	c, err := annotate.Preparer{}.Prepare(t.Context(), d)
	require.NoError(t, err)
	return c
}

func lastOf(t *testing.T, d annotate.Document) annotate.Passage {
	t.Helper()
	passages := prepare(t, d).Passages()
	return passages[len(passages)-1]
}

func last(t *testing.T, text string) annotate.Passage {
	t.Helper()
	return lastOf(t, annotate.Document{Text: text})
}

func knows(t *testing.T, known, text string) bool {
	t.Helper()
	return knowsDocument(t, annotate.Document{Text: known}, annotate.Document{Text: text})
}

// knowsDocument reports whether the last sentence of a document is known.
func knowsDocument(t *testing.T, known, d annotate.Document) bool {
	t.Helper()
	topic := &annotate.Topic{Documents: prepare(t, d), Known: prepare(t, known)}
	k, err := claim.NewKnown(t.Context(), topic)
	require.NoError(t, err)
	passages := topic.Documents.Passages()
	return k.Has(passages[len(passages)-1])
}

func TestWhatCannotMatter(t *testing.T) {
	for _, pair := range [][2]string{
		{"The dam burst.", "the  dam burst"},
		{"It won’t open, and we can't leave.", "It will not open and we cannot leave."},
		{"However, the police left.", "Police left."},
		{"On Monday, the levee burst.", "The levee burst on Monday."},
		{"The dam burst. [1]", "The dam burst."},
		{"Steps:\n1. Open the valve.", "Steps:\n- Open the valve"},
		{"Myths\n\nVaccines cause autism.", "Myths: Vaccines cause autism."},
		{"Twelve dead as levee gives way at Port Averly\n\nThe port is shut.", "Flood swamps the lower half of a river town\n\nThe port is shut."},
	} {
		assert.True(t, knows(t, pair[0], pair[1]), pair)
	}
}

func TestWhatCouldMatter(t *testing.T) {
	for _, pair := range [][2]string{
		{"It is open.", "It was open."},
		{"It is open.", "It is open?"},
		{"The fund made 4%.", "The fund made -4%."},
		{"The fund made $4m.", "The fund made ($4m)."},
		{"The fund made $4m.", "The fund made -$4m."},
		{"The fund made $4m.", "The fund made £4m."},
		{"-4 degrees is the limit.", "4 degrees is the limit."},
		{"Give 5 mg.", "Give .5 mg."},
		{"It draws 5 mW.", "It draws 5 MW."},
		{"Cut it to 5' long.", `Cut it to 5" long.`},
		{"Run ls -r now.", "Run ls -R now."},
		{"Read a[1] first.", "Read a[2] first."},
		{"No, refunds are given.", "No refunds are given."},
		{"Few patients recovered.", "A few patients recovered."},
		{"It is fine, Ruiz said.", "It is fine, Okafor said."},
		{"Smith runs the mill. He resigned.", "Jones runs the mill. He resigned."},
		{"Acme fell. It lost $5m.", "Borden fell. It lost $5m."},
		{"Give 5 mg.", "For children:\n- Give 5 mg."},
		{"Tasks:\n- [ ] Order the valve.", "Tasks:\n- [x] Order the valve."},
		{"Staff who are ill may leave.", "Staff, who are ill, may leave."},
		{"The cure is safe.", `The "cure" is safe.`},
		{"1. Remove the cap.\n2. Close the valve.", "1. Close the valve.\n2. Remove the cap.\n3. Close the valve."},
		{"Always:\n- Give aspirin.", "Never:\n- Give aspirin."},
		{"Give aspirin.", "Never:\n- Give aspirin."},
		{"Aspirin\n\nTake two daily.", "Warfarin\n\nTake two daily."},
		{"Ana: Hello.\nBo: Hi.\nAna: Well. I agree.", "Ana: Hello.\nBo: Hi.\nBo: Well. I agree."},
		{"Plan | Price\nBasic | 5\nPro | 9", "Plan | Seats\nBasic | 5\nPro | 9"},
	} {
		assert.False(t, knows(t, pair[0], pair[1]), pair)
		assert.False(t, knows(t, pair[1], pair[0]), pair)
	}
}

func TestADayIsCountedFromTheDocumentsDate(t *testing.T) {
	on := func(day int, text string) annotate.Document {
		return annotate.Document{Text: text, Date: time.Date(2024, 3, day, 0, 0, 0, 0, time.UTC)}
	}
	assert.False(t, knowsDocument(t, on(5, "Port shut today."), on(6, "The port shut today.")))
	assert.True(t, knowsDocument(t, on(5, "Port shut on Monday."), on(6, "The port shut on Monday.")))
	assert.False(t, knowsDocument(t, on(5, "Port shut on Monday."), on(12, "The port shut on Monday.")))
	summary := annotate.Document{Text: "[2024-03-05] The port shut today."}
	assert.True(t, knowsDocument(t, summary, on(5, "The port shut today.")))
	assert.False(t, knowsDocument(t, summary, on(6, "The port shut today.")))
}

func TestATitleSaysWhatAPassageIsAbout(t *testing.T) {
	assert.False(t, knowsDocument(t, annotate.Document{Title: "Aspirin", Text: "Take two daily."}, annotate.Document{Title: "Warfarin", Text: "Take two daily."}))
	assert.True(t, knowsDocument(t, annotate.Document{Text: "[Warfarin] Take two daily."}, annotate.Document{Title: "Warfarin", Text: "Take two daily."}))
}

func TestCompare(t *testing.T) {
	for pair, want := range map[[2]string]claim.Conflict{
		{"The water is safe, it said on Monday.", "The water isn't safe, it said on Tuesday."}: claim.Denies,
		{"The drug reduces pain.", "The drug does not reduce pain."}:                           claim.Denies,
		{"Patients over 65 should take it.", "Patients under 65 should not take it."}:          claim.Opposes,
		{"The crash killed 12 people.", "Some 15 people were killed in the crash."}:            claim.Varies,
		{"If dry, the ferry sails.", "If foggy, the ferry does not sail."}:                     claim.Opposes,
		{"The bridge is safe.", "The bridge is unsafe."}:                                       claim.Denies,
		{"Acme sued Borden.", "Borden sued Acme."}:                                             claim.Varies,
		{"The drug is not safe.", "The drug is never safe for children in hospital."}:          claim.None,
		{"Is the drug safe?", "The drug is not safe."}:                                         claim.None,
		{"The dam burst.", "The dam burst."}:                                                   claim.None,
	} {
		assert.Equal(t, want, claim.Compare(last(t, pair[0]), last(t, pair[1])), pair)
		assert.Equal(t, want, claim.Compare(last(t, pair[1]), last(t, pair[0])), pair)
	}
}
