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
package pyramid
