package model

import (
	"context"
	"math/rand/v2"
)

// Epochs calls learn with each index below n, the given number of times over,
// each time in a new order drawn from the seed.
func Epochs(ctx context.Context, epochs, n int, seed uint64, learn func(i int)) error {
	random := rand.NewPCG(seed, 0)
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	for range epochs {
		// Not rand.Shuffle, whose results may change between versions of Go.
		for i := n - 1; i > 0; i-- {
			j := reduce(random.Uint64(), i+1)
			order[i], order[j] = order[j], order[i]
		}
		for _, i := range order {
			if err := ctx.Err(); err != nil {
				return err
			}
			learn(i)
		}
	}
	return nil
}

// Labels numbers names in the order that they are first seen. The zero value is
// ready to use.
type Labels struct {
	Names []string
	index map[string]int
}

// Index returns the number of a name, adding it if it is new.
func (l *Labels) Index(name string) int {
	i, ok := l.index[name]
	if !ok {
		if l.index == nil {
			l.index = map[string]int{}
		}
		i = len(l.Names)
		l.index[name], l.Names = i, append(l.Names, name)
	}
	return i
}

// Runs is [Epochs] several times over, with [Trainer.Restart] between.
func (t *Trainer) Runs(ctx context.Context, runs, epochs, n int, seed uint64, learn func(i int)) error {
	for run := range runs {
		t.Restart()
		if err := Epochs(ctx, epochs, n, seed+uint64(run)<<32, learn); err != nil {
			return err
		}
	}
	return nil
}
