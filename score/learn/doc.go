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
package learn
