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
//
// # Concepts
//
//	var finder concept.Finder                   // a stage's Needs should include finder.Needs()
//	concepts, err := finder.Concepts(ctx, topic)
//	for _, id := range concepts.In(passage) {   // what the passage keeps, each once
//		c := concepts.Concept(id)
//		fmt.Println(c.Name, c.Documents, concepts.IsAsked(id), concepts.IsKnown(id))
//	}
//
// There are three kinds of concept, and [Finder.Kinds] chooses among them. Where they
// overlap in the text, the one listed first wins, as in SQUASH.
//
//   - EntityKind is a name, date or quantity. Two are the same when their names merge.
//     It needs Entities.
//   - SenseKind is a word or phrase in the lexicon, other than stop words. Two are the
//     same when they have one sense, as "car" and "automobile" do. It needs Senses,
//     Lemmas.
//   - NounKind is any other noun. Two are the same when they have one lemma. It needs
//     Tags, Lemmas.
//
// The documents, the query and Known share one numbering. The documents' concepts are
// computed once for a collection, and keep their ids whatever the query. A query has
// little context, so its words are matched leniently, as are those of Known:
//
//   - A word takes the sense that the documents usually give it, unless they use its
//     own sense over a quarter as often.
//   - A name finds the documents' name even under another entity type, and by a given
//     name alone if that is unambiguous.
//   - A word that is not in the lexicon may be a name, and so may any word in a query
//     with no capitals.
//
// # Names
//
// By default a name merges with a fuller form of it, if there is exactly one. Its own
// document is searched first, so each document's "Tam" goes to its own Tam; with two
// candidates it stays apart. Case, full stops, "the", titles and possessives do not
// count. Concept.Name is the fullest form as written. For example:
//
//   - For people, Ann Marie Tam, Ann M. Tam, A.M. Tam, Ann Tam and Tam merge anywhere,
//     and Ann merges within one document. Leo Tam stays apart from Leo Tam Jr., Leo W.
//     Tam from Leo H. W. Tam, and Mr. Tam from a Mrs. Tam of the same document.
//   - For organizations, Bureau of Water Safety merges with BWS anywhere, and Velo
//     Motor Co. with Velo Motor. Within one document Velo merges too, and Supreme Court
//     merges with Arden Supreme Court. Bank of Arden stays apart from Arden.
//   - For places, United States merges with U.S., and Mount Arden with Arden. New York
//     stays apart from York, and Mexico City from Mexico.
//
// Nicknames, misspellings and synonyms do not merge. "Britain" and "United Kingdom" are
// two concepts, which share Concept.Sense where the tagger gives both the same one.
//
// [SharedToken], in Finder.Names, is SQUASH's rule, by which one word in common is
// enough and two Johns become one. Its merges do not chain, and a common word such as
// "centre" merges nothing. SameWords merges no forms.
//
// # Propositions and the text graph
//
// Finder.Graph also needs the layer Frames. A Proposition is one predicate with its
// arguments and their concepts. A sentence with no frame is one proposition, marked
// NoPredicate. The graph leads from a sentence to its propositions (PropositionsOf),
// and from a proposition to its concepts. Dice and Shared compare two lists of concepts
// or of elements.
//
// # Basic Elements
//
// An Element is a head, a modifier and their relation, from the layers Lemmas and
// Trees. It is a plain value, so elements of any two texts compare with "==".
// PassageElements gives those that a passage keeps, QueryElements and DocumentElements
// those of other text, and ElementsOf those of each sentence of a collection, with
// frequencies.
//
// For example:
//
//   - "rivers flooded towns; towns were flooded by rivers" gives flood|river|nsubj,
//     flood|town|obj.
//   - "flooded in May" gives flood|may|in.
//   - "Arden's mayor; the mayor of Arden" gives mayor|arden|of.
//   - "she didn't sign" gives sign|not|neg.
//   - "dams that burst" gives burst|dam|nsubj, dam|burst|acl.
//   - "sells tea and rice" gives sell|tea|obj, tea|rice|conj, sell|rice|obj.
//
// Determiners, auxiliaries, pronouns and marks give no element.
package concept
