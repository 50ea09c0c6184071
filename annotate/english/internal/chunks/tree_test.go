package chunks_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/annotate/english/internal/chunks"
)

func TestFromTrees(t *testing.T) {
	const sentence = `1 She _ PRON _ _ 2 nsubj _ _
2 gave _ VERB _ _ 0 root _ _
3 Ana _ PROPN _ _ 2 iobj _ _
4 Ruiz _ PROPN _ _ 3 flat _ _
5 the _ DET _ _ 6 det _ _
6 town _ NOUN _ _ 10 nmod:poss _ _
7 's _ PART _ _ 6 case _ _
8 very _ ADV _ _ 9 advmod _ _
9 old _ ADJ _ _ 10 amod _ _
10 map _ NOUN _ _ 2 obj _ _
11 , _ PUNCT _ _ 13 punct _ _
12 a _ DET _ _ 13 det _ _
13 gift _ NOUN _ _ 10 appos _ _
14 of _ ADP _ _ 15 case _ _
15 friends _ NOUN _ _ 13 nmod _ _
`
	documents, err := conllu.Read(strings.NewReader(strings.ReplaceAll(sentence, " ", "\t")))
	require.NoError(t, err)
	d := &documents[0]
	var got []string
	for _, chunk := range chunks.FromTrees(d) {
		got = append(got, d.TextOf(chunk))
	}
	assert.Equal(t, []string{"She", "Ana Ruiz", "the town 's very old map", "a gift", "friends"}, got)
}
