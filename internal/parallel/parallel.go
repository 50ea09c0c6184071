// Package parallel spreads independent jobs over the cores.
package parallel

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// For calls job with each index below n, on every core. After a failure it
// starts no further job, and it returns the error of the lowest index that
// failed, so the result does not depend on the number of cores.
//
// If a job panics or ends its goroutine, as a failed test does, For waits for the
// others and then does the same on the calling goroutine. The panic's value is an
// error that tells of the job's own value and stack, and wraps the value if it can.
func For(ctx context.Context, n int, job func(i int) error) error {
	l := &loop{ctx: ctx, n: n, job: job, failedAt: n}
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		workers.Go(l.work)
	}
	func() {
		defer workers.Wait()
		l.work()
	}()
	switch {
	case l.panicked != nil:
		panic(l.panicked)
	case l.exited:
		runtime.Goexit()
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return l.failure
}

type loop struct {
	ctx  context.Context
	n    int
	job  func(i int) error
	next atomic.Int64

	mu       sync.Mutex
	failedAt int
	failure  error
	panicked *jobPanic
	exited   bool
}

func (l *loop) work() {
	returned := false
	defer func() {
		if !returned {
			l.abort(recover())
		}
	}()
	for l.ctx.Err() == nil {
		i := int(l.next.Add(1)) - 1
		if i >= l.n {
			break
		}
		if err := l.job(i); err != nil {
			l.fail(i, err)
		}
	}
	returned = true
}

func (l *loop) fail(i int, err error) {
	l.next.Store(int64(l.n))
	l.mu.Lock()
	defer l.mu.Unlock()
	if i < l.failedAt {
		l.failedAt, l.failure = i, err
	}
}

func (l *loop) abort(cause any) {
	l.next.Store(int64(l.n))
	l.mu.Lock()
	defer l.mu.Unlock()
	switch inner, nested := cause.(*jobPanic); {
	case cause == nil:
		l.exited = true
	case l.panicked != nil:
	case nested:
		l.panicked = inner
	default:
		l.panicked = &jobPanic{cause, debug.Stack()}
	}
}

// jobPanic keeps the stack of a panic, which raising it again would lose.
type jobPanic struct {
	cause any
	stack []byte
}

func (p *jobPanic) Error() string { return fmt.Sprintf("%v\n\n%s", p.cause, p.stack) }

func (p *jobPanic) Unwrap() error {
	err, _ := p.cause.(error)
	return err
}
