// Package conllu reads and writes CoNLL-U, the format of Universal Dependencies.
//
// It has two uses. [Read] turns a treebank, or the output of spaCy, Stanza or
// UDPipe, into documents that you can summarize or train a model on. Such a
// document has the layers that its file fills in. It always has Tokens. Tags,
// Lemmas and Trees come from their columns, Entities from NE or ner in the MISC
// column, and Coreference from Entity in that column. An annotator can add the
// other layers.
//
// [Write] stores annotated documents, and Read returns them exactly: the text with
// its white space, the metadata, the blocks and every layer. If you annotate a
// collection once and store it, later runs need no model. Anything that CoNLL-U
// has no column for goes in comments and in the MISC column, which other tools
// ignore.
//
// docs/annotation.md in the repository gives both mappings in full.
package conllu
