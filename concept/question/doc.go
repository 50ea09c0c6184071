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
//
// # Sub-questions
//
// question.Split returns each simple question's text, and a passage that keeps its
// tokens. It splits the narrative, or the title if there is none.
//
// For example:
//
//   - Who built the dam, and what did it cost? → Who built the dam? What did it cost?
//   - When and where was it built? → When was it built? Where was it built?
//   - Which towns are flooding, and why? → Which towns are flooding? Why are towns
//     flooding?
//   - Describe the causes and effects of the flood. → Describe the causes of the flood.
//     Describe the effects of the flood.
//   - Compare wind and solar power. → itself.
//
// Pronouns are left as they are.
//
// # Answer types
//
// AnswerTypeOf and Question.AnswerType give one of Li and Roth's six coarse classes,
// the entity type that would be an answer, and the head noun: "which rivers" is Place,
// LOCATION, "river". They work by rule, from the question word and the head noun. A
// lexicon classes the nouns that our lists lack. A keyword query wants a description
// unless its head asks for something, as in "rivers of Arden" or "Arden population".
//
// The rules were written from the first 2,000 of Li and Roth's 5,452 questions, and
// docs/quality.md gives their accuracy on the rest. The entity type and the head noun
// are tested on examples only, since that set does not label them.
//
// # Focus
//
// A Focus is a set of ways to treat a subject, after section 5 of the FreeText paper.
// It names Causes, Consequences, Purpose, Methods and AdvantagesAndDisadvantages. We
// add Problems, Solutions, Developments, History, Prospects, Comparison, Definition,
// Kinds, Opinions, Costs, Extent, Evidence and Regulation, and all 18 vocabularies are
// ours.
//
// FocusOf says which a query asks for, and FocusTerms by which words. Focus.Find
// returns the terms that a passage keeps, each with its place and its dictionary form.
// Some terms only ask ("why"), some only answer ("via"), and the rest do both. Matching
// is by spelling, so the verb and the noun "plan" are alike.
package question
