package render_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/render"
)

func TestWhyStartsWithTheLargestReasons(t *testing.T) {
	summary := edited()
	summary.Passages[0].Explanation = score.Explained(1, "exponential, over that of the best passage, of", score.Explained(1.5, "sum of",
		&score.Explanation{Value: 0.001, Reason: "= 0.1 × 0.01 trifle"},
		&score.Explanation{Value: 0.6, Reason: "= 0.6 × 1 central"},
		&score.Explanation{Value: 1, Reason: "= 2 × 0.5 <matches>"},
		&score.Explanation{Value: 0.6, Reason: "= 0.6 × 1 central"},
		score.Explained(-0.7, "= -1 × 0.7 scaled to 0..1 from", &score.Explanation{Value: 40, Reason: "long"}).Explanation,
	).Explanation).Explanation
	page := rendered(t, render.HTML, summary)
	assert.Contains(t, page, `<dt>Why</dt><dd><ol class="why"><li>central</li><li>&lt;matches&gt;</li></ol><div>Against it: long</div><details>`)
	assert.Contains(t, page, "trifle")
}
