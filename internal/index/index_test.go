package index_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/index"
)

// Few words make many ties, and each of these can change how another is read.
var (
	words = []string{
		"harbour", "harbours", "harbor", "harbourmaster", "hafenharbour", "zürich", "zurich", "ferry_times", "ferry", "login", "log",
		"will", "night boat (NB)", "new berth (NB)", "configuration", "configure", "tide", "boat", "berth",
	}
	queries = []string{"harbour tide", "harbur", "Zurich ferry", "times", "NB", "night boat", "log in", "will", "confguration", "penguin"}
)

func TestASearchDependsOnlyOnTheDocumentsShown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	document := func() annotate.Document {
		var text strings.Builder
		for range random.IntN(4) {
			fmt.Fprintf(&text, "The %s has %d. ", words[random.IntN(len(words))], random.IntN(9))
		}
		d := annotate.Document{ID: fmt.Sprint(random.IntN(40)), Text: text.String(), Metadata: map[string]string{"tenant": fmt.Sprint(random.IntN(3))}}
		if random.IntN(6) == 0 {
			d.Title, d.Weight = words[random.IntN(len(words))], 2
		}
		return d
	}
	find := func(c *annotate.Collection, query string) string {
		topic, err := annotate.NewTopic(t.Context(), annotate.Ask(query), c, nil, annotate.Basic)
		require.NoError(t, err)
		ids, whole, err := index.Search{Documents: 1}.Find(t.Context(), topic)
		require.NoError(t, err)
		return fmt.Sprint(ids, whole)
	}

	var (
		c         *annotate.Collection
		documents []annotate.Document
		err       error
	)
	for step := range 400 {
		d := document()
		switch i := slices.IndexFunc(documents, func(old annotate.Document) bool { return old.ID == d.ID }); {
		case i < 0:
			documents = append(documents, d)
			c, err = c.Add(t.Context(), d)
		case random.IntN(2) == 0:
			documents[i] = d
			c, err = c.Replace(t.Context(), d)
		default:
			documents = slices.Delete(documents, i, i+1)
			c, err = c.Remove(d.ID)
		}
		require.NoError(t, err)
		filter := []annotate.Filter{nil, {"tenant": {"0"}}, {"tenant": {"1", "2"}}}[step%3]
		visible, err := c.Where(t.Context(), filter)
		require.NoError(t, err)
		fresh, err := annotate.Preparer{}.Prepare(t.Context(), slices.DeleteFunc(slices.Clone(documents), func(d annotate.Document) bool { return !filter.Passes(d.Metadata) })...)
		require.NoError(t, err)
		for _, query := range queries {
			require.Equal(t, find(fresh, query), find(visible, query), "step %d: %s", step, query)
		}
	}
}
