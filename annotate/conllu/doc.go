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
// A file is UTF-8. A byte-order mark, CRLF, padded lines and a missing last blank line
// change nothing, and any other fault is a SyntaxError with the line number. A file is
// read as a stream; to cancel, give a reader that fails. Preparer applies the size
// limits. ReadRecords also gives each sent_id and each token's FEATS and MISC, which
// Write does not store. DEPS is not read.
//
// # Files from other tools
//
// Each "# newdoc" starts a document, and a file with none is one document.
//
// A document's fields and layers come from these parts of the file:
//
//   - ID, Title, URL, Date: "newdoc id", and GUM's meta::title, meta::sourceURL and
//     meta::dateCreated.
//   - Text: the forms, spaced by SpacesBefore and SpacesAfter, else by "# text" where
//     it matches the forms, else by SpaceAfter.
//   - Paragraphs: newpar, or a blank line in SpacesAfter.
//   - Tags: UPOS and XPOS, if any word has either.
//   - Lemmas: LEMMA, if any word has one; a word with none gets its form.
//   - Trees: HEAD and DEPREL, if any word has both; every word then needs a head.
//   - Entities: NE, ner or NER in MISC: BIO, BIOES, BILOU, a bare type, or the
//     outermost of numbered labels such as PER_3.
//   - Coreference: Entity in MISC, as GUM and CorefUD write it; every mention is kept,
//     with confidence 1, and ends with its sentence at the latest.
//
// The annotation is adapted in these ways:
//
//   - Once any document of a file marks entities or coreference, all of its documents
//     have that layer.
//   - PER becomes PERSON, and ORG becomes ORGANIZATION. LOC, GPE and FAC become
//     LOCATION, and CARDINAL, PERCENT and QUANTITY become NUMBER. Other types stay,
//     in upper case.
//   - The words of a multi-word token share its characters and its entity label:
//     "don't" is "do" and "n't", and "del" is "de" and "l". A token with fewer
//     characters than words is replaced by its words.
//   - Empty nodes are left out, and so is a mention that has nothing else.
//   - spaCy's white-space tokens become white space again, also where spacy_conll
//     writes their line ends raw.
//   - spaCy's English trees use ClearNLP's labels (prep, pobj, dobj, attr), and are
//     converted to Universal Dependencies. The conversion is approximate: names, for
//     one, stay compound and not flat.
//
// # The stored format
//
// Write gives ordinary CoNLL-U in NFC, with more in comments and MISC. It writes the
// layers in Document.Layers and any blocks and pages, and writes nothing if a document
// is invalid. testdata/version2.conllu shows every layer.
//
// A file that was cut short at any byte is an error. Files of version 1 still open;
// they have no blocks, pages or Metadata, and only their token counts show a cut. A
// file of any other version gives ErrVersion.
//
// The comments are:
//
//   - epitome.version: 2; without it a document is read as another tool's.
//   - epitome.document: 2/5 for the second of five documents. Delete these comments if
//     you remove or reorder documents on purpose.
//   - epitome.layers, epitome.tokens: the layers, such as Tokens|Stems|Tags, and the
//     number of tokens.
//   - "newdoc id", epitome.title, .url, .date, .weight: those fields, if set. A time is
//     RFC 3339, or a day alone for midnight UTC; it keeps its offset but not its zone's
//     name.
//   - epitome.metadata: one for each key of Metadata: the key, a bar and the value.
//   - epitome.mend: one for each mend: its start and end in bytes of the text, and its
//     replacement.
//   - epitome.block, epitome.pages: one for each block: its kind, its start and end,
//     those of its head, and its time; and the start of each page.
//   - epitome.text: the text of a document with no tokens.
//   - newpar, epitome.paragraph: the next paragraph, and its number where that is not
//     one more than the last.
//   - epitome.kind: Heading, ListItem, TableRow or Verbatim.
//
// The attributes in MISC are:
//
//   - SpaceAfter=No, SpacesAfter, SpacesBefore: whatever stands between tokens, where
//     that is not one space.
//   - Source: the token's own bytes, where FORM cannot hold them and shows the token
//     mended.
//   - Lemma, Penn, Relation: a value that its column cannot hold, such as the lemma _.
//   - Word, Fold, Stem: the fields of Word, where they differ from FORM, from Word in
//     ASCII lower case, and from Fold.
//   - Kind, Stop, Capitalized: its other fields, where they differ from Letters, No,
//     and whether Word starts with A to Z.
//   - NE=B-PERSON, NE=I-PERSON: the first and later words of an entity.
//   - Chunk=1-2: a noun chunk, by the IDs of its first and last word.
//   - Frame=1-2:ARG0,4-4:ARGM-TMP: on a predicate, its arguments, or _ for none.
//   - Mention=1-2,7,0.93: the words, the chain and the confidence.
//   - Date=3-4,2024-03-01,Month,Relative: the words, the start of the period (empty if
//     unknown), the unit, and whether it is relative.
//   - Sense=2-3,1740: the words and the sense's number in the lexicon that tagged it.
//   - End=Yes: the mark on a document's last word.
//   - Placeholder=Yes: the mark on the one word _ of a document with no tokens, since
//     CoNLL-U allows no comments without a sentence.
//
// A chunk, mention, date or sense stands on its first word, and several on one word
// have ";" between them. Values escape a space as \s, and likewise \t, \r, \n, \p for a
// bar and \\. Other white space, control characters, bidirectional marks and text
// that is not in NFC are \uXXXX or \UXXXXXXXX, so the output is safe to print.
package conllu
