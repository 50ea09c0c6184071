// Package pyramid scores summaries by the Pyramid method (Nenkova and Passonneau
// 2004), and carries the judgments back to the source documents (Copeck et al.
// 2007). It links no model.
//
// People mark the summary content units (SCUs) of several reference summaries.
// An SCU weighs as many as the references that express it. They then mark which
// SCUs a system's summary, the peer, expresses. [Reader] reads both kinds of file
// as DUC and TAC published them:
//
//	peer, err := pyramid.Reader{}.Peer(file) // a .pan file
//	scores, err := peer.Pyramid.Score(peer.Content())
//
// Most peers are made of source sentences, so a [Linker] can find those and mark
// them with the SCUs that they express. The result is a [Corpus], which is
// training data for a sentence scorer.
//
// [Correlate] says how well one metric, such as ROUGE, agrees with another.
package pyramid
