// Package conllu reads and writes CoNLL-U, the format of Universal Dependencies.
//
// It has two uses. [Read] turns a treebank, or the output of spaCy, Stanza or
// UDPipe, into documents that drive any stage of a summarizer or train a model.
// Such a document has the layers that its file fills in: Tokens always, then
// Tags, Lemmas and Trees from their columns, Entities from NE or ner in MISC,
// and Coreference from Entity in MISC. An annotator adds whatever else is wanted.
//
// [Write] stores annotated documents, and Read returns them exactly: the text
// with its white space, the metadata and every layer. Annotate a collection once,
// store it, and later runs need no model. What CoNLL-U has no column for goes in
// comments and MISC, under a format version, and other tools pass over it.
//
// docs/annotation.md in the repository gives both mappings in full.
package conllu
