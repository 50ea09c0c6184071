package spelling_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/spelling"
)

func FuzzAnInexactMatchIsWeakerThanAnExactOne(f *testing.F) {
	f.Add("Zürich zurich os.path.join реки река hypotension ﬃ \u0301a İ")
	f.Fuzz(func(t *testing.T, text string) {
		d := annotate.Document{Text: text}
		if (&annotate.Rules{}).Annotate(t.Context(), &d, annotate.Basic) != nil {
			t.Skip("not UTF-8")
		}
		tokens := d.Tokens[:min(len(d.Tokens), 20)]
		for _, a := range tokens {
			spelling.Parts(a.Word)
			for _, b := range tokens {
				if a.IsWord() && b.IsWord() {
					spelling.Misspelt(a.Word, b.Word)
					strength := spelling.Related(a.Word, b.Word)
					assert.Equal(t, a.Stem == b.Stem, strength >= 1, "%q and %q", a.Text, b.Text)
				}
			}
		}
	})
}
