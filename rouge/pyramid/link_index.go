package pyramid

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/rouge"
)

// These bound the work for one sentence, whatever the corpus.
const (
	comparedWords = 250
	shortlistSize = 32
	postingsRead  = 2000
)

// lineIndex holds each distinct sentence of a corpus once.
type lineIndex struct {
	tokenizer rouge.Scorer
	words     [][]string
	places    [][]Place
	byText    map[string]int
	byWord    map[string][]int
}

func indexLines(ctx context.Context, c *Corpus) (*lineIndex, error) {
	x := &lineIndex{byText: map[string]int{}, byWord: map[string][]int{}}
	for i, d := range c.Documents {
		for j, line := range d.Lines {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			x.add(x.tokenizer.Tokens(line.Text), Place{i, j})
		}
	}
	return x, nil
}

func (x *lineIndex) add(words []string, place Place) {
	text := strings.Join(words, " ")
	id, seen := x.byText[text]
	if !seen {
		id, words = len(x.words), words[:min(len(words), comparedWords)]
		x.byText[text], x.words, x.places = id, append(x.words, words), append(x.places, nil)
		for _, word := range words {
			if ids := x.byWord[word]; len(ids) == 0 || ids[len(ids)-1] != id {
				x.byWord[word] = append(ids, id)
			}
		}
	}
	x.places[id] = append(x.places[id], place)
}

func (x *lineIndex) find(ctx context.Context, l Linker, sentence string) (Match, []Place, error) {
	words := x.tokenizer.Tokens(sentence)
	if err := ctx.Err(); err != nil || len(words) == 0 {
		return Unlinked, nil, err
	}
	if id, ok := x.byText[strings.Join(words, " ")]; ok {
		return Exact, slices.Clone(x.places[id]), nil
	}
	words = words[:min(len(words), comparedWords)]
	shortlist := x.shortlist(words)
	if id := x.approximate(l, words, shortlist); id >= 0 {
		return Approximate, slices.Clone(x.places[id]), nil
	}
	id, err := x.partial(l, words, shortlist)
	if id < 0 {
		return Unlinked, nil, err
	}
	return Partial, slices.Clone(x.places[id]), nil
}

// shortlist returns, in source order, the sentences that share the most and the
// rarest words.
func (x *lineIndex) shortlist(words []string) []int {
	shared := map[int]int{}
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		ids := x.byWord[word]
		for _, id := range ids[:min(len(ids), postingsRead)] {
			shared[id] += 1 + 100/len(ids)
		}
	}
	ids := slices.SortedFunc(maps.Keys(shared), func(a, b int) int {
		return cmp.Or(shared[b]-shared[a], len(x.words[a])-len(x.words[b]), a-b)
	})
	ids = ids[:min(len(ids), shortlistSize)]
	slices.Sort(ids)
	return ids
}

// approximate returns the sentence with the fewest edits within the tolerance, or -1.
func (x *lineIndex) approximate(l Linker, words []string, shortlist []int) int {
	best, fewest := -1, int(l.Tolerance*float64(len(words)))+1
	for _, id := range shortlist {
		if edits := editDistance(words, x.words[id]); edits < fewest {
			best, fewest = id, edits
		}
	}
	return best
}

// partial returns the sentence that has, in order and within the tolerance, the
// given words, or whose own words are so found in them and make up over half.
func (x *lineIndex) partial(l Linker, words []string, shortlist []int) (int, error) {
	summary, err := rouge.PrepareTokens(rouge.Config{Metrics: []rouge.Metric{rouge.WholeL()}}, [][]string{words})
	if err != nil {
		return -1, err
	}
	best, most, enough := -1, rouge.Score{}, 1-l.Tolerance
	for _, id := range shortlist {
		scores, err := summary.Score(x.words[id])
		if err != nil {
			return -1, err
		}
		s := scores[0]
		fits := s.Recall >= enough || s.Precision >= enough && s.Recall > 0.5
		better := cmp.Or(cmp.Compare(s.Recall, most.Recall), cmp.Compare(s.Precision, most.Precision)) > 0
		if fits && better && int(math.Round(s.Recall*float64(len(words)))) >= l.MinPartial {
			best, most = id, s
		}
	}
	return best, nil
}

// editDistance counts the words to insert, delete or replace.
func editDistance(a, b []string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i, word := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j, other := range b {
			if word != other {
				diagonal = 1 + min(diagonal, row[j], row[j+1])
			}
			diagonal, row[j+1] = row[j+1], diagonal
		}
	}
	return row[len(b)]
}
