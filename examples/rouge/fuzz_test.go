package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func FuzzFlags(f *testing.F) {
	for _, args := range []string{"-n 4 -w 1.2 -m -2 4 -u -a c", "-zSPL -2-1 -U c s", "-é", "-n", "-- -"} {
		f.Add(args)
	}
	f.Fuzz(func(t *testing.T, args string) {
		if o, err := parseFlags(strings.Fields(args)); err == nil {
			assert.NotEmpty(t, o.config.Metrics)
			assert.Len(t, o.metricNames, len(o.config.Metrics))
			assert.NotEmpty(t, o.path)
		}
	})
}

func requireComplete(t *testing.T, systems map[string][]evaluation) {
	seen := map[string]bool{}
	for system, evaluations := range systems {
		for _, e := range evaluations {
			require.NotEmpty(t, e.references)
			require.True(t, strings.HasSuffix(e.name, "."+system))
			require.False(t, seen[e.name])
			seen[e.name] = true
		}
	}
}

func FuzzXML(f *testing.F) {
	f.Add(twoSystems)
	f.Add("<a><EVAL/></a>")
	f.Fuzz(func(t *testing.T, text string) {
		if systems, err := parseXML(text); err == nil {
			requireComplete(t, systems)
		}
	})
}

func FuzzList(f *testing.F) {
	f.Add("# comment\na b c\n\nd e")
	f.Fuzz(func(t *testing.T, text string) {
		if systems, err := parseList(text, "SPL", "X"); err == nil {
			requireComplete(t, systems)
		}
	})
}

func FuzzSummary(f *testing.F) {
	f.Add(`<a name="1">[1]</a> <a href="#1" id=1>Dam held.</a>`)
	f.Add(`<S SNTNO="1">Dam held.</S><S SNTNO="2a">Crews left.</S>`)
	f.Fuzz(func(t *testing.T, text string) {
		for f := range sentencePatterns {
			if summary, err := f.sentences(text); err == nil {
				assert.NotContains(t, summary, "<")
				for sentence := range strings.SplitSeq(summary, "\n") {
					assert.Contains(t, text, sentence)
				}
			}
		}
	})
}
