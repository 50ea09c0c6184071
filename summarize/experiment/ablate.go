package experiment

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Ablate returns a pipeline under the given name, and then a system named "NAME
// without PART" for each of the given parts of its scorer. With no parts it returns
// one for every part. An unknown part is an error that lists the known ones.
//
// The parts are the terms of a [score.Linear], the voters of a [score.Vote] and the
// features of a learned scorer or [score.Ranker], at any depth. A term is named by its String method,
// as one from [score.Each] is, or else by its type, such as "BM25". Terms of the
// same name go together. A learned model is not trained again without the feature.
//
// A scorer of your own can offer parts with this method, which calls drop with the
// name of each and returns a copy without those for which drop is true:
//
//	Ablate(drop func(part string) bool) score.Scorer
func Ablate(name string, pipeline summarize.Pipeline, parts ...string) ([]System, error) {
	known := partsOf(pipeline.Scorer)
	if len(known) == 0 {
		return nil, fmt.Errorf("the scorer of %q, a %T, has no named parts; build it as a score.Linear, or change its fields yourself", name, pipeline.Scorer)
	}
	if len(parts) == 0 {
		parts = known
	}
	systems := []System{Named(name, pipeline)}
	for _, part := range parts {
		if !slices.Contains(known, part) {
			return nil, fmt.Errorf("the scorer of %q has no part named %q; choose from %q", name, part, known)
		}
		ablated := pipeline
		ablated.Scorer = without(pipeline.Scorer, func(other string) bool { return other == part })
		systems = append(systems, Named(name+" without "+part, ablated))
	}
	return systems, nil
}

type ablatable interface {
	Ablate(drop func(part string) bool) score.Scorer
}

func partsOf(s score.Scorer) (parts []string) {
	without(s, func(part string) bool {
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
		return false
	})
	return parts
}

// without returns a copy of a scorer that lacks the parts that drop picks.
func without(s score.Scorer, drop func(part string) bool) score.Scorer {
	if own, ok := s.(ablatable); ok {
		s = rewrap(s, own.Ablate(drop))
	}
	switch s := s.(type) {
	case score.Linear:
		var sum score.Linear
		for i, term := range s {
			if term.Weight != 0 && keep(&term.Scorer, i, drop) {
				sum = append(sum, term)
			}
		}
		return sum
	case score.Vote:
		return score.Vote(withoutAmong(s, drop))
	}
	// Any other scorer may wrap some in its exported fields.
	return withFields(s, func(field reflect.Value) bool {
		switch inner := field.Addr().Interface().(type) {
		case *score.Scorer:
			*inner = without(*inner, drop)
		case *score.Linear:
			*inner, _ = without(*inner, drop).(score.Linear)
		case *score.Ranker:
			inner.Salience = without(inner.Salience, drop)
		case *[]score.Scorer:
			*inner = withoutAmong(*inner, drop)
		default:
			return false
		}
		return true
	}, s)
}

// rewrap puts an ablated scorer back into the struct that embeds it, whose own
// methods would otherwise be lost. Any other scorer is simply replaced.
func rewrap(outer, ablated score.Scorer) score.Scorer {
	return withFields(outer, func(field reflect.Value) bool {
		if field.Type() != reflect.TypeOf(ablated) {
			return false
		}
		field.Set(reflect.ValueOf(ablated))
		return true
	}, ablated)
}

// withFields returns a copy of a struct after change has seen each exported field.
// If it changed none, or the scorer is no struct, it returns otherwise.
func withFields(s score.Scorer, change func(field reflect.Value) bool, otherwise score.Scorer) score.Scorer {
	original := reflect.Indirect(reflect.ValueOf(s))
	if original.Kind() != reflect.Struct {
		return otherwise
	}
	copied, changed := reflect.New(original.Type()), false
	copied.Elem().Set(original)
	for i := range original.NumField() {
		if field := copied.Elem().Field(i); field.CanSet() && change(field) {
			changed = true
		}
	}
	if !changed {
		return otherwise
	}
	if !original.CanAddr() {
		copied = copied.Elem()
	}
	s, _ = reflect.TypeAssert[score.Scorer](copied)
	return s
}

func withoutAmong(scorers []score.Scorer, drop func(part string) bool) (kept []score.Scorer) {
	for i, s := range scorers {
		if keep(&s, i, drop) {
			kept = append(kept, s)
		}
	}
	return kept
}

// keep reports whether a term stays. One that has parts of its own stays without them.
func keep(term *score.Scorer, index int, drop func(part string) bool) bool {
	if len(partsOf(*term)) == 0 {
		return !drop(nameOf(*term, index))
	}
	*term = without(*term, drop)
	return true
}

func nameOf(s score.Scorer, index int) string {
	if named, ok := s.(fmt.Stringer); ok {
		return named.String()
	}
	value := reflect.Indirect(reflect.ValueOf(s))
	if _, isFunc := s.(score.Func); isFunc || !value.IsValid() {
		return fmt.Sprint("term ", index+1)
	}
	// A wrapper such as score.Normalized takes the name of what it wraps.
	if value.Kind() == reflect.Struct {
		if field := value.FieldByName("Scorer"); field.IsValid() {
			if inner, ok := reflect.TypeAssert[score.Scorer](field); ok {
				return nameOf(inner, index)
			}
		}
	}
	return value.Type().Name()
}
