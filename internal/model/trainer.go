package model

import (
	"fmt"
	"math"
)

// Trainer is an averaged perceptron (Collins 2002). Call [Trainer.Learn] with
// each example, or for a structured task [Trainer.Update] and [Trainer.Step].
type Trainer struct {
	// Margin is how far Learn wants the right class ahead of every other. One
	// update gains twice the number of features. Zero learns only from mistakes.
	Margin int32
	// Patience is how many updates pass a feature by before it gets weights. Most
	// features are too rare to matter, so a few make a model several times smaller
	// (Goldberg and Elhadad 2011).
	Patience uint16

	classes []string
	steps   int64
	// rows is an open-addressed hash table. Each row is a run of cells.
	rows  []row
	used  int
	cells []cell
	// lags holds, for each cell, its updates weighted by the step they came at.
	// The average weight is then weight - lag/steps.
	lags []int64
	room Scores
}

type row struct {
	hash           uint64
	first          uint32
	size, capacity uint8
	// seen counts updates until the row has cells. It is 0 in a free row.
	seen uint16
}

type cell struct {
	weight int32
	class  uint8
}

// NewTrainer returns a trainer for the named classes, which are then known by
// their index.
func NewTrainer(classes []string) (*Trainer, error) {
	if len(classes) == 0 || len(classes) > MaxClasses {
		return nil, fmt.Errorf("the training data has %d different labels, and needs from 1 to %d", len(classes), MaxClasses)
	}
	return &Trainer{classes: classes, steps: 1, rows: make([]row, 1<<10)}, nil
}

func (t *Trainer) find(hash uint64) *row {
	for i := reduce(hash, len(t.rows)); ; i = (i + 1) & (len(t.rows) - 1) {
		if r := &t.rows[i]; r.hash == hash || r.seen == 0 {
			return r
		}
	}
}

// Score returns the score of each class by the current weights, not averaged.
func (t *Trainer) Score(features []Feature, room *Scores) []int32 {
	clear(room[:len(t.classes)])
	var found [batch]row
	for len(features) > 0 {
		n := min(len(features), batch)
		// Loading every first guess before any is tested overlaps the cache misses.
		for i, f := range features[:n] {
			found[i] = t.rows[reduce(scramble(f), len(t.rows))]
		}
		for i, f := range features[:n] {
			if hash := scramble(f); found[i].hash != hash && found[i].seen != 0 {
				found[i] = *t.find(hash)
			}
		}
		for _, r := range found[:n] {
			for _, c := range t.cells[r.first:][:r.size] {
				room[c.class] += c.weight
			}
		}
		features = features[n:]
	}
	return room[:len(t.classes)]
}

// Learn trains on one example, and returns the class it would have chosen before.
func (t *Trainer) Learn(features []Feature, right int) int {
	scores := t.Score(features, &t.room)
	guess, score := Best(scores), scores[right]
	scores[right] = math.MinInt32
	if rival := Best(scores); rival != right && score-scores[rival] <= t.Margin {
		t.Update(features, right, 1)
		t.Update(features, rival, -1)
	}
	t.Step()
	return guess
}

// Step ends an example. The weights are averaged over steps.
func (t *Trainer) Step() { t.steps++ }

// Update adds to the weight of each feature for a class.
func (t *Trainer) Update(features []Feature, class int, by int32) {
	for _, f := range features {
		r := t.claim(scramble(f))
		if r.seen <= t.Patience {
			continue
		}
		at := t.cellOf(r, uint8(class))
		t.cells[at].weight += by
		t.lags[at] += int64(by) * t.steps
	}
}

func (t *Trainer) claim(hash uint64) *row {
	if 2*t.used > len(t.rows) {
		t.grow()
	}
	r := t.find(hash)
	if r.seen == 0 {
		r.hash = hash
		t.used++
	}
	if r.size == 0 {
		r.seen++
	}
	return r
}

func (t *Trainer) cellOf(r *row, class uint8) int {
	first, size := int(r.first), int(r.size)
	for i, c := range t.cells[first : first+size] {
		if c.class == class {
			return first + i
		}
	}
	if r.size == r.capacity {
		capacity := min(max(2*size, inlinePairs), len(t.classes))
		r.first, r.capacity = uint32(len(t.cells)), uint8(capacity)
		t.cells = append(append(t.cells, t.cells[first:first+size]...), make([]cell, capacity-size)...)
		t.lags = append(append(t.lags, t.lags[first:first+size]...), make([]int64, capacity-size)...)
	}
	r.size++
	at := int(r.first) + size
	t.cells[at].class = class
	return at
}

func (t *Trainer) grow() {
	old := t.rows
	t.rows = make([]row, 2*len(old))
	for _, r := range old {
		if r.seen != 0 {
			*t.find(r.hash) = r
		}
	}
}

// Restart sets the weights to zero and keeps their average. The model is then the
// mean of several perceptrons that saw the examples in different orders, which
// generalizes better than one trained for as long (Herbrich, Graepel and Campbell
// 2001), and in which the weights that were noise are small enough to prune.
func (t *Trainer) Restart() {
	for at := range t.cells {
		t.lags[at] -= int64(t.cells[at].weight) * t.steps
		t.cells[at].weight = 0
	}
}
