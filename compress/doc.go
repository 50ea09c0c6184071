// Package compress makes passages shorter, or able to stand alone.
//
// A [Compressor] offers variants of a passage, and the selector decides among
// them. Offering none drops the passage, so filters are compressors too. [Chain]
// joins several:
//
//	p := summarize.Default()
//	p.Compressor = compress.Chain{compress.Statements{}, compress.Trim{}, compress.Titles{}}
//
// A [Reviser] edits the chosen passages with their final order in view.
// [Revisions] joins several.
//
// # The stages
//
// The default summarizer uses [Statements], [Trim] and [Punctuate].
// None of them changes what a sentence claims. The sentences that a passage needs
// beside it are not a compressor's job: the pipeline adds them as its frame.
//
// The other stages are the papers' edits, and each says what it can change. Those
// after a semicolon need the models of package annotate/english.
//
//   - To drop what reads badly: [PronounOpeners].
//   - To cut what belonged to the source: [Connectives], [SubHeaders], [WireService].
//   - To shorten: [Parentheticals], [Titles]; [Adjuncts], [ReportingClauses],
//     [ImpreciseDates].
//   - To revise: [Ellipses]; [Referents].
//
// No stage makes cuts throughout a passage of more than 1,000 tokens.
//
// # Your own
//
// [Func] and [ReviseFunc] make stages of functions, and [Needing] declares the
// layers that a compressor reads. [Filter] marks one that the pipeline may overrule.
// [Remove] cuts words and repairs the commas and
// capitals around them. [All] and [Sentences] run a compressor outside a pipeline.
package compress
