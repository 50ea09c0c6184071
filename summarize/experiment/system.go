package experiment

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// System is a summarizer under test. It is called from several goroutines.
//
// A [summarize.Pipeline] gets each cluster in Request.Prepared, annotated once
// for all the pipelines whose annotators are equal. Any other summarizer gets it
// in Request.Documents.
type System struct {
	Name       string
	Summarizer summarize.Summarizer
	// ForTopic may be set in place of Summarizer, to build one for each topic, as
	// an oracle needs. What it builds must have the same annotator for every topic.
	ForTopic func(Topic) summarize.Summarizer
	// Oracle says that the system sees the references, so that reports never mark
	// it as the best. A system named "oracle" is treated so without it.
	Oracle bool
}

// Named returns a system that runs the given summarizer on every topic.
func Named(name string, s summarize.Summarizer) System { return System{Name: name, Summarizer: s} }

// For returns the summarizer that the system uses for a topic.
func (s System) For(topic Topic) summarize.Summarizer {
	if s.ForTopic != nil {
		return s.ForTopic(topic)
	}
	return s.Summarizer
}

// validateSystems finds, before the first topic, the systems that cannot run on valid corpora.
func validateSystems(ctx context.Context, systems []System, corpora []Corpus) error {
	if len(systems) == 0 {
		return errors.New("no systems: give the experiment at least one")
	}
	for i, s := range systems {
		switch {
		case s.Name == "":
			return fmt.Errorf("system %d has no Name", i+1)
		case slices.ContainsFunc(systems[:i], func(earlier System) bool { return earlier.Name == s.Name }):
			return fmt.Errorf("two systems are named %q; give each its own name", s.Name)
		case (s.Summarizer == nil) == (s.ForTopic == nil):
			return fmt.Errorf("system %q needs one of Summarizer and ForTopic", s.Name)
		}
		if outputs, ok := s.Summarizer.(recorded); ok {
			if err := outputs.check(s.Name, corpora...); err != nil {
				return err
			}
		}
		if err := s.validatePipeline(ctx, corpora); err != nil {
			return fmt.Errorf("system %q cannot run: %w", s.Name, err)
		}
	}
	return nil
}

func (s System) validatePipeline(ctx context.Context, corpora []Corpus) (err error) {
	defer catch(&err)
	pipeline, ok := pipelineOf(s.For(corpora[0].Topics()[0]))
	if !ok {
		return nil
	}
	err = pipeline.Validate(ctx)
	if missing, ok := errors.AsType[*annotate.LayerError](err); ok && slices.ContainsFunc(corpora, func(c Corpus) bool { return c.brings(missing.Missing) }) {
		return nil
	}
	return err
}

// brings reports whether any document comes with the layers, and so needs no annotator for them.
func (c Corpus) brings(layers annotate.Layer) bool {
	return slices.ContainsFunc(c.Clusters, func(cluster Cluster) bool {
		return slices.ContainsFunc(cluster.Documents, func(d annotate.Document) bool { return d.Layers.Has(layers) })
	})
}

// systemsFor leaves out the recorded systems that have no output for a corpus.
func systemsFor(corpus Corpus, systems []System) []System {
	return slices.DeleteFunc(slices.Clone(systems), func(s System) bool {
		outputs, ok := s.Summarizer.(recorded)
		return ok && !outputs.covers(corpus)
	})
}

// unprepared is the annotation of a system that is not a pipeline.
const unprepared = -1

// planAnnotation returns the fewest preparers that serve the systems, and which
// of them each system uses.
func planAnnotation(systems []System, sample Topic) (preparers []annotate.Preparer, uses []int) {
	for _, system := range systems {
		pipeline, ok := pipelineOf(system.For(sample))
		if !ok {
			uses = append(uses, unprepared)
			continue
		}
		wanted := annotate.Preparer{Annotator: pipeline.Annotator, Limits: pipeline.Limits}
		if wanted.Annotator == nil {
			wanted.Annotator = &annotate.Rules{}
		}
		// Each call of a constructor makes its own annotator, so pointers differ.
		i := slices.IndexFunc(preparers, func(p annotate.Preparer) bool {
			return p.Limits == wanted.Limits && reflect.DeepEqual(p.Annotator, wanted.Annotator)
		})
		if i < 0 {
			i, preparers = len(preparers), append(preparers, wanted)
		}
		preparers[i].Layers |= pipeline.Needs()
		uses = append(uses, i)
	}
	return preparers, uses
}

func pipelineOf(s summarize.Summarizer) (summarize.Pipeline, bool) {
	if p, ok := s.(*summarize.Pipeline); ok && p != nil {
		return *p, true
	}
	p, ok := s.(summarize.Pipeline)
	return p, ok
}
