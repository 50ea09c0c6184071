package learn

import (
	"context"
	"math/rand/v2"
)

// nearestCentres is a nearest-neighbour classifier that keeps, in place of the
// examples, the centres that k-means finds in each class.
type nearestCentres struct {
	perClass int
	seed     uint64
}

// Learn implements [Learner].
func (p nearestCentres) Learn(ctx context.Context, e Examples) (Classifier, error) {
	s, err := standardize(e)
	if err != nil {
		return nil, err
	}
	random := newRandom(p.seed)
	centresOf := func(label bool) []Weights {
		centres := kMeans(ctx, s.rowsOf(label), p.perClass, random)
		for i, centre := range centres {
			centres[i] = s.raw(centre)
		}
		return centres
	}
	return nearest{centresOf(true), centresOf(false)}, ctx.Err()
}

func kMeans(ctx context.Context, rows [][]float64, k int, random *rand.Rand) (centres []Weights) {
	const rounds = 15
	prototype := func(point []float64) Weights { return Weights{point, -dot(point, point) / 2} }
	for _, i := range random.Perm(len(rows))[:min(k, len(rows))] {
		centres = append(centres, prototype(rows[i]))
	}
	for round := 0; round < rounds && ctx.Err() == nil; round++ {
		members := make([][][]float64, len(centres))
		for _, row := range rows {
			i, _ := closest(centres, row)
			members[i] = append(members[i], row)
		}
		for i, cluster := range members {
			if len(cluster) > 0 {
				mean, _ := moments(cluster)
				centres[i] = prototype(mean)
			}
		}
	}
	return centres
}
