// Package papers holds published summarizers. Each is a short function that
// wires public stages into a [summarize.Pipeline], with the paper's constants,
// so any stage can be replaced or used in a pipeline of your own:
//
//	p := papers.SQUASH()
//	p.Orderer = order.Chronological{}
//
// The systems are for English, and importing this package links the models of
// annotate/english and concept/wordnet. Some make their paper's riskier edits,
// which can change what a sentence claims; each function says which.
//
// docs/papers.md maps each paper's sections to exported names, and lists the
// choices that the paper left to us.
package papers
