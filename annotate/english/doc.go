// Package english annotates English text with trained models that are embedded in
// the program, and need no set-up.
//
// An [Annotator] adds the layers that you ask for to a document, along with any
// layers that they depend on:
//
//	d := &annotate.Document{Text: "The river flooded the town on Monday."}
//	err := english.Annotator{}.Annotate(ctx, d, annotate.Trees|annotate.Entities)
//
// The layers are Penn and universal [annotate.Tags], [annotate.Lemmas], noun
// [annotate.Chunks], Universal Dependencies [annotate.Trees], PropBank
// [annotate.Frames], [annotate.Entities], [annotate.Dates] and
// [annotate.Coreference]. Sentences and tokens come from [annotate.Rules], unless
// the document brings its own, as it may any other layer. For many documents, give
// the annotator to an [annotate.Preparer] or to a summarizer's pipeline.
//
// Each model is opened when its layer is first needed, and is used without being
// copied, so the first sentence takes only milliseconds. Time and memory grow
// linearly with the text, and the result is the same on any platform and number of
// cores.
//
// To train on your own data, pass annotated documents to [Training.Train], save
// the result with [Models.WriteTo], and read it back with [LoadModels].
//
// The embedded models were learned from share-alike data, and are licensed under
// CC BY-SA 4.0, apart from the code. NOTICE credits their sources, and
// docs/quality.md gives their accuracy.
//
// # The models
//
// Tags are predicted from left to right, as one joint class for each word. Lemmas come
// from known words, then WordNet's irregular forms, then a classifier of edits. Chunks
// come from a classifier that needs no parse. Trees come from an arc-standard parser
// with a beam of 4, followed by a classifier of relations. Frames are the best
// labelling of the subtrees around each verb. Entities come from a structured
// perceptron, with rules for amounts. Dates are placed by rules, and coreference comes
// from a ranking perceptron.
//
// The models share two word lists that let them judge words they never saw. One has
// parts of speech from WordNet. The other has word classes made of clusters of word
// vectors, WordNet's names and model-written lists of names. Scores are integers, which
// is why every platform gives the same result. The layers have these limits:
//
//   - Trees have one root and no crossing arcs. A sentence of over 500 tokens is parsed
//     in pieces, which hang from the first as parataxis.
//   - Every verb and copula has a frame, but no auxiliary, modal, noun or adjective
//     does. A frame does not name its roleset, and its arguments are sought within 24
//     phrases on each side.
//   - Lemmas follow the treebanks: "States" gives "State", and a misspelling that they
//     correct may be corrected.
//   - Text in capitals or in lower case is tagged, but far fewer names are found in it.
//
// # Entities
//
// There are six types of entity:
//
//   - PERSON is a name without its title: "Ada Obi" in "President Ada Obi".
//   - ORGANIZATION is a company, agency, party, team or publication, without a leading
//     "the".
//   - LOCATION is a country, town, region, natural feature or building.
//   - DATE is a time on the calendar, such as "March 2021" or "last week", but not a
//     duration or an age.
//   - MONEY is an amount with a currency's sign, code or name; "pounds" only with
//     "sterling".
//   - NUMBER is any other number, in digits or words, with its percent sign; not "one"
//     alone.
//
// Nationalities, events, laws and products are not marked, and entities do not nest. A
// name has one type throughout its document, and a surname or an acronym tends to take
// the type of the full name.
//
// # Dates
//
// The Time of a DateMention is the start of its period, at midnight UTC, and weeks
// start on Monday. A Relative date is counted from the calendar day of Document.Date in
// that date's own zone, and has a zero Time if the document has no date.
//
// In a text written on Wednesday 31 January 2024:
//
//   - "March 5, 1998", "5th of March 1998", "1998-03-05", "5.3.1998" → that day.
//   - "3/4/2021" → only the year, since the order is unknown; "3/14/2021" is a day.
//   - "March 3-5, 2020" → the first day.
//   - "yesterday", "last night", "next month", "two years ago", "June last year" →
//     counted from the day of writing.
//   - "resigned on Monday", "will resign on Monday" → 29 January and 5 February: the
//     tense of the clause decides.
//   - "closed in March", "will open in March" → 2023 and 2024; with no tense to go by,
//     the nearest.
//   - "He left in March 1859. He came back in September." → 1859, and not relative.
//   - "every Monday", "the next week", "in May of that year", "February 30" → no date.
//
// A past month or day that would lie over two months from the day of writing takes its
// year from the text, if the document gives that day in full elsewhere or the date
// before it in the paragraph has a year. Seasons, decades, times of day and years
// outside 1000 to 2199 are not placed.
//
// # Coreference
//
// Forms of "he", "she", "it" and "they" are linked to an earlier name, noun phrase or
// list, and names to earlier names: "Obi" to "Ada Obi", "WHO" to "World Health
// Organization". A mention is a name, or a noun phrase up to its head, and only chains
// of two or more are listed. First and second persons, pronouns that come before their
// noun, and descriptions such as "the company" are not linked. Chains do not cross
// documents.
//
// A pronoun's Confidence is the chance that it refers to the latest earlier mention of
// its chain that is no pronoun, so a pronoun that follows another is no surer than that
// one. Rely on a link from [Confident], which is 0.8. The model ranks the 24 latest
// chains, the 8 latest people for "he" and "she", and no chain at all. Isotonic
// regression on four folds of the training data turns the winner's lead into a
// confidence, with a separate curve for a pronoun that another person nearby could
// take.
//
// # Training
//
// Each layer is learned from the documents that have it, with up to 254 labels or 63
// entity types of your own. Layers beneath it that a document lacks are predicted.
// Training starts from nothing, so add a treebank to a small set of your own. If your
// tags are not Penn's, train the layers above them too. Coreference needs every mention
// of every chain, as the GUM corpus has them. The same documents and seed give the same
// file.
//
// Every model is an averaged perceptron over hashed features. Its weights are pruned,
// rounded to a byte, stored behind a perfect hash and read in place. A file holds
// EPITOMEM, a format version, named sections and a CRC-32. Each section has a revision,
// which must be raised when its features change. A damaged file is ErrDamagedModel, and
// one with another revision is ErrModelVersion.
//
// The embedded models were trained as follows:
//
//   - Tags, lemmas, chunks, trees: the training parts of UD English EWT and of GUM's
//     openly licensed genres.
//   - Frames: the training part of PropBank's EWT annotation, and its MASC annotation
//     less the Slate articles.
//   - Entities: the names in the training parts of UNER EWT, WikiGold, CrossNER and
//     GUM, with dates model-labelled by en_core_web_md; twelve genres of MASC, and
//     SemCor, where that model agrees with the label, with the dates that only it
//     finds; and the same sentences with other names swapped in or in another case.
//   - Coreference: GUM train and GAP development.
//
// The chunker, parser and role labeller learn from tags and trees that were predicted
// by models which did not see those sentences, so that training has the mistakes that
// use has. When one layer changes, retrain the layers above it.
package english
