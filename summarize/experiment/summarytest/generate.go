package summarytest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// unmatchedQuery shares no word, and no meaning, with any generated document.
const unmatchedQuery = "zyxqorvel blimquat"

var (
	subjects   = strings.Split("The council|Engineers|Marta Olsen|The Harbour Trust|She|They|Two farmers from Lisbon|However, the mayor|On Monday, rescue crews|Dr. Okafor, who leads the clinic,", "|")
	predicates = strings.Split("repaired|inspected|closed|will rebuild|paid for|had warned about|don't trust|photographed", "|")
	objects    = strings.Split("the old bridge|the river wall|three schools|a pumping station|the flood barrier|the café by the river|it|the U.S. consulate", "|")
	endings    = strings.Split(".|.|.| last week.| after the flood.| (at some cost).| on 3 March 2021, and the water fell.| — a slow job — before dawn.|, police said.|?|!", "|")
	oddities   = []string{
		"\n\nRiver Flood Update\n\n", "\n\n- sandbags for the river\n- 20 pumps\n\n", "...", "***", "(", `"`, "It is.", "Yes.",
		`"We were lucky," he said. "The river stopped rising."`, "See https://example.com/river?a=1&b=2 or write to desk@example.com.",
		"河水上涨了。学校停课。", "Река вышла из берегов.", "ارتفع النهر.", "The ﬂood reached the re-\nbuilt quay 🌊.", "A\tbell\u00a0rang\r\ntwice.", "<b>River</b> & sons",
	}
	queries = []string{
		"river", "flood barrier bridge", "What did the council repair after the flood?", "Who inspected the river wall? When was the bridge closed, and why?",
		"Describe the damage to schools and name the people involved.", "", "Summarize the documents.", "the", "河水", unmatchedQuery,
	}
)

// Requests returns the generated inputs that the checks use, for property tests
// of one's own. Some have no text, or a budget that no sentence fits.
func (k Kit) Requests() []summarize.Request {
	random := rand.New(rand.NewPCG(k.Seed, 0))
	ask := func(query string, words int, texts ...string) summarize.Request {
		return summarize.Request{Query: query, Documents: Documents(texts...), Budget: summarize.Words(words)}
	}
	var claimed []string
	for _, c := range claims {
		claimed = append(claimed, c.sentence)
	}
	plain := prose(random, 8, false)
	known := ask("river", 40, plain+" The river rose.")
	known.Known = known.Documents
	requests := []summarize.Request{
		ask("river", 20, "The river rose."),
		ask("", 20, "River"),
		ask("", 20, "", " \n", "The river rose overnight."),
		ask("", 20, ""),
		ask("", 20, "... !!! ???", "the of and"),
		ask("river", 1, "The river rose by a metre."),
		ask("river", 30, strings.Repeat("The river rose again. ", 12), "The river rose again."),
		ask("river", 30, strings.Repeat("river wall and ", 50)+"mud\n\nThe river fell."),
		ask(unmatchedQuery, 40, plain),
		ask("Summarize the documents.", 60, plain),
		ask("", 300, claimed...),
		ask("", 30, strings.Join(claimed, " ")),
		ask("dam vaccine levee ferry tunnel orchard", 45, strings.Join(claimed, " ")),
		known,
	}
	for range cmp.Or(k.Cases, 12) {
		requests = append(requests, randomRequest(random))
	}
	return requests
}

func choose[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func prose(random *rand.Rand, sentences int, odd bool) string {
	var text strings.Builder
	for range sentences {
		switch n := random.IntN(10); {
		case odd && n < 2:
			text.WriteString(choose(random, oddities))
		case odd && n == 2:
			text.WriteString(choose(random, claims).sentence)
		default:
			fmt.Fprintf(&text, "%s %s %s%s", choose(random, subjects), choose(random, predicates), choose(random, objects), choose(random, endings))
		}
		text.WriteString(choose(random, []string{" ", " ", " ", "  ", "\n\n"}))
	}
	return text.String()
}

func randomRequest(random *rand.Rand) summarize.Request {
	r := summarize.Request{Query: choose(random, queries), Budget: randomBudget(random)}
	for i := range 1 + random.IntN(4) {
		d := annotate.Document{ID: fmt.Sprint("story-", i), Text: prose(random, 1+random.IntN(7), true)}
		if random.IntN(2) == 0 {
			d.Title, d.Date = "Flood closes the bridge", time.Date(2021, 3, 1+random.IntN(9), 0, 0, 0, 0, time.UTC)
		}
		d.Weight = choose(random, []float64{0, 0, 0.5, 3})
		r.Documents = append(r.Documents, d)
	}
	if random.IntN(4) == 0 {
		r.Known = Documents(prose(random, 3, true), r.Documents[0].Text)
	}
	if r.Query != unmatchedQuery && random.IntN(4) == 0 {
		r.Statement = annotate.Query{Title: &annotate.Document{Text: "River flood"}, Granularity: annotate.Granularity(random.IntN(3))}
	}
	r.MaxPerDocument = choose(random, []int{0, 0, 0, 1, 2})
	return r
}

func randomBudget(random *rand.Rand) summarize.Budget {
	switch random.IntN(6) {
	case 0:
		return summarize.Sentences(1 + random.IntN(4))
	case 1:
		return summarize.Bytes(60 + random.IntN(300))
	case 2:
		// A text takes more by this measure than its parts do.
		return summarize.Measured(20+random.IntN(80), func(text string) int { return len(text)/4 + len(text)*len(text)/4000 })
	}
	return summarize.Words(10 + random.IntN(70))
}

// describe writes a request so that a failure can be reproduced by hand.
func describe(r summarize.Request) string {
	text := fmt.Sprintf("query %q, budget %v, MaxPerDocument %d", r.Query, r.Budget, r.MaxPerDocument)
	if r.Statement.Title != nil {
		text += fmt.Sprintf(", title %q", r.Statement.Title.Text)
	}
	for _, d := range r.Documents {
		text += fmt.Sprintf("\ndocument %q", d.Text)
	}
	for _, d := range r.Known {
		text += fmt.Sprintf("\nknown %q", d.Text)
	}
	return text
}
