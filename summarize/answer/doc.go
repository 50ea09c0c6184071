// Package answer answers list questions from documents, after Chali, Hasan and
// Joty, "UofL at TAC 2008", section 3.
//
//	lists, err := answer.System{}.Answer(ctx, answer.Request{
//		Question:  "Which rivers burst their banks?",
//		Documents: documents,
//	})
//
// The paper distinguishes two kinds of question. A rigid list question asks for
// names, dates or other short phrases. A squishy list question, such as "What did
// guests dislike about the rooms?", asks for an explanation or opinions, and is
// answered by the sentences of a summary. Every [Answer] is taken word for word
// from a document, and comes with the sentence that supports it. A rigid list
// leaves out what a sentence negates, denies or only supposes. A question that the
// documents do not answer gets an empty list.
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
