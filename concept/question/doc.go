// Package question works out what an English query asks.
//
//   - [Keywords] are its words without the instructions ("Describe", "Tell me
//     about"), and [SubjectOf] finds them in a topic's documents. A query with no
//     keywords asks for a generic summary.
//   - [Split] gives its sub-questions.
//   - [AnswerTypeOf] says whether it wants a person, a place, a figure or an
//     account.
//   - [FocusOf] says which side of the subject it asks about, such as [Causes], and
//     [Focus.Find] finds that side's words in a passage.
//   - An [Ontology] links its concepts to those of the documents.
package question
