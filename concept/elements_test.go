package concept_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

const (
	activeFlood  = "Rivers//river/2/nsubj flooded//flood/0/root two///4/nummod towns//town/2/obj in///6/case May///2/obl .///2/punct"
	passiveFlood = "Towns//town/3/nsubj:pass were//be/3/aux:pass flooded//flood/0/root by///5/case rivers//river/3/obl:agent"
)

func TestElements(t *testing.T) {
	for markup, want := range map[string]string{
		activeFlood:  "[flood|river|nsubj town|two|nummod flood|town|obj flood|may|in]",
		passiveFlood: "[flood|town|obj flood|river|nsubj]",
		"She///4/nsubj did//do/4/aux n't///4/advmod sign///0/root":              "[sign|not|neg]",
		"Arden///3/nmod:poss 's///1/case mayor///0/root":                        "[mayor|arden|of]",
		"dams//dam/0/root that///3/nsubj burst///1/acl:relcl":                   "[burst|dam|nsubj dam|burst|acl]",
		"Bo///2/nsubj sells//sell/0/root tea///2/obj and///5/cc rice///3/conj":  "[sell|bo|nsubj sell|tea|obj tea|rice|conj sell|rice|obj]",
		"Bo///2/nsubj sang//sing/0/root and///4/cc danced//dance/2/conj":        "[sing|bo|nsubj sing|dance|conj dance|bo|nsubj]",
		"What///4/obj did//do/4/aux Bo///4/nsubj sell///0/root | Rain///0/root": "[sell|bo|nsubj]",
	} {
		assert.Equal(t, want, fmt.Sprint(concept.DocumentElements(prepareMarked(t, marked(t, markup)).Document(0))))
	}
}

func TestElementsOfPassagesQueriesAndCollections(t *testing.T) {
	topic := markedTopic(t, passiveFlood, activeFlood+"|"+passiveFlood)
	p := topic.Documents.Document(0).Passage(0)
	assert.Equal(t, "[flood|river|nsubj town|two|nummod flood|town|obj]", fmt.Sprint(concept.PassageElements(p.Cut(annotate.Range{From: 4, To: 6}))))
	assert.Equal(t, 2, concept.Shared(concept.QueryElements(topic.Query), concept.PassageElements(p)))

	all, err := concept.ElementsOf(t.Context(), topic.Documents)
	require.NoError(t, err)
	assert.Equal(t, concept.PassageElements(p), all.Sentence(0))
	assert.Equal(t, 2, all.SentenceFrequency(concept.Element{Head: "flood", Modifier: "town", Relation: "obj"}))
	assert.False(t, all.Has(concept.Element{Head: "flood", Modifier: "town", Relation: "nsubj"}))

	nothingKnown, err := concept.ElementsOf(t.Context(), topic.Known)
	require.NoError(t, err)
	assert.False(t, nothingKnown.Has(all.Sentence(0)[0]))
}
