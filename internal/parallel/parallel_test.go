package parallel_test

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/parallel"
)

const cores = 4

// onEveryCore runs a job on each of several goroutines at once.
func onEveryCore(t *testing.T, job func(i int) error) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	var started sync.WaitGroup
	started.Add(cores)
	return parallel.For(t.Context(), cores, func(i int) error {
		started.Done()
		started.Wait()
		return job(i)
	})
}

func TestTheLowestFailureIsReturned(t *testing.T) {
	assert.EqualError(t, onEveryCore(t, func(i int) error { return fmt.Errorf("job %d", i) }), "job 0")
}

func TestAPanicReachesTheCallerAfterTheOtherJobs(t *testing.T) {
	cause := errors.New("out of ink")
	for culprit := range cores {
		var finished atomic.Int32
		func() {
			defer func() {
				err, _ := recover().(error)
				require.ErrorIs(t, err, cause)
				assert.ErrorContains(t, err, "parallel_test.go", "the job's stack")
			}()
			_ = onEveryCore(t, func(i int) error {
				if i == culprit {
					return parallel.For(t.Context(), 1, func(int) error { panic(cause) })
				}
				finished.Add(1)
				return nil
			})
		}()
		assert.EqualValues(t, cores-1, finished.Load())
	}
}

func TestAJobThatEndsItsGoroutineIsNotTakenForDone(t *testing.T) {
	for culprit := range cores {
		var caller sync.WaitGroup
		caller.Go(func() {
			err := onEveryCore(t, func(i int) error {
				if i == culprit {
					runtime.Goexit()
				}
				return nil
			})
			t.Errorf("For returned %v", err)
		})
		caller.Wait()
	}
}
