// Package learn fits scorers and settings to data.
//
// [Climber] searches for the numbers that maximize any function, which suits a
// few dozen weights and an objective with no gradient, such as ROUGE. Package
// summarize/experiment applies it to the settings of a pipeline.
package learn
