// Package ranking takes the best of many values without sorting them all.
package ranking

import (
	"iter"
	"math"
)

// Item is an index with its value.
type Item struct {
	Index int
	Value float64
}

// Before reports whether a outranks b. A tie goes to the lower index.
func (a Item) Before(b Item) bool {
	return a.Value > b.Value || a.Value == b.Value && a.Index < b.Index
}

// Queue is a heap whose first item is the best. It is written out because
// container/heap is three times slower on the selectors' inner loop.
type Queue []Item

// NewQueue returns a queue of the indexes below n.
func NewQueue(n int, value func(i int) float64) Queue {
	q := make(Queue, n)
	for i := range q {
		q[i] = Item{i, value(i)}
	}
	for i := n/2 - 1; i >= 0; i-- {
		q.sink(i)
	}
	return q
}

// Pop removes the best item and returns it.
func (q *Queue) Pop() Item {
	best, last := (*q)[0], len(*q)-1
	(*q)[0] = (*q)[last]
	*q = (*q)[:last]
	q.sink(0)
	return best
}

// Push adds an item.
func (q *Queue) Push(item Item) {
	*q = append(*q, item)
	for i := len(*q) - 1; i > 0 && item.Before((*q)[(i-1)/2]); i = (i - 1) / 2 {
		(*q)[i], (*q)[(i-1)/2] = (*q)[(i-1)/2], item
	}
}

// Lower gives the best item a value no higher than it had, and reports whether
// it is still the best. A greedy search whose gains only fall needs to recompute
// no other.
func (q Queue) Lower(value float64) bool {
	index := q[0].Index
	q[0].Value = value
	q.sink(0)
	return q[0].Index == index
}

func (q Queue) sink(i int) {
	for child := 2*i + 1; child < len(q); i, child = child, 2*child+1 {
		if child+1 < len(q) && q[child+1].Before(q[child]) {
			child++
		}
		if !q[child].Before(q[i]) {
			return
		}
		q[i], q[child] = q[child], q[i]
	}
}

// Descending yields the indexes below n from the highest value down.
func Descending(n int, value func(i int) float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for q := NewQueue(n, value); len(q) > 0; {
			if !yield(q.Pop().Index) {
				return
			}
		}
	}
}

// IDF returns BM25's inverse frequency of something that so many of a total hold.
// It is above 0.
func IDF(holding, total int) float64 {
	return math.Log(1 + (float64(max(total-holding, 0))+0.5)/(float64(holding)+0.5))
}
