package answer_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/internal/seeded"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

func ask(t *testing.T, question string, texts ...string) answer.List {
	t.Helper()
	lists, err := answer.System{}.Answer(t.Context(), answer.Request{Question: question, Documents: summarytest.Documents(texts...)})
	require.NoError(t, err)
	require.Len(t, lists, 1)
	return lists[0]
}

func TestRigidLists(t *testing.T) {
	for _, c := range []struct {
		name, question string
		texts, want    []string
	}{
		{"coordination", "Who founded Norvik?", []string{"Norvik was founded in 1998 by Maria Lopez, John Baker and Anna Berg. Peter Walsh audits it."},
			[]string{"Maria Lopez", "John Baker", "Anna Berg"}},
		{"one answer beside a list", "Who founded Norvik?", []string{"Maria Lopez founded Norvik in 1998. Its first clerks were John Baker and Anna Berg."},
			[]string{"Maria Lopez"}},
		{"apposition", "Who opened the bridge?", []string{"The mayor, Maria Lopez, opened the bridge on Monday. John Baker watched."}, []string{"Maria Lopez"}},
		{"described names", "Who wrote the opera?", []string{"The opera was written by the composer Maria Lopez and the poet John Baker."}, []string{"Maria Lopez", "John Baker"}},
		{"attached places", "Who signed the letter?", []string{"The letter was signed by Maria Lopez of Madrid and John Baker of Leeds."}, []string{"Maria Lopez", "John Baker"}},
		{"a repeated preposition", "Where did the circus perform?", []string{"The circus performed in Paris, and in Rome, and in Vienna."}, []string{"Paris", "Rome", "Vienna"}},
		{"a pronoun", "Who repaired the pump?", []string{"Maria Lopez arrived at noon. She repaired the pump."}, []string{"Maria Lopez"}},
		{"variants of a name", "Who repaired the pump?", []string{"Lopez repaired the pump.", "Maria Lopez repaired the pump on Friday."}, []string{"Maria Lopez"}},
		{"the lexicon's classes", "Which rivers flooded?", []string{"The Danube, the Rhine and Vienna flooded in June."}, []string{"Danube", "Rhine"}},
		{"common nouns", "Which animals escaped from the zoo?", []string{"Wolves and bears escaped from the zoo, and keepers ran after them."}, []string{"Wolves", "bears"}},
		{"several documents", "Which countries signed the treaty?",
			[]string{"France and Italy signed the treaty in Geneva.", "Norway signed the treaty a week later.", "Spain did not sign the treaty.", "Brazil exports coffee."},
			[]string{"France", "Italy", "Norway"}},
		{"a negated question", "Which countries did not sign the treaty?", []string{"France and Italy signed the treaty.", "Spain did not sign the treaty."}, []string{"Spain"}},
		{"a refusal", "Which countries signed the treaty?", []string{"France signed the treaty.", "Spain refused to sign the treaty."}, []string{"France"}},
		{"who did what to whom", "Who defeated John Baker?", []string{"Maria Lopez defeated John Baker.", "John Baker defeated Peter Walsh."}, []string{"Maria Lopez"}},
		{"another's fact", "Where was Maria Lopez born?", []string{"Maria Lopez was born in Lima. John Baker was born in Leeds."}, []string{"Lima"}},
		{"a story that goes on", "Who led the Norvik choir?", []string{"The Norvik choir was led by Maria Lopez. It was later led by John Baker."}, []string{"Maria Lopez", "John Baker"}},
		{"dates", "When did the mill burn?", []string{"The mill, which has 40 looms, burned in 1902 and 1931."}, []string{"1902", "1931"}},
		{"a town with its country", "Where was the summit held?", []string{"The summit was held in Lyon, France."}, []string{"Lyon, France"}},
		{"titles", "Which songs did the band play?", []string{`The band played "Blue Harbour" and "After the Rain".`}, []string{"Blue Harbour", "After the Rain"}},
		{"a nickname", "Who coached the team?", []string{`James "Red" Walsh coached the team.`}, []string{`James "Red" Walsh`}},
		{"no keyword", "Who won the election?", []string{"Maria Lopez opened the bridge."}, nil},
		{"no such fact", "Who designed the bridge?", []string{"Maria Lopez and John Baker crossed the bridge."}, nil},
		{"no such thing", "Which rivers flooded?", []string{"Vienna and Budapest flooded."}, nil},
		{"a question is no source", "Who designed the bridge?", []string{"Did Maria Lopez design the bridge?"}, nil},
		{"an opinion", "Who praised the plan?", []string{"Maria Lopez praised the plan.", "John Baker criticized the plan."}, []string{"Maria Lopez"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			list := ask(t, c.question, c.texts...)
			assert.Equal(t, answer.Rigid, list.Question.Kind)
			assert.ElementsMatch(t, c.want, list.Texts())
		})
	}
}

func TestAnswersCiteTheirSource(t *testing.T) {
	documents := sample.Documents()
	texts := map[string]string{}
	for _, d := range documents {
		texts[d.ID] = d.Text
	}
	request := answer.Request{Documents: documents, Explain: true}
	lists, err := answer.System{Sentences: 12}.Series(t.Context(), request, "Who resigned?", "Which crops were spoiled?", "Why did the sirens fail?")
	require.NoError(t, err)
	assert.Equal(t, []string{"Anselm Drey"}, lists[0].Texts())
	assert.Equal(t, []string{"wheat", "barley"}, lists[1].Texts())
	assert.Contains(t, lists[2].Answers[0].Text, "batteries were dead")
	for _, list := range lists {
		for _, a := range list.Answers {
			assert.Equal(t, a.Text, texts[a.Document][a.Span.Start:a.Span.End])
			assert.Equal(t, a.Support, texts[a.Document][a.SupportSpan.Start:a.SupportSpan.End])
			assert.InDelta(t, a.Score, a.Explanation.Value, 1e-9)
		}
	}
	sum := 0.0
	for _, part := range lists[1].Answers[0].Explanation.Parts {
		sum += part.Value
	}
	assert.InDelta(t, lists[1].Answers[0].Score, sum, 1e-6)
}

func TestStrangersAreNoAnswer(t *testing.T) {
	lists, err := answer.System{}.Series(t.Context(), answer.Request{Documents: sample.Documents()},
		"Who designed the levee?", "Who built the hospital?", "Which countries sent aid?", "Which animals drowned in the flood?")
	require.NoError(t, err)
	for _, list := range lists {
		assert.Empty(t, list.Texts(), list.Question.Text)
	}
}

func TestASquishyListKeepsToItsWords(t *testing.T) {
	for words, limit := range map[int]int{0: 250, 60: 60} {
		lists, err := answer.System{}.Answer(t.Context(), answer.Request{Question: "Why did the levee fail?", Documents: sample.Documents(), Words: words})
		require.NoError(t, err)
		used := annotate.CountWords(strings.Join(lists[0].Texts(), " "))
		assert.LessOrEqual(t, used, limit)
		assert.Greater(t, used, limit/2)
	}
}

func TestPreparedAndAnnotatedDocumentsGiveTheSameAnswers(t *testing.T) {
	shallow, err := answer.System{}.Prepare(t.Context(), sample.Documents()...)
	require.NoError(t, err)
	deep, err := annotate.Preparer{Annotator: papers.Annotator(), Layers: annotate.Senses<<1 - 1}.Prepare(t.Context(), sample.Documents()...)
	require.NoError(t, err)
	for _, request := range []answer.Request{{Documents: sample.Documents()}, {Prepared: shallow}, {Prepared: deep}} {
		lists, err := answer.System{Sentences: 9}.Series(t.Context(), request, "Who leads the inquiry?", "When were the sirens installed?")
		require.NoError(t, err)
		assert.Equal(t, []string{"Renata Solvik"}, lists[0].Texts())
		assert.Equal(t, []string{"2009"}, lists[1].Texts())
	}
}

type retriever func() ([]answer.Hit, error)

func (r retriever) Retrieve(context.Context, string, int) ([]answer.Hit, error) { return r() }

func TestACallersRetriever(t *testing.T) {
	hits := []answer.Hit{{Passage: annotate.Document{ID: "log", Text: "Maria Lopez repaired the pump."}, Offset: 100}, {Passage: annotate.Document{ID: "log"}}}
	request := answer.Request{Question: "Who repaired the pump?", Retriever: retriever(func() ([]answer.Hit, error) { return hits, nil })}
	lists, err := answer.System{}.Answer(t.Context(), request)
	require.NoError(t, err)
	lists[0].Answers[0].Score = 1
	written, err := json.Marshal(lists[0].Answers)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"text": "Maria Lopez", "document": "log", "span": [100, 111], "support": "Maria Lopez repaired the pump.", "supportSpan": [100, 130], "score": 1}]`, string(written))

	hits[0].Passage.ID = ""
	_, err = answer.System{}.Answer(t.Context(), request)
	require.ErrorIs(t, err, summarize.ErrBadStage)

	offline := errors.New("offline")
	request.Retriever = retriever(func() ([]answer.Hit, error) { return nil, offline })
	_, err = answer.System{}.Answer(t.Context(), request)
	require.ErrorIs(t, err, offline)
}

func TestBM25TakesNeighboursAndNoCopies(t *testing.T) {
	collection, err := answer.System{}.Prepare(t.Context(), summarytest.Documents(
		"It was dark. Rain fell. The pump broke. Nobody came. Day dawned.", strings.Repeat("The pump broke. ", 1000), "Cats sleep.")...)
	require.NoError(t, err)
	hits, err := answer.BM25{Collection: collection}.Retrieve(t.Context(), "pump", 3)
	require.NoError(t, err)
	require.Len(t, hits, 1)
	assert.Equal(t, "Rain fell. The pump broke. Nobody came.", hits[0].Passage.Text)
	assert.Equal(t, 13, hits[0].Offset)
}

func TestBadRequests(t *testing.T) {
	documents := summarytest.Documents("The pump broke.")
	for _, c := range []struct {
		request answer.Request
		want    error
	}{
		{answer.Request{Question: "Who?"}, summarize.ErrNoDocuments},
		{answer.Request{Question: " ? ", Documents: documents}, summarize.ErrInvalidRequest},
		{answer.Request{Question: "Who?", Documents: documents, Words: -1}, summarize.ErrInvalidRequest},
		{answer.Request{Question: "Who?", Documents: documents, Kind: "soft"}, summarize.ErrInvalidRequest},
		{answer.Request{Question: "Who?", Documents: documents, Retriever: answer.BM25{}}, summarize.ErrInvalidRequest},
		{answer.Request{Question: "Who\xff?", Documents: documents}, fault.ErrInvalidUTF8},
		{answer.Request{Question: strings.Repeat("Who broke it? ", 65), Documents: documents}, annotate.ErrTooLarge},
		{answer.Request{Question: strings.Repeat("pump ", 20000), Documents: documents}, annotate.ErrTooLarge},
	} {
		_, err := answer.System{}.Answer(t.Context(), c.request)
		require.ErrorIs(t, err, c.want)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := answer.System{}.Answer(cancelled, answer.Request{Question: "What broke?", Documents: documents})
	require.ErrorIs(t, err, context.Canceled)
}

func TestAnyTextGivesAnswersThatAreInIt(t *testing.T) {
	words := strings.Fields("who what which where when how many did not is are the and or of by in to , , . ? ( ) \" `` '' - 's she they it its " +
		"Maria Lopez France Danube 1998 two rivers pump signed refused like dislike about great awful but é 北京")
	text := func(most int) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(words), 0, most), func(w []string) string { return strings.Join(w, " ") })
	}
	seeded.Check(t, func(t *rapid.T) {
		source := text(60).Draw(t, "text")
		request := answer.Request{
			Target: text(2).Draw(t, "target"), Documents: []annotate.Document{{Text: source}},
			Kind: rapid.SampledFrom([]answer.Kind{"", answer.Rigid}).Draw(t, "kind"),
		}
		questions := []string{"which " + text(7).Draw(t, "first"), text(7).Draw(t, "second") + " pump"}
		lists, err := answer.System{}.Series(t.Context(), request, questions...)
		require.NoError(t, err)
		for _, list := range lists {
			for _, a := range list.Answers {
				require.Equal(t, source[a.Span.Start:a.Span.End], a.Text)
			}
		}
		again, err := answer.System{}.Series(t.Context(), request, questions...)
		require.NoError(t, err)
		require.Equal(t, lists, again)
	})
}
