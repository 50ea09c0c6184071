package order_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestAgreementConforms(t *testing.T) {
	summarytest.Kit{Cases: 6}.CheckOrderer(t, order.Agreement{})
}

func TestAgreementDividesSharedWordsByJointLength(t *testing.T) {
	topic := summarytest.Topic(t, "", "Schools closed early. Rivers rose fast in many small towns along both coasts. Rivers fell. Rivers rose.")
	picks, err := order.Agreement{}.Order(t.Context(), topic, summarytest.Picks(t, topic, 3, 0, 1, 2))
	require.NoError(t, err)
	// One word in four beats two in twelve.
	assert.Equal(t, []string{"Rivers rose.", "Rivers fell.", "Rivers rose fast in many small towns along both coasts.", "Schools closed early."}, summarytest.Texts(picks))
}

func ExampleAgreement() {
	documents, err := annotate.Preparer{}.Prepare(context.Background(), annotate.Document{Text: "Crews mended the levee. Schools closed. The levee burst."})
	if err != nil {
		panic(err)
	}
	var picks []annotate.Pick
	for i, p := range documents.Passages() {
		picks = append(picks, annotate.Pick{Passage: p, Score: float64(i)})
	}
	picks, err = order.Agreement{}.Order(context.Background(), nil, picks)
	for _, pick := range picks {
		fmt.Println(pick.Passage)
	}
	fmt.Println(err)
	// Output:
	// The levee burst.
	// Crews mended the levee.
	// Schools closed.
	// <nil>
}
