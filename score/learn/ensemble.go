package learn

import (
	"context"
	"errors"
	"fmt"

	"github.com/epitome/epitome/internal/parallel"
)

// Ensemble trains each of its learners and lets them vote, as in Copeck et
// al., "Catch What You Can" (DUC 2007), section 3.1.2.2. Its decision runs from -1 to
// 1: the fraction that vote for the positive class minus the fraction that do not.
type Ensemble []Learner

// Twelve returns an ensemble of twelve learners. In order, they are logistic
// regression, the averaged perceptron, an SVM, Gaussian and binned naive Bayes, a
// decision tree, a random forest, AdaBoost, LogitBoost, Holte's 1R, nearest k-means
// centres and a neural network. Each can also be used alone.
func Twelve(seed uint64) Ensemble {
	return Ensemble{
		logistic{Seed: seed}, perceptron{passes: 10, seed: seed},
		SVM{},
		naiveBayes{}, binnedBayes{bins: 8},
		decisionTree{depth: 5}, randomForest{trees: 20, depth: 6, seed: seed},
		adaBoost{rounds: 50}, logitBoost{rounds: 40, depth: 3},
		oneRule{bins: 16},
		nearestCentres{perClass: 8, seed: seed},
		backpropagation{hidden: 8, passes: 40, seed: seed},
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
