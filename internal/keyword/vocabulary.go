package keyword

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/spelling"
)

// vocabulary is what matching needs to know of a collection's words, whatever the query.
type vocabulary struct {
	// keys has each term's [spelling.Key].
	keys []string
	// identifiers lists the terms that have a stem as one of their parts.
	identifiers map[string][]concept.Term
	// titles lists where each key stands in the documents' titles.
	titles     map[string][]titleWord
	titleWords []int32
}

type titleWord struct {
	document int
	word     int32
	strength float32
}

type vocabularyKey struct{}

func vocabularyOf(ctx context.Context, c *annotate.Collection, terms *concept.Terms) (*vocabulary, error) {
	return annotate.Remember(ctx, c.Memo(), vocabularyKey{}, func() (*vocabulary, error) {
		v := &vocabulary{keys: make([]string, terms.Len()), identifiers: map[string][]concept.Term{}}
		for term := range concept.Term(terms.Len()) {
			if term%4096 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			w := terms.Word(term)
			v.keys[term] = spelling.Key(w)
			for _, part := range spelling.Parts(w) {
				v.identifiers[part] = append(v.identifiers[part], term)
			}
		}
		return v, v.readTitles(ctx, c)
	})
}

func (v *vocabulary) readTitles(ctx context.Context, c *annotate.Collection) error {
	titles := make([]string, c.Len())
	for d := range c.All() {
		titles[d.Index()] = d.Title
	}
	phrases, err := analyze(ctx, c, titles)
	v.titles, v.titleWords = map[string][]titleWord{}, make([]int32, c.Len())
	for document, title := range phrases {
		for _, w := range title {
			if w.Stop {
				continue
			}
			at, key := titleWord{document, v.titleWords[document], 1}, spelling.Key(w)
			v.titles[key] = append(v.titles[key], at)
			at.strength = partStrength
			for _, part := range spelling.Parts(w) {
				v.titles[part] = append(v.titles[part], at)
			}
			v.titleWords[document]++
		}
	}
	return err
}

// phrase is the words of a short text.
type phrase []*annotate.Word

// analyze returns the words of each text, stemmed as the collection's are. It
// annotates them as one document, which is far faster than one at a time.
func analyze(ctx context.Context, c *annotate.Collection, texts []string) ([]phrase, error) {
	const separator = "\n\n"
	phrases := make([]phrase, len(texts))
	joined := strings.Join(texts, separator)
	if strings.TrimSpace(joined) == "" {
		return phrases, nil
	}
	d, err := c.Analyze(ctx, annotate.Document{Text: joined}, annotate.Basic)
	if err != nil {
		return nil, err
	}
	tokens, end := d.Tokens, 0
	for i, text := range texts {
		for end += len(text) + len(separator); len(tokens) > 0 && tokens[0].Start < end; tokens = tokens[1:] {
			if tokens[0].IsWord() {
				phrases[i] = append(phrases[i], tokens[0].Word)
			}
		}
	}
	return phrases, nil
}

func analyzeGroups(ctx context.Context, c *annotate.Collection, groups [][]string) ([][]phrase, error) {
	var texts []string
	for _, group := range groups {
		texts = append(texts, group...)
	}
	phrases, err := analyze(ctx, c, texts)
	if err != nil {
		return nil, err
	}
	analyzed := make([][]phrase, len(groups))
	for i, group := range groups {
		analyzed[i], phrases = phrases[:len(group)], phrases[len(group):]
	}
	return analyzed, nil
}
