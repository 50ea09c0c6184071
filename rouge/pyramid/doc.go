// Package pyramid scores summaries by the Pyramid method (Nenkova and Passonneau
// 2004), and carries the judgments back to the source documents (Copeck et al.
// 2007). It links no model.
//
// Judges mark the facts, called summary content units (SCUs), in several reference
// summaries. The weight of an SCU is the number of references that express it. The
// judges then mark which SCUs are expressed by a system's summary, which is called
// a peer. [Reader] reads both kinds of file as DUC and TAC published them:
//
//	peer, err := pyramid.Reader{}.Peer(file) // a .pan file
//	scores, err := peer.Pyramid.Score(peer.Content())
//
// Most peers are made of source sentences, so a [Linker] can find those and mark
// them with the SCUs that they express. The result is a [Corpus], which is
// training data for a sentence scorer.
//
// [Correlate] says how well one metric, such as ROUGE, agrees with another.
//
// # Files
//
// There are three kinds of file:
//
//   - A .pyr file holds references and their SCUs. Use Reader.Pyramid.
//   - A .pan file holds a pyramid, one summary and its matches; uid 0 collects what
//     matched nothing. Use Reader.Peer or Reader.Pyramid.
//   - A .scu file holds source sentences marked with SCUs (Copeck et al., DUC 2007).
//     Use Reader.Corpus and Corpus.WriteTo.
//
// They are read as follows:
//
//   - A file is UTF-8 unless a byte-order mark or its XML declaration says otherwise.
//   - Offsets in real files drift, so a part is the nearest occurrence of its label
//     within 400 bytes of its offset. Failing that, the offsets stand.
//   - startDocumentRegEx is read as a Go regular expression, which has no look-around.
//     In a file without one, an SCU's weight is its number of contributors, and the
//     heaviest SCU gives the number of references.
//   - We write .scu files with version="1", and read them with or without it.
//     scu-count and sum-count are derived, not read.
//   - Limits: 16 MiB a file and 32 levels of nesting, both fields of Reader; 100
//     references, 256 KiB of their text, and 500 bytes or compiled steps of header
//     pattern.
//
// NIST releases its files only under agreement, so the readers are tested on our own
// files in those formats.
//
// # Marking the sources
//
//	corpus := pyramid.NewCorpus("D0701", collection)
//	peer.Name = "15"
//	links, err := pyramid.Linker{}.Mark(ctx, corpus, peer)
//	_, err = corpus.WriteTo(out)
//
// Each sentence of a summary takes the first of these that applies. Words are compared
// without case or punctuation.
//
//   - Exact: a source sentence has the same words.
//   - Approximate: the fewest words to insert, delete or replace, at most one in four
//     (the paper's figure; Linker.Tolerance).
//   - Partial: three in four of its words are in a source sentence, in order; or three
//     in four of a source sentence's are in it, and make up over half. At least four
//     words must match (our rule: the paper gives none).
//   - Unlinked: none of these applies.
//
// Every copy of the source sentence is marked. Inexact matches compare the first 250
// words with the 32 sentences that share the most and rarest words. A Line with SCUs is
// a positive example, one with only Summaries a negative one, and the rest were never
// judged.
package pyramid
