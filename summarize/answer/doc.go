// Package answer answers list questions from documents, after Chali, Hasan and
// Joty, "UofL at TAC 2008", section 3.
//
//	lists, err := answer.System{}.Answer(ctx, answer.Request{
//		Question:  "Which rivers burst their banks?",
//		Documents: documents,
//	})
//
// A rigid list question wants names, dates or other short phrases. A squishy one,
// such as "What did guests dislike about the rooms?", wants to be told, and its
// answers are the sentences of a summary. Every [Answer] is words of a document,
// with the sentence that supports it. A question that the documents do not answer
// gets an empty list.
//
// A question goes through these steps:
//
//	split -> resolve pronouns -> normalize -> classify -> retrieve -> annotate -> extract or summarize
//
// Only the retrieved passages are parsed, so a large collection adds only the cost
// of searching it. [System.Prepare] indexes documents once for
// many questions, and a [Retriever] can search a collection larger than memory.
// [System.Series] asks several questions about one target.
//
// The package is for English, and links the models of annotate/english,
// concept/wordnet and score/polarity. Package tac scores its answers.
package answer
