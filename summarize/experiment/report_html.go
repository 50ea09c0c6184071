package experiment

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"math"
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
// summaries side by side, with the word pairs that a reference shares marked.
func (r Report) WriteHTML(w io.Writer) error {
	page := struct {
		Style    template.CSS
		Legend   string
		Overview []table
		Corpora  []corpusView
	}{Style: template.CSS(pageStyle), Legend: r.legend()}
	if len(r.wholes()) > 1 {
		overview, err := r.overview()
		if err != nil {
			return err
		}
		page.Overview = []table{overview}
	}
	for _, result := range r {
		view, err := result.view()
		if err != nil {
			return err
		}
		page.Corpora = append(page.Corpora, view)
	}
	return pageTemplate().Execute(w, page)
}

type corpusView struct {
	Table           table
	Headline, Range string
	Bars            []bar
	Ticks           []tick
	Topics          []topicView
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
}

type summaryView struct {
	System, Failure string
	Score           float64
	Best            bool
	Words           int
	Faults          []string
	Passages        [][]phrase
}

// phrase is a run of words that all are, or all are not, in a pair that a reference has.
type phrase struct {
	Text   string
	Shared bool
}

func (r Result) view() (corpusView, error) {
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
	for i := range r.Topics {
		view.Topics = append(view.Topics, r.topicView(i, tokenizer))
	}
	return view, nil
}

func chart(rows []Row) (bars []bar, ticks []tick) {
	highest := 0.0
	for _, row := range rows {
		highest = max(highest, row.Score.High, row.Score.Mean)
	}
	step := 20.0
	for _, finer := range []float64{10, 5, 2, 1} {
		if highest <= 7*finer {
			step = finer
		}
	}
	end := cmp.Or(math.Ceil(highest/step), 1) * step
	percent := func(value float64) float64 { return math.Round(1e4*value/end) / 100 }
	for value := 0.0; value <= end; value += step {
		ticks = append(ticks, tick{value, percent(value)})
	}
	for _, row := range rows {
		bars = append(bars, bar{row.System, row.Score.Mean, percent(row.Score.Mean), percent(row.Score.Low), percent(row.Score.High - row.Score.Low)})
	}
	return bars, ticks
}

func (r Result) topicView(i int, tokenizer *rouge.Scorer) topicView {
	view, pairs := topicView{Topic: r.Topics[i]}, map[[2]string]bool{}
	for _, reference := range view.References {
		tokens := tokenizer.Tokens(reference)
		for n := 1; n < len(tokens); n++ {
			pairs[[2]string(tokens[n-1:])] = true
		}
	}
	best := 0.0
	for _, s := range r.Systems {
		o := s.Outcomes[i]
		summary := summaryView{System: s.Name, Failure: failure(o.Err), Score: o.Figures[r.headline()], Words: annotate.CountWords(o.Summary)}
		for n, fault := range []string{"dangling opening", "fragment", "repeat", "unpaired mark"} {
			if times := o.Readability.counts()[n]; times > 0 {
				summary.Faults = append(summary.Faults, plural(times, fault))
			}
		}
		for line := range strings.Lines(o.Summary) {
			summary.Passages = append(summary.Passages, phrases(line, pairs, tokenizer))
		}
		view.Summaries, best = append(view.Summaries, summary), max(best, summary.Score)
	}
	for n := range view.Summaries {
		view.Summaries[n].Best = len(r.Systems) > 1 && best > 0 && view.Summaries[n].Score == best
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
