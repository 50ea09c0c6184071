package experiment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// outputLine is one system's output for one topic.
type outputLine struct {
	Version    int      `json:"version,omitempty"`
	Corpus     string   `json:"corpus"`
	System     string   `json:"system"`
	Topic      string   `json:"topic"`
	Summary    *string  `json:"summary,omitempty"`
	Answers    []string `json:"answers,omitzero"`
	Confidence *float64 `json:"confidence,omitempty"`
	Oracle     bool     `json:"oracle,omitempty"`
	Error      string   `json:"error,omitempty"`
}

// WriteSummaries writes a line of JSON for each system and topic, with "corpus",
// "system", "topic", "summary", "confidence" and, if it failed, "error".
// [ReadSummaries] reads them back.
func (r Report) WriteSummaries(w io.Writer) error {
	encoder := terminal.JSONEncoder(w)
	for _, result := range r {
		for _, s := range result.Systems {
			for i, o := range s.Outcomes {
				line := outputLine{
					Corpus: result.Corpus, System: s.Name, Topic: result.Topics[i].ID,
					Summary: &o.Summary, Confidence: &o.Confidence, Oracle: s.Oracle, Error: failure(o.Err),
				}
				if err := encoder.Encode(line); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// WriteAnswers writes a line of JSON for each system and topic, with "corpus",
// "system", "topic", "answers" and, if it failed, "error". [ReadAnswers] reads them back.
func (r ListReport) WriteAnswers(w io.Writer) error {
	encoder := terminal.JSONEncoder(w)
	for _, result := range r {
		for _, s := range result.Systems {
			for i, o := range s.Outcomes {
				line := outputLine{Corpus: result.Corpus, System: s.Name, Topic: result.Topics[i].ID, Answers: append([]string{}, o.Answers...), Error: failure(o.Err)}
				if err := encoder.Encode(line); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// ReadSummaries reads the summaries of other systems, one on each line:
//
//	{"system": "...", "topic": "...", "summary": "...", "confidence": 0.8, "corpus": "..."}
//
// The confidence is optional. So is the corpus's name, unless two corpora of the
// experiment share a topic id. It returns the systems in order of first mention.
//
// An experiment cuts a summary that is over its budget, as NIST did, and sets
// [Outcome.Cut]. A topic that has no line fails and scores 0, but a system with no
// line for a whole corpus is left out of that corpus's result.
func ReadSummaries(r io.Reader) ([]System, error) {
	return readOutputs(r, "summary", func(line outputLine) bool { return line.Summary != nil },
		func(first outputLine, outputs recorded) System {
			return System{Name: first.System, Summarizer: outputs, Oracle: first.Oracle}
		})
}

// ReadAnswers is [ReadSummaries] for list questions, whose lines have "answers", a
// list of strings, in place of "summary".
func ReadAnswers(r io.Reader) ([]ListSystem, error) {
	return readOutputs(r, "answers", func(line outputLine) bool { return line.Answers != nil },
		func(first outputLine, outputs recorded) ListSystem { return ListSystem{first.System, outputs} })
}

func readOutputs[S any](r io.Reader, key string, hasOutput func(outputLine) bool, system func(outputLine, recorded) S) ([]S, error) {
	var systems []S
	outputs, confident := map[string]recorded{}, map[string]bool{}
	err := eachLine(r, func(text []byte) error {
		var line outputLine
		if err := json.Unmarshal(text, &line); err != nil {
			return fmt.Errorf(`%w; each line must be one JSON object, with strings for "system" and "topic"`, err)
		}
		if err := checkVersion(line.Version); err != nil {
			return err
		}
		if line.System = strings.TrimSpace(line.System); line.System == "" || line.Topic == "" || !hasOutput(line) && line.Error == "" {
			return fmt.Errorf(`it needs "system", "topic" and %q`, key)
		}
		if line.Error == "" {
			if earlier, seen := confident[line.System]; seen && earlier != (line.Confidence != nil) {
				return fmt.Errorf(`system %q has a "confidence" on some lines only; give it on all or on none`, line.System)
			}
			confident[line.System] = line.Confidence != nil
		}
		if outputs[line.System] == nil {
			outputs[line.System] = recorded{}
			systems = append(systems, system(line, outputs[line.System]))
		}
		return outputs[line.System].add(line)
	})
	if err != nil {
		return nil, err
	}
	if len(systems) == 0 {
		return nil, fmt.Errorf(`there are no lines; each needs "system", "topic" and %q`, key)
	}
	return systems, nil
}

func (r recorded) add(line outputLine) error {
	if _, taken := r[line.Corpus][line.Topic]; taken {
		return fmt.Errorf("system %q already has a line for topic %q; keep one of them", line.System, line.Topic)
	}
	output := record{answers: slices.Clip(line.Answers)}
	if line.Summary != nil {
		output.summary = summarize.Summary{Text: strings.TrimSpace(*line.Summary)}
	}
	if line.Confidence != nil {
		if *line.Confidence < 0 || *line.Confidence > 1 {
			return fmt.Errorf(`its "confidence" is %v, and must be from 0 to 1`, *line.Confidence)
		}
		output.confidence = *line.Confidence
	}
	if line.Error != "" {
		output.err = errors.New(line.Error)
	}
	if r[line.Corpus] == nil {
		r[line.Corpus] = map[string]record{}
	}
	r[line.Corpus][line.Topic] = output
	return nil
}

// failure returns the text of an error, or "" for nil.
func failure(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
