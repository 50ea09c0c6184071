package order_test

import (
	"context"
	"fmt"
	"log"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func march(day int) time.Time { return time.Date(2024, 3, day, 0, 0, 0, 0, time.UTC) }

func TestOrders(t *testing.T) {
	documents := []annotate.Document{
		{Text: "Schools closed."},
		{Text: "The ferry sank. Divers found the wreck.", Date: march(9)},
		{Text: "The wreck leaked oil.", Date: march(2)},
	}
	topic := summarytest.Kit{}.TopicOf(t, annotate.Query{}, documents...)
	for _, c := range []struct {
		orderer order.Orderer
		want    []string
	}{
		{order.Source{}, []string{"Schools closed.", "The ferry sank.", "Divers found the wreck.", "The wreck leaked oil."}},
		{order.Chronological{}, []string{"The wreck leaked oil.", "The ferry sank.", "Divers found the wreck.", "Schools closed."}},
		{order.Flow{}, []string{"The ferry sank.", "Divers found the wreck.", "The wreck leaked oil.", "Schools closed."}},
	} {
		picks, err := c.orderer.Order(t.Context(), topic, summarytest.Picks(t, topic, 1, 0, 3, 2))
		require.NoError(t, err)
		assert.Equal(t, c.want, summarytest.Texts(picks), "%T", c.orderer)
		summarytest.Kit{}.CheckOrderer(t, c.orderer)
	}
}

func ExampleChronological() {
	ctx := context.Background()
	documents, err := annotate.Preparer{}.Prepare(ctx,
		annotate.Document{Text: "The port reopened.", Date: march(9)},
		annotate.Document{Text: "The port shut.", Date: march(2)},
	)
	if err != nil {
		log.Fatal(err)
	}
	passages := documents.Passages()
	picks, err := order.Chronological{}.Order(ctx, &annotate.Topic{Documents: documents}, []annotate.Pick{{Passage: passages[0]}, {Passage: passages[1]}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picks[0].Passage, picks[1].Passage)
	// Output: The port shut. The port reopened.
}
