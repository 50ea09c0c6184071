package annotate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/seeded"
)

func structured(t *testing.T, d annotate.Document) *annotate.Document {
	t.Helper()
	c, err := annotate.Preparer{}.Prepare(t.Context(), d)
	require.NoError(t, err)
	require.NoError(t, c.Document(0).Validate())
	return c.Document(0)
}

// outline writes each block as kind(head) text.
func outline(d *annotate.Document) (blocks []string) {
	for _, b := range d.Blocks {
		text := strings.Join(strings.Fields(d.Text[b.Start:b.End]), " ")
		blocks = append(blocks, fmt.Sprintf("%v(%s) %s", b.Kind, d.Text[b.Head.Start:b.Head.End], text))
	}
	return blocks
}

func TestRulesFindBlocks(t *testing.T) {
	for text, want := range map[string][]string{
		"The dam burst. Schools closed.":                      nil,
		"There is only one small catch: it is slow. We wait.": nil,
		"It rained. The following day it cleared. We left.":   nil,
		"# Drugs\n\n## Warfarin\n\nTake one.\n\n## Aspirin\n\nTake two.": {
			"section(Drugs) # Drugs ## Warfarin Take one. ## Aspirin Take two.", "section(Warfarin) ## Warfarin Take one.", "section(Aspirin) ## Aspirin Take two.",
		},
		"Myths\n\nCold air causes flu.\n\nFacts\n\nRest helps.": {"section(Myths) Myths Cold air causes flu.", "section(Facts) Facts Rest helps."},
		"Never:\n- Use butter. It burns.\n- Use ice:\n  - cubes\n\nCool it.": {
			"list(Never:) - Use butter. It burns. - Use ice: - cubes", "item() - Use butter. It burns.", "item() - Use ice: - cubes", "list(- Use ice:) - cubes", "item() - cubes",
		},
		"Signs include:\n    A cough\n    Chest pain\n\nSee a doctor.": {"list(Signs include:) A cough Chest pain", "item() A cough", "item() Chest pain"},
		"These are banned:\n- knives\n\n2. Guide dogs\n\nDogs are welcome.": {
			"list(These are banned:) - knives", "item() - knives", "section(2. Guide dogs) 2. Guide dogs Dogs are welcome.",
		},
		"She made the following claims. He stole. He lied.\n\nIt rained.": {"list(She made the following claims.) He stole. He lied."},
		"Run this:\n\n```\nmake all. Now\n```\n":                          {"code(Run this:) make all. Now"},
		"Drug | Dose\nWarfarin | 5 mg. Daily.":                            {"table(Drug | Dose) Drug | Dose Warfarin | 5 mg. Daily.", "row(Warfarin) Warfarin | 5 mg. Daily."},
		"He wrote this:\n> The mayor stole.\n> Twice.\nThat is false.":    {"quotation(He wrote this:) > The mayor stole. > Twice."},
		"Falling: The pound fell, and traders said 'we are worried'.":     {"field(Falling) Falling: The pound fell, and traders said 'we are worried'."},
		"Total: $4,200\nDue date: 3 March":                                {"field(Total) Total: $4,200", "field(Due date) Due date: 3 March"},
		"ADULTS - Take two. Wait.\nCHILDREN - Take one.":                  {"field(ADULTS) ADULTS - Take two. Wait.", "field(CHILDREN) CHILDREN - Take one."},
		"Is it safe?\nNo. Ask first.\n\nIt is cheap.":                     {"answer(Is it safe?) No. Ask first."},
		"The pier at dusk. Photo: Ana Ruiz\n\nIt reopened.":               {"caption() Photo: Ana Ruiz"},
		"Ann: I left. It was late.\nsupervisor: We know.\n\nThe call ended.": {
			"turn(Ann) Ann: I left. It was late.", "turn(supervisor) supervisor: We know.",
		},
		"Doctor: Do you smoke?\nPatient: No.": {"turn(Doctor) Doctor: Do you smoke?", "turn(Patient) Patient: No.", "answer(Doctor: Do you smoke?) Patient: No."},
	} {
		assert.Equal(t, want, outline(structured(t, annotate.Document{Text: text})), text)
		crlf := structured(t, annotate.Document{Text: "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")})
		assert.Equal(t, want, outline(crlf), "saved on Windows: %s", text)
	}
}

func TestRulesReadTranscriptsAsProgramsSaveThem(t *testing.T) {
	for text, time := range map[string]string{
		"Ana Ruiz   0:03\nWe moved it.\n\nBen Obi   0:11\nI see. I will tell them.\n":                            "0:11",
		"[Ana Ruiz] 10:01:03\nWe moved it.\n\n[Ben Obi] 10:01:11\nI see. I will tell them.":                      "10:01:11",
		"Ana Ruiz [9:58 AM]\nWe moved it.\nBen Obi [10:01 AM]\nI see. I will tell them.":                         "10:01 AM",
		"[10:00] Ana Ruiz: We moved it\n[10:01] Ben Obi: I see. I will tell them.":                               "10:01",
		"3/1/24, 10:00 - Ana Ruiz: We moved it\n3/1/24, 10:01 - Ben Obi: I will tell them.":                      "3/1/24, 10:01",
		"10:00:01 From Ana Ruiz to Everyone:\n\tWe moved it\n10:01:02 From Ben Obi to Everyone:\n\tI will tell.": "10:01:02",
		"Ana Ruiz (00:03): We moved it.\nBen Obi (00:11): I will tell them.":                                     "00:11",
		"Ana Ruiz: We moved it.\nBen Obi: I see. I will tell them.":                                              "",
	} {
		d := structured(t, annotate.Document{Text: text})
		assert.Equal(t, annotate.Locator{Speaker: "Ben Obi", Time: time}, d.Passage(len(d.Sentences)-1).Locator(), text)
	}
	irc := structured(t, annotate.Document{Text: "[20:09] <ann> install grub first\n[20:14] <bob> it broke my laptop\n[20:15] * cat waves"})
	assert.Equal(t, "it broke my laptop", irc.Passage(3).Text())
	assert.Equal(t, annotate.Locator{Speaker: "bob", Time: "20:14"}, irc.Passage(3).Locator())
	assert.Empty(t, irc.Passage(len(irc.Sentences)-1).Locator().Speaker)
}

func TestSentencesFollowGivenBlocks(t *testing.T) {
	const text = "Set up. Fast\nrun it so\nif x:\n  go. Now\nthen wait"
	span := func(part string) annotate.Span {
		return annotate.Span{Start: strings.Index(text, part), End: strings.Index(text, part) + len(part)}
	}
	d := structured(t, annotate.Document{Text: text, Pages: []int{0, span("then").Start}, Blocks: []annotate.Block{
		{Span: span(text), Kind: annotate.SectionBlock, Head: span("Set up. Fast")},
		{Span: span("if x:\n  go. Now"), Kind: annotate.CodeBlock},
	}})
	var got []string
	for i := range d.Sentences {
		got = append(got, d.Passage(i).Text())
	}
	assert.Equal(t, []string{"Set up. Fast", "run it so", "if x:\n  go. Now", "then wait"}, got)
	assert.Equal(t, span("run it so"), d.Enclosing(span("go.").Start, annotate.CodeBlock).Head)
	assert.Equal(t, annotate.Locator{Section: []string{"Set up. Fast"}, Page: 2}, d.Passage(3).Locator())
}

func TestCompleteBlocksGetNoMore(t *testing.T) {
	assert.Empty(t, structured(t, annotate.Document{Text: "Never:\n- Use ice.", Layers: annotate.Blocks}).Blocks)
}

func TestBlocksThatCrossAreRefused(t *testing.T) {
	_, err := annotate.Preparer{}.Prepare(t.Context(), annotate.Document{Text: "The dam burst.", Blocks: []annotate.Block{
		{Span: annotate.Span{Start: 0, End: 7}}, {Span: annotate.Span{Start: 4, End: 14}},
	}})
	assert.ErrorIs(t, err, annotate.ErrInvalidAnnotation)
}

func TestIdentifiersAreNeverSplit(t *testing.T) {
	for text, want := range map[string]int{
		"Pass an http.Client to the function.":                                  1,
		"It returns time.Duration values and a sqlite3.Row.":                    1,
		"Use errors.Is to compare, or call time.Now.":                           1,
		"A field of type sync.Mutex is not copied.":                             1,
		"Call os.path.join with max_wal_size as a parameter.":                   1,
		"If You fail to notify Us, or if We fail to notify You of it, it ends.": 1,
		"The dam held.Crews went home.":                                         2,
		"It lives in your intestines.If so, see a doctor.":                      2,
	} {
		assert.Len(t, structured(t, annotate.Document{Text: text}).Sentences, want, text)
	}
}

func TestBlocksOfAnyLayoutAreValid(t *testing.T) {
	pieces := []string{
		"\n", "\n", "\n\n", " ", "  ", "- ", "1. ", "a) ", "# ", "> ", "```", " | ", "\t", ":", "?", ".", "Ann: ", "[10:01] ", "<bob> ", "Ana Ruiz  0:03",
		"Never", "the following", "I left", "Yes", "ADULTS - ", "===", "é", "Photo: ",
	}
	seeded.Check(t, func(r *rapid.T) {
		d := annotate.Document{Text: strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 80).Draw(r, "text"), "")}
		require.NoError(r, new(annotate.Rules).Annotate(t.Context(), &d, annotate.Basic))
		require.NoError(r, d.Validate())
		for _, b := range d.Blocks {
			for _, edge := range []int{b.Start, b.End} {
				if i := d.SentenceAt(edge); i < len(d.Sentences) {
					require.GreaterOrEqual(r, d.Sentences[i].Start, edge, "a sentence crosses the edge of a %v", b.Kind)
				}
			}
		}
	})
}
