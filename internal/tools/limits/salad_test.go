package limits_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var salads = flag.Int("salads", 6, "how many random requests each system gets")

// ingredients are what the editing stages act on, which a fuzzer of bytes seldom finds.
var ingredients = strings.Split(`dam|The dam|the the|broke|held|flood|not|may|Ms|Dr.|Jane Taylor|Taylor|said|She|he|This|It is|'s|n't|`+
	`However,|But|so|and|which|uh|um|you know|I mean|yesterday|on Monday|last week|12|[12]|{gap}|(|)|[|]|"|“|”|,|,|.|.|.|:|;|?|-|--|—|_|`+
	"OSLO (AP) -|ﬁ|da-\nm|\u00ad|水|\n|\n\n|\n- |\n1. |\n# |\nAnn: |\nBo: ", "|")

func salad(random *rand.Rand) string {
	var text strings.Builder
	turns := random.IntN(3) == 0
	for n := range random.IntN(80) {
		if turns && n%8 == 0 {
			text.WriteString([]string{"\nAnn: ", "\nBo: "}[n/8%2])
		}
		text.WriteString(ingredients[random.IntN(len(ingredients))])
		if random.IntN(5) > 0 {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func TestPromisesHoldOnWordSalad(t *testing.T) {
	budgets := []summarize.Budget{summarize.Words(12), summarize.Words(200), summarize.Bytes(90), summarize.Sentences(3)}
	for _, entry := range systems.All() {
		pipeline := pipelineOf(entry)
		for seed := range *salads {
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			texts := []string{salad(random), salad(random)}
			t.Run(fmt.Sprint(entry.Name, "/", seed), func(t *testing.T) {
				t.Logf("%q", texts)
				summarytest.Kit{}.CheckRequest(t, pipeline, summarize.Request{
					Query: []string{"", "Why did the dam break?", "Taylor"}[seed%3], Documents: summarytest.Documents(texts...), Budget: budgets[seed%len(budgets)],
				})
			})
		}
	}
}
