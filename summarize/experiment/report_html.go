package experiment

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/rouge"
)

var (
	//go:embed report.html
	pageSource string
	//go:embed report.css
	pageStyle string

	pageTemplate = sync.OnceValue(func() *template.Template {
		functions := template.FuncMap{"safe": terminal.Safe, "figure": twoPlaces, "plural": plural}
		return template.Must(template.New("report").Funcs(functions).Parse(pageSource))
	})
)

// WriteHTML writes one page that needs no script and no other file. For each
// corpus it has a chart, the table of [Report.WriteText], and every topic's
// summaries beside its references, with the word pairs that they share marked. The
// reader chooses two systems, and the topics are sorted by the gap between them.
func (r Report) WriteHTML(w io.Writer) error {
	page := struct {
		Style    template.CSS
		Legend   string
		Overview []table
		Corpora  []corpusView
	}{Legend: r.legend()}
	wholes, mostSystems := r.wholes(), 0
	if len(wholes) > 1 {
		overview, err := r.overview()
		if err != nil {
			return err
		}
		page.Overview = []table{overview}
	}
	for _, result := range r {
		view, err := result.view(!result.isPart || wholes[0].isPart)
		if err != nil {
			return err
		}
		page.Corpora, mostSystems = append(page.Corpora, view), max(mostSystems, len(result.Systems))
	}
	page.Style = template.CSS(pageStyle + choiceRules(mostSystems))
	return pageTemplate().Execute(w, page)
}

// choiceRules makes the two menus work without a script. Each topic holds its
// figures as CSS variables, and a rule for each choice says which of them to sort by.
func choiceRules(systems int) string {
	var rules strings.Builder
	for s := range systems {
		for place, menu := range []string{"first", "second"} {
			chosen := fmt.Sprintf(`.topics:has(.%s [value="%d"]:checked)`, menu, s)
			fmt.Fprintf(&rules, "%s details { --%s: var(--s%d); } %[1]s .s%[3]d { --chosen: %[4]d; --shown: block; --edge: var(--link); }\n", chosen, menu, s, place-2)
		}
	}
	return rules.String()
}

type corpusView struct {
	Table           table
	Headline, Range string
	Bars            []bar
	Ticks           []tick
	// Topics is empty for the topics of one type, which the whole corpus lists already.
	Topics []topicView
}

// bar and tick place things on the chart, as percentages of its width.
type bar struct {
	System              string
	Score               float64
	Width, Low, Whisker float64
}

type tick struct{ Value, At float64 }

type topicView struct {
	Topic
	Summaries []summaryView
	// Figures has each system's figure as a CSS variable, scaled to a whole number.
	Figures template.CSS
	gap     float64
}

type summaryView struct {
	System, Failure, Figure string
	Best, Cut               bool
	Words                   int
	Faults                  []string
	Passages                [][]phrase
}

// phrase is a run of words that all are, or all are not, in a pair that a reference has.
type phrase struct {
	Text   string
	Shared bool
}

func (r Result) view(withTopics bool) (corpusView, error) {
	rows, err := r.Rows()
	if err != nil {
		return corpusView{}, err
	}
	tokenizer, err := rouge.New(r.Scoring.ROUGE)
	if err != nil {
		return corpusView{}, err
	}
	view := corpusView{Table: r.table(rows)}
	view.Headline, view.Range = view.Table.Cells[0][1], view.Table.Cells[0][2]
	view.Bars, view.Ticks = chart(rows)
	for i := 0; withTopics && i < len(r.Topics); i++ {
		view.Topics = append(view.Topics, r.topicView(i, tokenizer, view.Ticks[len(view.Ticks)-1].Value))
	}
	slices.SortStableFunc(view.Topics, func(a, b topicView) int { return cmp.Compare(b.gap, a.gap) })
	return view, nil
}

func chart(rows []Row) (bars []bar, ticks []tick) {
	highest := 0.0
	for _, row := range rows {
		highest = max(highest, row.Score.High, row.Score.Mean)
	}
	// The step is the least of 1, 2 and 5 times a power of ten that needs at most seven ticks.
	step := math.Pow(10, math.Floor(math.Log10(cmp.Or(highest, 1)/7)))
	for _, factor := range []float64{2, 2.5, 2} {
		if highest > 7*step {
			step *= factor
		}
	}
	end := cmp.Or(math.Ceil(highest/step), 1) * step
	percent := func(value float64) float64 { return math.Round(1e4*value/end) / 100 }
	for n := 0.0; n*step < end+step/2; n++ {
		ticks = append(ticks, tick{n * step, percent(n * step)})
	}
	for _, row := range rows {
		bars = append(bars, bar{row.System, row.Score.Mean, percent(row.Score.Mean), percent(row.Score.Low), percent(row.Score.High - row.Score.Low)})
	}
	return bars, ticks
}

// topicView takes the end of the chart's axis as the scale of the figures.
func (r Result) topicView(i int, tokenizer *rouge.Scorer, scale float64) topicView {
	view, pairs := topicView{Topic: r.Topics[i]}, map[[2]string]bool{}
	for _, reference := range slices.Concat(view.References, view.Evidence) {
		tokens := tokenizer.Tokens(reference)
		for n := 1; n < len(tokens); n++ {
			pairs[[2]string(tokens[n-1:])] = true
		}
	}
	figure := func(system int) float64 { return r.Systems[system].Outcomes[i].Figures[r.headline()] }
	view.gap = figure(0) - figure(min(1, len(r.Systems)-1))
	best := r.best(figure)
	for n, s := range r.Systems {
		summary := summaryViewOf(s.Outcomes[i], r.headline(), pairs, tokenizer)
		summary.System, summary.Best = s.Name, best[n]
		view.Summaries = append(view.Summaries, summary)
		view.Figures += template.CSS(fmt.Sprintf("--s%d:%.0f;", n, 1e4*figure(n)/scale))
	}
	return view
}

func summaryViewOf(o Outcome, metric string, pairs map[[2]string]bool, tokenizer *rouge.Scorer) summaryView {
	view := summaryView{Failure: failure(o.Err), Figure: "–", Cut: o.Cut, Words: annotate.CountWords(o.Summary)}
	if figure, applies := o.Figures[metric]; applies && metric == answeredLabel {
		view.Figure = cmp.Or(when(figure > 0, "yes"), "no")
	} else if applies {
		view.Figure = twoPlaces(figure)
	}
	for n, fault := range []string{"dangling opening", "fragment", "repeat", "unpaired mark"} {
		if times := o.Readability.counts()[n]; times > 0 {
			view.Faults = append(view.Faults, plural(times, fault))
		}
	}
	for line := range strings.Lines(o.Summary) {
		view.Passages = append(view.Passages, phrases(line, pairs, tokenizer))
	}
	return view
}

func phrases(line string, pairs map[[2]string]bool, tokenizer *rouge.Scorer) []phrase {
	words := strings.Fields(line)
	shared := make([]bool, len(words))
	lastToken, lastWord := "", 0
	for i, word := range words {
		for _, token := range tokenizer.Tokens(word) {
			if pairs[[2]string{lastToken, token}] {
				for n := lastWord; n <= i; n++ {
					shared[n] = true
				}
			}
			lastToken, lastWord = token, i
		}
	}
	var all []phrase
	start := 0
	for i := range words {
		if i+1 == len(words) || shared[i+1] != shared[i] {
			all, start = append(all, phrase{strings.Join(words[start:i+1], " "), shared[i]}), i+1
		}
	}
	return all
}
