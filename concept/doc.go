// Package concept finds the units of meaning in annotated documents, and their
// statistics, for the writers of scorers and selectors. Each is computed on first
// use and shared through the memo of the collection or the topic, so ask for it
// wherever it is needed. Sentences are named by [annotate.Passage.Position].
//
// [TermsOf] numbers the stems and counts them. It needs only tokens and stems.
//
// These need the models of package annotate/english:
//
//   - [Finder.Concepts] gives the named entities and word senses, with the forms
//     of one name merged, and [Finder.Graph] links them to propositions.
//   - [PassageElements] and [ElementsOf] give Basic Elements, the head-modifier
//     pairs of a parse.
//
// A [Lexicon] knows the senses of words, and package concept/wordnet has one.
// [TokenSenses], [Synonyms], [RelatedWords], [Reach] and [IsA] work on any.
// Package concept/question reads the query.
package concept
