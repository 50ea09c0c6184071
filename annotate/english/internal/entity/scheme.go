package entity

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// scheme lists the types that a model knows. Class 0 is a word outside every
// entity, and each type then has a class for each place.
type scheme []annotate.EntityType

// The places of a word in an entity.
const (
	first = iota
	inner
	last
	only
	places

	outside = 0
)

func classOf(kind, place int) int { return 1 + places*kind + place }
func kindOf(class int) int        { return (class - 1) / places }

// isOpen reports whether an entity goes on after a word of the class.
func isOpen(class int) bool { return class != outside && (class-1)%places <= inner }

func placeIn(r annotate.Range, i int) int {
	switch {
	case r.Len() == 1:
		return only
	case i == r.From:
		return first
	case i == r.To-1:
		return last
	}
	return inner
}

func (s scheme) size() int { return 1 + places*len(s) }

func (s scheme) names() []string {
	names := []string{"O"}
	for _, t := range s {
		names = append(names, "B-"+string(t), "I-"+string(t), "L-"+string(t), "U-"+string(t))
	}
	return names
}

func schemeOf(names []string) (scheme, bool) {
	var s scheme
	for i := 1; i < len(names); i += places {
		s = append(s, annotate.EntityType(strings.TrimPrefix(names[i], "B-")))
	}
	return s, slices.Equal(s.names(), names)
}

// moveFeature says which class came before. It says so twice, since the weight of
// a move is too large for the one byte that a feature's weight is stored in.
func moveFeature(previous int) []model.Feature {
	return []model.Feature{feature(1000).With(feature(previous)), feature(1001).With(feature(previous))}
}

// moves returns the score of each class after each other, a row for each class
// before, in the given room.
func (s scheme) moves(scorer model.Scorer, room []int32) []int32 {
	var scores model.Scores
	room = room[:0]
	for previous := range s.size() {
		room = append(room, scorer.Score(moveFeature(previous), &scores)...)
	}
	return room
}
