//go:build unix

// Package worker is the Go side of a timed process. Such a process is run as
//
//	PROGRAM JOB INPUT
//
// where INPUT is a file with a JSON list of texts, and prints a [Timing] as JSON.
package worker

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/metrics"
	"syscall"
	"time"
)

// Timing is how long a job took, in seconds.
type Timing struct {
	CPU  float64 `json:"cpu"`
	Wall float64 `json:"wall"`
	// Setup is the CPU time of what had to be done first.
	Setup float64 `json:"setup"`
	// Wait is the most CPU time that a cancellation would have waited.
	Wait float64 `json:"wait"`
	// PeakBytes is the most memory that the process held.
	PeakBytes int64 `json:"peak"`
}

// Best returns the lesser of each time.
func (t Timing) Best(other Timing) Timing {
	t.CPU, t.Wall, t.Setup = min(t.CPU, other.CPU), min(t.Wall, other.Wall), min(t.Setup, other.Setup)
	return t
}

// Job does some work on texts and times the part that counts.
type Job func(texts []string) (Timing, error)

// Serve runs the job that the command line names.
func Serve(jobs map[string]Job) error {
	if len(os.Args) != 3 || jobs[os.Args[1]] == nil {
		return fmt.Errorf("no job for the arguments %q; run internal/tools/peers/compare instead", os.Args[1:])
	}
	texts, err := ReadInput(os.Args[2])
	if err != nil {
		return err
	}
	timing, err := jobs[os.Args[1]](texts)
	if err != nil {
		return err
	}
	// The runtime never unmaps memory, so what it has mapped is its peak.
	mapped := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(mapped)
	timing.PeakBytes = int64(mapped[0].Value.Uint64())
	return json.NewEncoder(os.Stdout).Encode(timing)
}

// ReadInput returns the texts of an input file.
func ReadInput(path string) (texts []string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(data, &texts)
	return texts, err
}

// Time returns the mean time of n calls, garbage collection included.
func Time(n int, work func() error) (Timing, error) {
	cpu, start := CPUTime(), time.Now()
	for range n {
		if err := work(); err != nil {
			return Timing{}, err
		}
	}
	return Timing{CPU: (CPUTime() - cpu).Seconds() / float64(n), Wall: time.Since(start).Seconds() / float64(n)}, nil
}

// BestOf measures n times.
func BestOf(n int, measure func() (Timing, error)) (Timing, error) {
	best, err := measure()
	for i := 1; i < n && err == nil; i++ {
		var next Timing
		next, err = measure()
		best = best.Best(next)
	}
	return best, err
}

// WarmUp is the sentence with which an annotator opens its models.
const WarmUp = "Ana loads the models in Lima."

// Annotating times one reading of the texts, so that an annotator gains nothing
// from having met their words before.
func Annotating(annotate func(text string) error) Job {
	return func(texts []string) (Timing, error) {
		if err := annotate(WarmUp); err != nil {
			return Timing{}, err
		}
		return Time(1, func() error {
			for _, text := range texts {
				if err := annotate(text); err != nil {
					return err
				}
			}
			return nil
		})
	}
}

// CPUTime returns what the process has used so far.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // it fails only for bad arguments
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
