// Package match scores a passage by what it shares with the query: words, their
// order, their relatives in a lexicon, and the way they are joined in a parse.
//
// [Rouge], [Heads], [Words], [Elements] and [TreeKernel] are the query-related
// features of Chali, Hasan and Joty, "UofL at TAC 2008", section 2.2. [Graph] and
// [Conflated] are two of the three voters of Copeck et al., "Catch What You Can"
// (DUC 2007), section 3.1.2. Their scales differ, so combine them with
// [score.Vote], or wrap each in [score.Normalized]:
//
//	scorer := score.Vote{match.Rouge{Metric: rouge.S(4)}, match.Graph{Lexicon: wordnet.Lexicon{}}}
//
// All read the query's keywords, which leave out stop words and instructions such
// as "describe", so all are 0 for a generic query. They read no more than the
// first 256 keywords, which keeps their cost linear in the documents.
package match
