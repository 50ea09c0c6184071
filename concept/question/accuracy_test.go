package question_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/internal/shareddata"
)

// studied is how many of Li and Roth's questions the rules were written from.
const studied = 2000

func labelledQuestions(t *testing.T) []string {
	t.Helper()
	latin1, err := os.ReadFile(shareddata.Path(t, "nlp/measure/questions/train.txt"))
	require.NoError(t, err)
	text, err := charmap.ISO8859_1.NewDecoder().String(string(latin1))
	require.NoError(t, err)
	return strings.Split(strings.TrimSpace(text), "\n")
}

// untokenize gives the questions as people write them.
var untokenize = strings.NewReplacer(" 's", "'s", " n't", "n't", " ?", "?", " ,", ",", "`` ", `"`, " ''", `"`, "s ' ", "s' ")

func plain(q string) string {
	return strings.ToLower(strings.NewReplacer("?", "", ",", "", `"`, "").Replace(q))
}

func accuracy(t *testing.T, lines []string, lexicon concept.Lexicon, rewrite func(string) string) float64 {
	t.Helper()
	right := 0
	for _, line := range lines {
		label, text, _ := strings.Cut(line, " ")
		if strings.HasPrefix(label, question.AnswerTypeOf(ask(t, rewrite(untokenize.Replace(text))).Narrative, lexicon).Class.String()) {
			right++
		}
	}
	return 100 * float64(right) / float64(len(lines))
}

func TestAnswerTypeAccuracy(t *testing.T) {
	lines := labelledQuestions(t)
	for _, c := range []struct {
		name    string
		lexicon concept.Lexicon
		rewrite func(string) string
		floor   float64
	}{
		{"with WordNet", wordnet.Lexicon{}, strings.TrimSpace, 85},
		{"no lexicon", nil, strings.TrimSpace, 85},
		{"with WordNet, lower case, no marks", wordnet.Lexicon{}, plain, 83},
		{"no lexicon, lower case, no marks", nil, plain, 83},
	} {
		unseen := accuracy(t, lines[studied:], c.lexicon, c.rewrite)
		t.Logf("%-36s studied %.1f  the other %d %.1f", c.name, accuracy(t, lines[:studied], c.lexicon, c.rewrite), len(lines)-studied, unseen)
		assert.GreaterOrEqual(t, unseen, c.floor, c.name)
	}
}
