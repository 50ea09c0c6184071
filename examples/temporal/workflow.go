package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/summarize"
)

// lostAfter is how long a worker may be silent before its step goes to another.
const lostAfter = 10 * time.Second

// batch is the input of a workflow.
type batch struct {
	Work    string
	Shards  []string
	Queries []string
	Words   int
}

// shortlist is the file of one shard's best documents for one topic. Documents go
// from step to step in files, because Temporal limits what a step may return.
func (b batch) shortlist(topic, shard int) string {
	return filepath.Join(b.Work, fmt.Sprintf("topic%d-shard%d", topic, shard))
}

type result struct {
	Query   string          `json:"query"`
	Summary json.RawMessage `json:"summary"`
}

// summarizeBatch is the workflow. A step may run twice if its worker is lost, but
// it gives the same result each time, and Temporal records one.
func summarizeBatch(ctx workflow.Context, b batch) ([]result, error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: time.Hour, HeartbeatTimeout: lostAfter, RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: 5},
	})
	var ranks, merges []workflow.Future
	for shard := range b.Shards {
		ranks = append(ranks, workflow.ExecuteActivity(ctx, rankShard, b, shard))
	}
	for _, rank := range ranks {
		if err := rank.Get(ctx, nil); err != nil {
			return nil, err
		}
	}
	for topic := range b.Queries {
		merges = append(merges, workflow.ExecuteActivity(ctx, mergeTopic, b, topic))
	}
	results := make([]result, len(merges))
	for topic, merge := range merges {
		if err := merge.Get(ctx, &results[topic]); err != nil {
			return nil, err
		}
	}
	return results, nil
}

// rankShard prepares a shard once, and saves its best documents for each topic.
func rankShard(ctx context.Context, b batch, shard int) error {
	defer keepAlive(ctx)()
	documents, err := load.Loader{}.Paths(ctx, b.Shards[shard])
	if err != nil {
		return err
	}
	// Records in different shards may have the same id.
	for i, d := range documents {
		if path := filepath.ToSlash(b.Shards[shard]); !strings.HasPrefix(d.ID, path) {
			documents[i].ID = path + "#" + d.ID
		}
	}
	ranker := summarize.Default()
	ranker.Selector = summarize.Top{}
	prepared, err := ranker.Prepare(ctx, documents...)
	if err = errors.Join(err, os.MkdirAll(b.Work, 0o750)); err != nil {
		return err
	}
	for topic, query := range b.Queries {
		// Several summaries' worth gives the merge a choice.
		best, err := ranker.Summarize(ctx, summarize.Request{Query: query, Prepared: prepared, Budget: summarize.Words(5 * b.Words)})
		if err != nil {
			return err
		}
		var cited []string
		for _, c := range best.Passages {
			cited = append(cited, c.Document)
		}
		if err := prepared.Only(cited...).Save(ctx, b.shortlist(topic, shard)); err != nil {
			return err
		}
	}
	return nil
}

// mergeTopic summarizes the shards' best documents together. It scores them
// afresh, since the scores of different shards cannot be compared.
func mergeTopic(ctx context.Context, b batch, topic int) (result, error) {
	defer keepAlive(ctx)()
	pipeline, request := summarize.Default(), summarize.Request{Query: b.Queries[topic], Budget: summarize.Words(b.Words)}
	for shard := range b.Shards {
		shortlist, err := pipeline.Open(ctx, b.shortlist(topic, shard))
		if err != nil {
			return result{}, err
		}
		for d := range shortlist.All() {
			request.Documents = append(request.Documents, *d)
		}
	}
	summary := summarize.Summary{Passages: []summarize.Citation{}}
	if len(request.Documents) > 0 {
		var err error
		if summary, err = pipeline.Summarize(ctx, request); err != nil {
			return result{}, err
		}
	}
	encoded, err := json.Marshal(summary)
	return result{request.Query, encoded}, err
}

// keepAlive tells the server that the step is running, until stop is called.
func keepAlive(ctx context.Context) (stop func()) {
	running, stop := context.WithCancel(ctx)
	go func() {
		for tick := time.Tick(lostAfter / 4); ; {
			select {
			case <-tick:
				activity.RecordHeartbeat(ctx)
			case <-running.Done():
				return
			}
		}
	}()
	return stop
}
