package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/rouge"
)

func printAverage(out io.Writer, label string, average rouge.Average, confidence string) {
	fmt.Fprintln(out, strings.Repeat("-", 45))
	for i, e := range []rouge.Estimate{average.Recall, average.Precision, average.F} {
		fmt.Fprintf(out, "%s Average_%c: %7.5f (%s%%-conf.int. %7.5f - %7.5f)\n", label, "RPF"[i], e.Mean, confidence, e.Low, e.High)
	}
}

// printEvaluations lists one metric's scores by the evaluations' numbers.
func printEvaluations(out io.Writer, label string, evaluations []evaluation, scores [][]rouge.Score, metric int) {
	order := make([]int, len(evaluations))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(leadingNumber(evaluations[a].name), leadingNumber(evaluations[b].name))
	})
	fmt.Fprintln(out, strings.Repeat(".", 45))
	for _, i := range order {
		s := scores[i][metric]
		fmt.Fprintf(out, "%s Eval %s R:%7.5f P:%7.5f F:%7.5f\n", label, evaluations[i].name, s.Recall, s.Precision, s.F)
	}
}

// leadingNumber puts names that start with no digit after all that do.
func leadingNumber(name string) uint64 {
	n, err := strconv.ParseUint(strings.TrimSuffix(name, strings.TrimLeft(name, "0123456789")), 10, 64)
	if err != nil {
		return ^uint64(0)
	}
	return n
}
