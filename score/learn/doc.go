// Package learn fits scorers and settings to data.
//
// [Features] turn passages into rows of numbers. [Train] fits a [Model] to
// labelled rows with any [Learner]: a support vector machine
// ([SVM]) or an [Ensemble] such as [Twelve]. A [Scorer] then ranks passages by the
// model's decision:
//
//	model, err := learn.Train(ctx, learn.SVM{}, examples)
//	err = model.Save("mine.json")
//	pipeline.Scorer = learn.Scorer{Features: features, Model: model}
//
// Package summarize/train makes the examples from reference summaries or pyramids.
// The learners aim at accuracy, so give them about as many examples of each class.
//
// [Climber] searches for the numbers that maximize any function, which suits a
// few dozen weights and an objective with no gradient, such as ROUGE. Package
// summarize/experiment applies it to the settings of a pipeline.
//
// # The model file
//
// A model is stored as JSON, of up to 32 MiB:
//
//	{"format": "epitome-classifier", "version": 1, "features": [names], "classifier": {...}}
//
// The classifier has one of the keys below, and testdata/model-v1.json shows them all.
//
//   - "weights" holds "each" and "bias". The decision is the weighted sum.
//   - "quadratic" holds the "linear" weights, and pairs[i][j] for j ≤ i. The decision
//     is the weighted sum plus the weighted products of pairs of features.
//   - "trees" holds lists of nodes with "f", "v" and "above". A row whose feature f is
//     over v goes to the node that "above" names, and any other row goes to the next
//     node. A leaf has no "above". The decision is the sum of the leaves' v.
//   - "network" holds the "hidden" and "output" weights of a network with one hidden
//     layer, whose activation is x/(1+|x|).
//   - "nearest" holds "positive" and "negative" weights. The decision is the highest
//     positive sum less the highest negative one.
//   - "vote" holds classifiers. The decision is the share of them that are above 0,
//     less the share that are not.
package learn
