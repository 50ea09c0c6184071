// Temporal summarizes many topics over documents that are too many for one
// machine. Each shard ranks its own documents, and one step for each topic merges
// the best of them. Temporal hands the steps to workers, and hands a step to
// another if its worker is lost. It is a module of its own, which keeps the
// Temporal SDK out of the library's dependencies.
//
//	temporal server start-dev
//	go run . -worker                                      # on each machine
//	go run . -work /shared/job1 -topics FILE SHARD...     # prints the summaries
//
// FILE has a query on each line, and a SHARD is a file or a folder. Every worker
// must see the shards and the work folder under the same paths. The work folder
// names the job: the same command again picks up the results that it had.
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/worker"
)

const (
	taskQueue = "epitome"
	// batchTopics keeps a workflow's history and result within Temporal's limits.
	batchTopics = 100
)

func main() {
	address := flag.String("address", client.DefaultHostPort, "the `host:port` of the Temporal server")
	isWorker := flag.Bool("worker", false, "work until interrupted")
	work := flag.String("work", "", "a shared `folder` for this job's files")
	topics := flag.String("topics", "", "a `file` with a query on each line")
	words := flag.Int("words", 100, "the length of each summary")
	flag.Parse()
	if !*isWorker && (*work == "" || *topics == "" || flag.NArg() == 0) {
		log.Fatal("usage: temporal -worker, or temporal -work FOLDER -topics FILE SHARD...")
	}
	c, err := dial(*address)
	if err != nil {
		log.Fatal(err)
	}
	if *isWorker {
		err = newWorker(c, runtime.NumCPU()).Run(worker.InterruptCh())
	} else {
		err = submit(context.Background(), c, *topics, batch{Work: *work, Shards: flag.Args(), Words: *words}, os.Stdout)
	}
	c.Close()
	if err != nil {
		log.Fatal(err)
	}
}

// dial logs to standard error, where the SDK would log among the summaries.
func dial(address string) (client.Client, error) {
	return client.Dial(client.Options{HostPort: address, Logger: slog.Default()})
}

func newWorker(c client.Client, steps int, interceptors ...interceptor.WorkerInterceptor) worker.Worker {
	w := worker.New(c, taskQueue, worker.Options{MaxConcurrentActivityExecutionSize: steps, Interceptors: interceptors})
	w.RegisterWorkflow(summarizeBatch)
	w.RegisterActivity(rankShard)
	w.RegisterActivity(mergeTopic)
	return w
}

// submit starts a workflow for each batch of topics, and prints a line of JSON for
// each topic.
func submit(ctx context.Context, c client.Client, topicsFile string, job batch, stdout io.Writer) error {
	content, err := os.ReadFile(topicsFile)
	queries := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	// A worker has a working folder of its own.
	paths := append([]string{job.Work}, job.Shards...)
	for i := 0; i < len(paths) && err == nil; i++ {
		paths[i], err = filepath.Abs(paths[i])
	}
	if err != nil {
		return err
	}
	if len(queries) == 0 || job.Words <= 0 {
		return errors.New("give at least one topic, and a positive number of words")
	}
	var runs []client.WorkflowRun
	for queries := range slices.Chunk(queries, batchTopics) {
		b := batch{Work: paths[0], Shards: paths[1:], Queries: queries, Words: job.Words}
		// Temporal runs a workflow with a given id once, unless it failed.
		id := fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%#v", b)))
		b.Work = filepath.Join(b.Work, id)
		run, err := c.ExecuteWorkflow(ctx, client.StartWorkflowOptions{
			ID: id, TaskQueue: taskQueue, WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY,
		}, summarizeBatch, b)
		if err != nil {
			return err
		}
		runs = append(runs, run)
	}
	for _, run := range runs {
		var results []result
		err := run.Get(ctx, &results)
		for i := 0; i < len(results) && err == nil; i++ {
			err = json.NewEncoder(stdout).Encode(results[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}
