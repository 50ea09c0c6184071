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
//
// # Questions
//
// The paper names these steps without their rules, so the rules are ours.
//
//   - A complex question is split into at most 64 simple ones. "Who built the dam, and
//     what did it cost?" and "What did people like and dislike?" are two questions
//     each.
//   - Each is normalized, so that "What's" becomes "What is", and "Name the rivers that
//     flooded" becomes "What rivers flooded?".
//   - A pronoun refers to the target if it agrees in number and in being a person, and
//     otherwise to the answers or noun phrases of the last four questions.
//   - question.AnswerTypeOf gives the type of answer. A question is squishy if it wants
//     a description or opinions, and otherwise rigid. [Request.Kind] overrides that.
//   - Whether it asks for likes or dislikes comes from its own predicate, and "not" or
//     "least" reverses that.
//
// # Rigid lists
//
//  1. Candidates are entities, other capitalized names, quoted titles, noun phrases,
//     coordinated verb phrases, and pronouns that coreference links to a name. "Lyon,
//     France" is one candidate.
//  2. Coordinated candidates form a list, found from commas, conjunctions and repeated
//     prepositions, and then from the parse. An apposition lends its words to the name
//     beside it.
//  3. A candidate is dropped if it is of the wrong type, only repeats the question, is
//     a place that WordNet knows to be of another class, or is not stated as fact. Word
//     senses, if the annotator gives them, decide between lone nouns of the class of
//     thing asked for: a steel crane is no bird.
//  4. A list is dropped unless its sentence ties it to the question's verb or a WordNet
//     relative of it, or its passage has at least two of the question's other keywords
//     and singles it out.
//  5. The rest are ranked by a weighted sum of 32 signs, such as nearby keywords,
//     grammatical role and class. The best list is kept, with a close runner-up and any
//     others that their sentences say the same of. Variants of a name are merged.
//
// The second clause of step 4 finds "X is a song by Ana" for "Who sang X?". It can also
// return the song's writer when no singer is named, so show [Answer.Support] to
// readers.
//
// A sentence must say what the question asks, as firmly as the question asks it. For
// "Which countries banned the drug?", France is no answer in any of these:
//
//   - Negated: "France did not ban it", "refused to ban it", "Spain, not France, banned
//     it".
//   - Denied or doubted: "denied that France banned it", "reports that France banned
//     it", "allegedly banned it".
//   - Corrected: "France banned it. That is false.", or the sentence under the heading
//     "Myths".
//   - Only possible: "France may ban it", "will ban it", "plans to ban it".
//   - Conditional or asked: "if France bans it", "whether France banned it", "Did
//     France ban it?"
//
// A question with the same qualification, such as "Which countries may ban it?",
// accepts it, and one in the present tense accepts "can", "must" and "should". A clause
// under another verb counts only if that verb is known to vouch for it, as "said",
// "confirmed" and "managed to" do. The parts must match too: "Acme sued Borden" does
// not answer "Who sued Acme?", "voted against" does not answer "voted for", and "was
// acquitted" does not answer "was convicted". These rules read the parse, so a wrong
// parse can defeat them.
//
// # Squishy lists
//
// A squishy list is the sentences of a papers.Lethbridge summary of the retrieved
// passages, in up to 250 words. Set System.Summarizer for another pipeline.
//
// System.IgnoreStance, or the example's -plain, answers a question about likes or
// dislikes in that way too, as the paper does, so praise and complaints may be mixed.
// Otherwise five times as many sentences are skimmed. One qualifies if it names the
// aspect, or an adjective that WordNet gives for it ("slow" for "speed"), and if both
// it and the clause with that word lean the way asked. Three may lean faintly, and the
// rest must do so plainly. The summarizer's score then counts once and polarity twice.
// A question with no aspect, such as "What did they dislike?", takes that of the
// question before, or else the target.
package answer
