package summarize_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// otherNews shares no word with the queries of these tests.
const otherNews = "Oats rose sharply. Rye fell again.\n\n"

func TestMatchingIsForgiving(t *testing.T) {
	for _, c := range []struct{ query, answer, readAs string }{
		{"connetion timout", "The connection timeout is a minute.", "connetion=connection timout=timeout"},
		{"mising", "Two boats are missing.", "mising=missing"},
		{"Zurich", "The bank moved to Zürich.", "Zurich=Zürich"},
		{"Zürich", "The bank moved to Zurich.", "Zürich=Zurich"},
		{"log in", "The login needs a badge.", "log=login"},
		{"login", "Staff log in with a badge.", "login=log in"},
		{"Aufgaben", "Die Hauptaufgaben sind klar.", "Aufgaben=Hauptaufgaben"},
		{"реки", "Река течёт быстро.", "реки=Река"},
		{"join", "Paths are built by os.path.join there.", ""},
		{"path.join", "Paths are built by os.path.join there.", ""},
		{"wal size", "Raise max_wal_size first.", ""},
		{"client", "Make one http.Client for all.", ""},
		{"hooks", "Set core.hooksPath first.", ""},
	} {
		summary := ask(t, c.query, summarize.Words(50), otherNews+c.answer)
		assert.Contains(t, summary.Text, c.answer, c.query)
		assert.Empty(t, summary.Missing, c.query)
		var readAs []string
		for _, r := range summary.ReadAs {
			readAs = append(readAs, r.Asked+"="+r.Found)
		}
		assert.Equal(t, c.readAs, strings.Join(readAs, " "), c.query)
	}
}

func TestAnotherWordIsNotATypo(t *testing.T) {
	for query, word := range map[string]string{
		"hypotension": "hypertension", "hypertension": "hypotension", "legal": "illegal", "illegal": "legal",
		"microeconomic": "macroeconomic", "interstate": "intrastate", "abduction": "adduction", "symptomatic": "asymptomatic",
		"harmful": "harmless", "connect": "disconnect", "possible": "impossible", "Iran": "Iraq", "horse": "house",
		"employer": "employee", "employees": "employer", "Niger": "Nigeria", "prednisone": "prednisolone", "Austria": "Australia",
		"count": "counterclaim",
		"1932":  "1923", "120000": "12000", "sha256": "sha265", "model3000": "model300",
	} {
		summary := ask(t, query, summarize.Words(50), otherNews+"The word was "+word+" that day.")
		assert.False(t, summary.Matched, query)
		assert.Equal(t, []string{query}, summary.Missing)
	}
}

func TestAnExactMatchOutranksANearOne(t *testing.T) {
	for _, c := range []struct{ query, near, exact string }{
		{"Zurich", "Zürich", "Zurich"},
		{"trainer", "train", "trainer"},
		{"work_mem", "maintenance_work_mem", "work_mem"},
		{"size", "max_size", "size"},
		{"--force-with-lease", "lease with force", "--force-with-lease"},
	} {
		near, exact := "They chose "+c.near+" today.", "They chose "+c.exact+" today."
		for _, texts := range [][]string{{near, exact}, {exact, near}} {
			summary := ask(t, c.query, summarize.Sentences(1), texts...)
			assert.Equal(t, exact, summary.Text, c.query)
			assert.Empty(t, summary.ReadAs, c.query)
		}
	}
}

func TestOneSlipOfTheKeyboardStillFindsTheWord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	words := strings.Fields("checkpoint warehouse telescope parliament hydrogen carpenter")
	text := "We saw the " + strings.Join(words, " there. We saw the ") + " there."
	for range 100 {
		word := words[random.IntN(len(words))]
		i := 1 + random.IntN(len(word)-2)
		typed := []string{word[:i] + word[i+1:], word[:i+1] + word[i:], word[:i] + word[i+1:i+2] + word[i:i+1] + word[i+2:], word[:i] + "q" + word[i+1:]}[random.IntN(4)]
		assert.Contains(t, ask(t, typed, summarize.Sentences(1), text).Text, word, typed)
	}
}

func TestAnAcronymMatchesItsDefinition(t *testing.T) {
	const defined = "Changes go to the write-ahead log (WAL) first.\n\n" + otherNews
	for query, answer := range map[string]string{
		"How large is the write-ahead log?": "The WAL is 16 megabytes large.",
		"How large is the WAL?":             "The write-ahead log is 16 megabytes large.",
	} {
		summary := ask(t, query, summarize.Sentences(1), defined+"The cache is 8 megabytes large.\n\n"+answer)
		assert.Equal(t, answer, summary.Text)
		assert.NotEmpty(t, summary.ReadAs)
	}
}

func TestACallerGivesSynonyms(t *testing.T) {
	request := summarize.Request{Query: "heart attack", Documents: documents(otherNews + "Aspirin helps in myocardial infarction."), Budget: summarize.Words(50)}
	assert.False(t, run(t, request).Matched)

	p := summarize.Default()
	p.Scorer = score.Ranker{Synonyms: [][]string{{"car", "automobile"}, {}, {"", "myocardial infarction", "heart attack"}}}
	summary, err := p.Summarize(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, "Aspirin helps in myocardial infarction.", summary.Text)
	assert.Empty(t, summary.Missing)
}
