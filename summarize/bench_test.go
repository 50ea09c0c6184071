package summarize_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
)

func eachInput(b *testing.B, run func(b *testing.B, request summarize.Request)) {
	for _, input := range []struct {
		name  string
		texts func(testing.TB) []string
	}{{"small", shareddata.Small}, {"large", shareddata.Large}} {
		b.Run(input.name, func(b *testing.B) {
			b.ReportAllocs()
			run(b, summarize.Request{Query: shareddata.SpeedQuery, Documents: documents(input.texts(b)...), Budget: summarize.Words(250)})
		})
	}
}

// fromScratch makes a new pipeline each time, so that nothing is kept between runs.
func fromScratch(b *testing.B, request summarize.Request) {
	for b.Loop() {
		_, err := summarize.Default().Summarize(b.Context(), request)
		require.NoError(b, err)
	}
}

func BenchmarkRawText(b *testing.B) { eachInput(b, fromScratch) }

func BenchmarkFurtherQuery(b *testing.B) {
	eachInput(b, func(b *testing.B, request summarize.Request) {
		pipeline := summarize.Default()
		prepared, err := pipeline.Prepare(b.Context(), request.Documents...)
		require.NoError(b, err)
		first := summarize.Request{Query: "people and ships", Prepared: prepared, Budget: request.Budget}
		_, err = pipeline.Summarize(b.Context(), first)
		require.NoError(b, err)
		request.Documents, request.Prepared = nil, prepared
		for b.Loop() {
			_, err := pipeline.Summarize(b.Context(), request)
			require.NoError(b, err)
		}
	})
}

func BenchmarkGrowth(b *testing.B) {
	for _, n := range []int{2_000, 20_000, 200_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			fromScratch(b, summarize.Request{Query: "gauge", Documents: documents(gauges(n)), Budget: summarize.Words(250)})
		})
	}
}
