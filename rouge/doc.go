// Package rouge scores summaries by their overlap with reference summaries
// (Chin-Yew Lin, "ROUGE: A Package for Automatic Evaluation of Summaries", 2004).
// It needs no model, data file or other program.
//
//	var scorer rouge.Scorer
//	scores, err := scorer.Score(candidate, reference1, reference2)
//
// That gives recall, precision and F for ROUGE-1, ROUGE-2 and both kinds of
// ROUGE-L, in any script. [New] takes a [Config] that chooses other metrics
// ([N], [SummaryL], [WholeL], [W], [S], [SU]), stemming, stop words, length
// limits and how several references combine.
//
// # Figures to cite
//
// Programs that compute ROUGE disagree. To compare with a published figure, use
// the [Preset] of the program that made it: [Perl] equals ROUGE-1.5.5 and
// [Google] equals rouge-score 0.1.2. [NIST] has the settings of the DUC and TAC
// evaluations. Both presets ignore every letter outside ASCII, as their
// originals do.
//
// # Many scores
//
// [Scorer.Prepare] reads references once for many candidates, and
// [Scorer.ScoreAll] scores a batch on all cores. [PrepareTokens] takes tokens of
// any comparable type in place of text, and then scores without allocating.
// [Bootstrap] turns scores into means with confidence intervals, and tests
// whether one system beats another.
//
// # Cost
//
// Memory grows about linearly with the texts for every metric. So does time for N,
// and for S and SU with a fixed gap. The other metrics take time in proportion to
// the product of the two lengths, and return [ErrTooLong] for texts that would
// take more than a few seconds. With one reference, the limit for each text is
// about 260,000 tokens for WholeL, 125,000 for SummaryL in sentences of twenty
// tokens, 32,000 for S and SU with any gap, and 16,000 for W.
//
// Words become integers once. Subsequences are bit-parallel, 64 reference tokens to a
// machine word, and are traced by halving and recomputing, so no table is kept.
// Skip-bigrams are counted by their first word and never stored.
//
// # Quirks of the Perl preset
//
// Perl keeps these quirks of the original. The other presets have none of them, and
// score a text 1 against itself.
//
//   - W is summary-level, measures runs on the reference alone and weights the
//     reference's length twice. Elsewhere it is Lin's definition on the whole texts.
//   - SU leaves out each text's last token.
//   - An indented line counts one more word against MaxWords.
//   - For L and W, MaxBytes is held against each sentence on its own.
package rouge
