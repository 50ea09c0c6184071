package main

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/worker"

	"github.com/epitome/epitome/examples/sample"
)

const (
	// doomedWorker is the variable that makes the test binary a worker, and gives
	// it the server's address.
	doomedWorker = "DOOMED_WORKER"
	doomedStatus = 42
)

// afterStep calls a function when a step has done its work, and before the
// server hears of it.
type afterStep struct {
	interceptor.WorkerInterceptorBase
	interceptor.ActivityInboundInterceptorBase
	call func()
}

func (a *afterStep) InterceptActivity(_ context.Context, next interceptor.ActivityInboundInterceptor) interceptor.ActivityInboundInterceptor {
	step := &afterStep{call: a.call}
	step.Next = next
	return step
}

func (a *afterStep) ExecuteActivity(ctx context.Context, in *interceptor.ExecuteActivityInput) (any, error) {
	defer a.call()
	return a.Next.ExecuteActivity(ctx, in)
}

func TestMain(m *testing.M) {
	address := os.Getenv(doomedWorker)
	if address == "" {
		os.Exit(m.Run())
	}
	c, err := dial(address)
	if err != nil {
		log.Fatal(err)
	}
	steps := 0
	log.Fatal(newWorker(c, 1, &afterStep{call: func() {
		if steps++; steps == 2 {
			os.Exit(doomedStatus)
		}
	}}).Run(worker.InterruptCh()))
}

func TestEveryTopicGetsOneSummaryThoughAWorkerIsLost(t *testing.T) {
	program, err := exec.LookPath("temporal")
	if err != nil {
		t.Skip("needs the temporal program: install conda-forge's temporalio-cli")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	server, err := testsuite.StartDevServer(ctx, testsuite.DevServerOptions{
		ExistingPath: program, ClientOptions: &client.Options{Logger: slog.Default()}, LogLevel: "never", Stdout: io.Discard,
	})
	require.NoError(t, err)
	defer func() { assert.NoError(t, server.Stop()) }()
	c := server.Client()

	folder := t.TempDir()
	job, topics := batch{Work: filepath.Join(folder, "work"), Words: 60}, filepath.Join(folder, "topics")
	for _, d := range sample.Documents() {
		job.Shards = append(job.Shards, filepath.Join(folder, d.ID+".txt"))
		require.NoError(t, os.WriteFile(job.Shards[len(job.Shards)-1], []byte(d.Text), 0o600))
	}
	queries := []string{"Why did the levee fail?", "What did the flood cost?", "Which schools closed?", "penguins"}
	require.NoError(t, os.WriteFile(topics, []byte(strings.Join(queries, "\r\n")), 0o600))

	// One worker's process ends in its second step. The other holds its first step
	// until then, so that it cannot take all the work.
	doomed := exec.CommandContext(ctx, os.Args[0])
	doomed.Env = append(os.Environ(), doomedWorker+"="+server.FrontendHostPort())
	require.NoError(t, doomed.Start())
	lost := make(chan struct{})
	go func() {
		_ = doomed.Wait()
		close(lost)
	}()
	survivor := newWorker(c, 1, &afterStep{call: func() { <-lost }})
	require.NoError(t, survivor.Start())
	defer survivor.Stop()

	var output, again strings.Builder
	require.NoError(t, submit(ctx, c, topics, job, &output))
	<-lost
	assert.Equal(t, doomedStatus, doomed.ProcessState.ExitCode())
	lines := strings.Split(strings.TrimSpace(output.String()), "\n")
	require.Len(t, lines, len(queries))
	for i, word := range []string{"levee", "million", "school", ""} {
		var got struct {
			Query   string
			Summary struct{ Text string }
		}
		require.NoError(t, json.Unmarshal([]byte(lines[i]), &got))
		assert.Equal(t, queries[i], got.Query)
		assert.Contains(t, strings.ToLower(got.Summary.Text), word)
		assert.Equal(t, word == "", got.Summary.Text == "", "only the last topic has no answer")
	}

	// The work folder has one folder, named for the workflow.
	workflows, err := os.ReadDir(job.Work)
	require.NoError(t, err)
	require.Len(t, workflows, 1)
	run := c.GetWorkflow(ctx, workflows[0].Name(), "").GetRunID()
	completed, retried := 0, 0
	for events := c.GetWorkflowHistory(ctx, workflows[0].Name(), run, false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
		event, err := events.Next()
		require.NoError(t, err)
		if event.GetEventType() == enums.EVENT_TYPE_ACTIVITY_TASK_COMPLETED {
			completed++
		}
		if event.GetActivityTaskStartedEventAttributes().GetAttempt() > 1 {
			retried++
		}
	}
	assert.Equal(t, len(job.Shards)+len(queries), completed)
	assert.Positive(t, retried)

	require.NoError(t, submit(ctx, c, topics, job, &again))
	assert.Equal(t, output.String(), again.String())
	assert.Equal(t, run, c.GetWorkflow(ctx, workflows[0].Name(), "").GetRunID(), "the same job does not run twice")
}
