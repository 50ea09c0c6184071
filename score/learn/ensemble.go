package learn

import (
	"context"
	"errors"
	"fmt"

	"github.com/epitome/epitome/internal/parallel"
)

// Ensemble trains each of its learners and counts their verdicts, as in Copeck et
// al., "Catch What You Can" (DUC 2007), section 3.1.2.2. Its decision is the share
// that say yes less the share that say no, from -1 to 1.
type Ensemble []Learner

// Twelve returns an ensemble of twelve learners from eight families: linear,
// kernel, Bayesian, tree, boosting, rule, instance and neural.
func Twelve(seed uint64) Ensemble {
	return Ensemble{
		Logistic{Seed: seed}, Perceptron{Seed: seed},
		SVM{},
		NaiveBayes{}, BinnedBayes{},
		DecisionTree{}, Forest{Seed: seed},
		AdaBoost{}, LogitBoost{},
		OneRule{},
		Prototypes{Seed: seed},
		Network{Seed: seed},
	}
}

// Learn implements [Learner]. It trains the members on all cores.
func (en Ensemble) Learn(ctx context.Context, e Examples) (Classifier, error) {
	if len(en) == 0 {
		return nil, errors.New("the ensemble is empty: give it learners, or use learn.Twelve")
	}
	if err := e.Validate(); err != nil {
		return nil, err
	}
	members := make(vote, len(en))
	err := parallel.For(ctx, len(en), func(i int) error {
		model, err := Train(ctx, en[i], e)
		if err != nil {
			return fmt.Errorf("%T: %w", en[i], err)
		}
		members[i] = model.Classifier
		return nil
	})
	if err != nil {
		return nil, err
	}
	return members, nil
}
