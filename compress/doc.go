// Package compress makes passages shorter, or able to stand alone.
//
// A [Compressor] offers variants of a passage, and the selector decides among
// them. Offering none drops the passage, so filters are compressors too. [Chain]
// joins several:
//
//	p := summarize.Default()
//	p.Compressor = compress.Chain{compress.Statements{}, compress.Antecedents{}, compress.Trim{}}
//
// A [Reviser] edits the chosen passages with their final order in view.
// [Revisions] joins several, and [Afterwards] makes one of a compressor.
//
// # The stages
//
// Chain them in this order. Those after a semicolon need the models of package
// annotate/english.
//
//   - To make a passage whole: [Lists], [Antecedents].
//   - To drop what will not do: [Statements], [PronounOpeners].
//   - To cut what belonged to the source: [Trim], [Connectives], [SubHeaders],
//     [WireService].
//   - To say who is meant: [FullNames], [Attribution].
//   - To shorten: [Parentheticals], [Titles]; [Adjuncts],
//     [ReportingClauses], [ImpreciseDates].
//   - To revise: [Punctuate], [Ellipses], [FullNames], [Attribution]; [Referents].
//
// [Parentheticals], [Titles], [Adjuncts], [ReportingClauses], [ImpreciseDates] and
// [Referents] are the papers' riskier edits, and each says what it can change. No
// other changes what a sentence claims: negation, modality, conditions, numbers
// and who said it survive. No stage makes cuts throughout a passage of more than
// 1,000 tokens.
//
// # Your own
//
// [Func] and [ReviseFunc] make stages of functions, and [Needing] declares the
// layers that a compressor reads. [Remove] cuts words and repairs the commas and
// capitals around them. [All] and [Sentences] run a compressor outside a pipeline.
package compress
