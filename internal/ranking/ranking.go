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
	return q.ordered()
}

// ordered puts the items in heap order.
func (q Queue) ordered() Queue {
	for i := len(q)/2 - 1; i >= 0; i-- {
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

// Descending yields the indexes below n from the highest value down. The values
// must not change meanwhile.
func Descending(n int, value func(i int) float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		// Most callers stop early, so the rest are queued only once the best are used up.
		cut, q := cutOfBest(n, value), make(Queue, 0, min(n, 2*fewBest))
		for _, isRest := range []bool{false, true} {
			if isRest && math.IsInf(cut, -1) {
				return
			}
			for i := range n {
				if v := value(i); (v < cut) == isRest {
					q = append(q, Item{i, v})
				}
			}
			for q = q.ordered(); len(q) > 0; {
				if !yield(q.Pop().Index) {
					return
				}
			}
		}
	}
}

const fewBest = 512

// cutOfBest estimates from a sample the value that only fewBest indexes reach.
func cutOfBest(n int, value func(i int) float64) float64 {
	const stride = 32
	if n <= 2*fewBest {
		return math.Inf(-1)
	}
	sample := NewQueue(n/stride, func(i int) float64 { return value(i * stride) })
	for range fewBest / stride {
		sample.Pop()
	}
	return sample[0].Value
}

// IDF returns BM25's inverse frequency of something that so many of a total hold.
// It is above 0.
func IDF(holding, total int) float64 {
	return math.Log(1 + (float64(max(total-holding, 0))+0.5)/(float64(holding)+0.5))
}
