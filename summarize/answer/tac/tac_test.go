package tac_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/summarize/answer/internal/plain"
	"github.com/epitome/epitome/summarize/answer/tac"
)

func Example() {
	rigid := tac.Rigid([]string{"the Danube", "Vienna"}, []tac.Instance{{"Danube", "Donau"}, {"Rhine"}, {"Elbe"}})
	squishy := tac.Squishy([]string{"The lift was slow."}, []tac.Nugget{{Weight: 1, Matched: true}, {Weight: 1}})
	fmt.Printf("%.3f %.3f %.3f\n", rigid.F, squishy.F, tac.Series([]tac.Score{rigid}, []tac.Score{squishy}))
	// Output: 0.400 0.526 0.463
}

func TestNormalize(t *testing.T) {
	for text, want := range map[string]string{"The U.S.  Army": "us army", "Hunter ’s STRASSE": "hunter s strasse", "A": "a", "C++": "c++", "``Go''": "go"} {
		assert.Equal(t, want, plain.Form(text))
	}
}

func TestAnInstanceCountsOnce(t *testing.T) {
	assert.Equal(t, tac.Score{Precision: 0.5, Recall: 0.5, F: 0.5}, tac.Rigid([]string{"Danube", "donau"}, []tac.Instance{{"Danube", "Donau"}, {"Rhine"}}))
	assert.Len(t, tac.InstancesOf("the Nile", "Nile", "Po"), 2)
	assert.Zero(t, tac.Rigid(nil, tac.InstancesOf("Po")))
	assert.Zero(t, tac.Rigid([]string{"Po"}, nil))
}

func TestTheAllowance(t *testing.T) {
	nuggets := []tac.Nugget{{Weight: 3, Matched: true}, {Matched: true}, {Weight: 1}}
	assert.InDelta(t, 1, tac.Squishy([]string{strings.Repeat("é ", 200)}, nuggets).Precision, 1e-12)
	long := tac.Squishy([]string{strings.Repeat("é ", 200), strings.Repeat("x", 200)}, nuggets)
	assert.InDeltaSlice(t, []float64{0.5, 0.75, 5.0 / 7}, []float64{long.Precision, long.Recall, long.F}, 1e-12)
	assert.Zero(t, tac.Squishy([]string{"x"}, []tac.Nugget{{Weight: 1}}))
	assert.Zero(t, tac.Squishy(nil, nuggets))
}

func TestEachKindIsHalfASeries(t *testing.T) {
	assert.InDelta(t, 0.35, tac.Series([]tac.Score{{F: 1}, {F: 0}}, []tac.Score{{F: 0.2}}), 1e-12)
	assert.InDelta(t, 0.2, tac.Series(nil, []tac.Score{{F: 0.2}}), 1e-12)
	assert.Zero(t, tac.Series(nil, nil))
}
