// Package compress makes passages shorter, or able to stand alone.
//
// A [Compressor] offers variants of a passage, and the selector decides among
// them. Offering none drops the passage, so filters are compressors too. [Chain]
// joins several. A [Reviser] edits the chosen passages with their final order in
// view.
//
// Unless its own comment says what it can change, no stage here changes what a
// sentence claims: negation, modality, conditions, numbers and who said it
// survive.
package compress
