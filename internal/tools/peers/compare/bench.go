//go:build unix

package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/epitome/epitome/internal/tools/peers/worker"
)

// bench starts the timed processes. Their inputs and programs lie in folder.
type bench struct {
	data, python, folder string
	rounds               int
}

// side is one contestant in a race.
type side func() (worker.Timing, error)

// race runs the sides in turn, and returns the best timing of each.
func race(rounds int, sides ...side) ([]worker.Timing, error) {
	best := make([]worker.Timing, len(sides))
	for round := range max(rounds, 1) {
		for i, run := range sides {
			timing, err := run()
			if err != nil {
				return nil, err
			}
			if round > 0 {
				timing = timing.Best(best[i])
			}
			best[i] = timing
		}
	}
	return best, nil
}

func (b *bench) ours(job, input string, cores int) side {
	return func() (worker.Timing, error) {
		self, err := os.Executable()
		if err != nil {
			return worker.Timing{}, err
		}
		return b.process(cores, input, self, job)()
	}
}

//go:embed peers.py
var pythonPeers string

func (b *bench) pythonPeer(job, input string) side {
	return b.process(1, input, b.python, "-c", pythonPeers, b.data, job)
}

func (b *bench) process(cores int, input, program string, args ...string) side {
	return func() (timing worker.Timing, err error) {
		command := exec.Command(program, append(args, b.inputPath(input))...)
		command.Env = append(os.Environ(), asWorker+"=1")
		for _, name := range []string{"GOMAXPROCS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"} {
			command.Env = append(command.Env, name+"="+strconv.Itoa(cores))
		}
		command.Stderr = os.Stderr
		printed, err := command.Output()
		if err != nil {
			return timing, fmt.Errorf("%s on the input %q: %w", program, input, err)
		}
		err = json.Unmarshal(printed, &timing)
		return timing, err
	}
}

// build compiles the program in a folder of the checkout, and returns its path.
func (b *bench) build(source string) (string, error) {
	program := filepath.Join(b.folder, filepath.Base(source))
	if printed, err := exec.Command("go", "build", "-C", source, "-o", program).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s, which is sought from the root of the checkout: %w\n%s", source, err, printed)
	}
	return program, nil
}
