package annotate

import (
	"context"
	"sync"
	"sync/atomic"
)

// Memo is a cache of results that several stages need, such as word counts. Read
// and fill it with [Remember]. The zero value is empty, and it is safe for
// concurrent use.
type Memo struct {
	entries sync.Map // from typedKey to *memoEntry
}

// typedKey keeps apart equal keys that are used with different value types.
type typedKey[K comparable, V any] struct{ key K }

type memoEntry[V any] struct {
	done  chan struct{}
	value V
	kept  atomic.Bool
}

// Remember returns the value that m holds for key. If there is none, it calls
// compute and keeps the result. As with context keys, declare an unexported type
// for the key, and give it a field for each setting that the result depends on.
// All callers get the same value, so none of them may change it.
//
// Concurrent calls wait for one computation. A result is not kept if compute
// fails or its caller's context is cancelled: the next caller computes it again.
func Remember[K comparable, V any](ctx context.Context, m *Memo, key K, compute func() (V, error)) (V, error) {
	var none V
	slot := typedKey[K, V]{key}
	for ctx.Err() == nil {
		held, found := m.entries.Load(slot)
		if !found {
			held, found = m.entries.LoadOrStore(slot, &memoEntry[V]{done: make(chan struct{})})
		}
		entry := held.(*memoEntry[V])
		if !found {
			return entry.fill(ctx, compute, func() { m.entries.Delete(slot) })
		}
		if entry.kept.Load() {
			return entry.value, nil
		}
		select {
		case <-entry.done:
		case <-ctx.Done():
		}
	}
	return none, ctx.Err()
}

func (e *memoEntry[V]) fill(ctx context.Context, compute func() (V, error), forget func()) (V, error) {
	// Deferred, so that a panic does not leave other callers waiting.
	defer func() {
		if !e.kept.Load() {
			forget()
		}
		close(e.done)
	}()
	value, err := compute()
	if err == nil {
		err = ctx.Err()
	}
	if err == nil {
		e.value = value
		e.kept.Store(true)
	}
	return e.value, err
}
