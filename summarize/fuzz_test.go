package summarize_test

import (
	"strings"
	"testing"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// FuzzDefault splits its text into documents at each "|".
func FuzzDefault(f *testing.F) {
	for unit, text := range []string{
		"OSLO (AP) - Jane Taylor said the dam may not hold [12]. However, she left.|\"It fell. We ran,\" Ms Taylor said.",
		"Ann: So , uh , the the dam {gap} is n't safe .\nBo: Yeah , it leaks .\nAnn: um , I mean , th the wall is old\nBo: We fix it if we can -",
		"# Dam\n\nSigns include:\n- a leak,\n- cracks and\n- 3 holes\n\nThe ﬁrst da-\nm held.Crews left.|水坝倒塌了。\x1b[2J",
	} {
		f.Add(text, "Why did the dam fail?", "", uint8(60), uint8(unit))
		f.Add(text, "", "The dam may not hold.", uint8(200), uint8(unit+1))
	}
	budgets := []func(int) summarize.Budget{summarize.Words, summarize.Bytes, summarize.Sentences}
	f.Fuzz(func(t *testing.T, text, query, known string, size, unit uint8) {
		valid := func(text string) string { return strings.ToValidUTF8(text, "") }
		summarytest.Kit{}.CheckRequest(t, summarize.Default(), summarize.Request{
			Query: valid(query), Documents: documents(strings.Split(valid(text), "|")...), Known: documents(valid(known)),
			Budget: budgets[int(unit)%len(budgets)](int(size) + 1),
		})
	})
}
