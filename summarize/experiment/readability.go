package experiment

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/sentence"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
	"github.com/epitome/epitome/summarize"
)

// Readability counts the faults of a summary that ROUGE does not see. The rules
// are simple and made for English, so use them to compare systems, not to judge
// one sentence.
type Readability struct {
	// Dangling counts the passages that open with a pronoun, demonstrative or
	// connective, and follow neither a frame nor the sentence before them in the source.
	Dangling int `json:"dangling"`
	// Fragments counts the passages that start in lower case, lack a closing mark
	// or are one word. A frame, such as a heading, is not counted.
	Fragments int `json:"fragments"`
	// Repeats counts the passages that share at least seven tenths of their content
	// words with one earlier passage.
	Repeats int `json:"repeats"`
	// Unbalanced counts the stretches of source whose quotes or brackets do not pair up.
	Unbalanced int `json:"unbalanced"`
	// Unused is the number of words left in the budget.
	Unused int `json:"unused"`
}

var (
	backwardOpeners = (lexis.Demonstrative | lexis.Coordinator | lexis.HeOrShe | lexis.ItOrThey).Set(
		`such however also moreover furthermore besides therefore thus hence then meanwhile instead nevertheless
		nonetheless consequently otherwise still additionally similarly likewise`)
	// "It is hard to" points at nothing before it.
	clauseMarkers = wordset.Of(`to that whether if how`)
)

// readabilityOf counts the faults of a summary with a budget of so many words.
// In one that has no passages, each sentence of the text stands for one.
func readabilityOf(ctx context.Context, summary summarize.Summary, words int) (Readability, error) {
	passages := summary.Passages
	if len(passages) == 0 {
		for _, s := range sentence.Split(summary.Text) {
			passages = append(passages, summarize.Citation{Text: summary.Text[s.Start:s.End]})
		}
	}
	counts := Readability{Unused: max(words-annotate.CountWords(lines(summary)), 0)}
	var earlier []map[string]bool
	rules, stretch := &annotate.Rules{}, ""
	for i, p := range passages {
		d := annotate.Document{Text: p.Text}
		if err := rules.Annotate(ctx, &d, annotate.Basic); err != nil {
			return Readability{}, err
		}
		if i == 0 || !follows(p.Source, passages[i-1].Source) {
			counts.Dangling += count(pointsBack(d.Tokens) && (i == 0 || !passages[i-1].IsFrame))
			counts.Unbalanced += count(isUnbalanced(stretch))
			stretch = ""
		}
		stretch += " " + p.Text
		counts.Fragments += count(!p.IsFrame && isFragment(p.Text))
		if p.IsFrame && strings.HasSuffix(p.Text, ":") {
			continue // A speaker's name may come as often as the speaker does.
		}
		stems := style.ContentStems(d.Tokens)
		counts.Repeats += count(slices.ContainsFunc(earlier, func(other map[string]bool) bool { return isMostlyIn(stems, other) }))
		earlier = append(earlier, stems)
	}
	counts.Unbalanced += count(isUnbalanced(stretch))
	return counts, nil
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// follows gives text with no source the benefit of the doubt.
func follows(p, before annotate.Passage) bool {
	return p.Document == before.Document && p.Sentences.From == before.Sentences.To
}

func pointsBack(tokens []annotate.Token) bool {
	var words []string
	for _, token := range tokens {
		if token.IsWord() && len(words) < 7 {
			words = append(words, token.Fold)
		}
	}
	switch {
	case len(words) == 0:
		return false
	case words[0] == "this" && len(words) > 1:
		return !lexis.Period.Has(words[1]) // "This year" points at nothing
	case words[0] == "it":
		return !slices.ContainsFunc(words, func(word string) bool { return clauseMarkers[word] })
	}
	return backwardOpeners[words[0]]
}

func isFragment(text string) bool {
	isWrapping := func(r rune) bool {
		return r == '"' || r == '\'' || unicode.In(r, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf, unicode.White_Space)
	}
	// A footnote number may follow the full stop.
	for strings.HasSuffix(text, "]") && strings.LastIndexByte(text, '[') > 0 {
		text = text[:strings.LastIndexByte(text, '[')]
	}
	text = strings.TrimFunc(text, isWrapping)
	// "iPhone" and "eBay" start sentences.
	first, _, _ := strings.Cut(text, " ")
	startsLow := unicode.IsLower(char.First(text)) && !strings.ContainsFunc(first, unicode.IsUpper)
	return startsLow || annotate.CountWords(text) < 2 || !unicode.Is(unicode.Sentence_Terminal, char.Last(text))
}

func isUnbalanced(text string) bool {
	if (strings.Count(text, `"`)+strings.Count(text, "“")+strings.Count(text, "”")+strings.Count(text, "„")+strings.Count(text, "``")+strings.Count(text, "''"))%2 == 1 {
		return true
	}
	return slices.ContainsFunc([][2]string{{"(", ")"}, {"[", "]"}, {"«", "»"}, {"「", "」"}}, func(pair [2]string) bool {
		return strings.Count(text, pair[0]) != strings.Count(text, pair[1])
	})
}

func isMostlyIn(stems, other map[string]bool) bool {
	shared := 0
	for stem := range stems {
		shared += count(other[stem])
	}
	return shared > 1 && 10*shared >= 7*len(stems)
}
