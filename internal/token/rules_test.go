package token_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

func TestAFullWidthNumberIsOneToken(t *testing.T) {
	d := annotate.Document{Text: "３．５倍になった．次へ．"}
	require.NoError(t, (&annotate.Rules{}).Annotate(t.Context(), &d, annotate.Basic))
	require.Len(t, d.Sentences, 2)
	require.Equal(t, "3.5", d.Tokens[0].Fold)
	require.Equal(t, annotate.Number, d.Tokens[0].Kind)
}
