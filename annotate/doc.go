// Package annotate holds the document model that every stage of a summarizer
// shares, and [Rules], which finds sentences, tokens and stems with no model.
//
// A [Document] is untouched text with annotation beside it, in flat slices that
// point into the text by byte offset. An [Annotator] adds annotation a [Layer]
// at a time. A [Preparer] runs one over copies of the caller's documents, on
// all cores, and returns an immutable [Collection] that serves any number of
// queries from any number of goroutines.
//
// A [Topic] is a collection with a query. A [Passage] is a stretch of one
// document with marked cuts and substitutions: the unit that is scored, chosen
// and cited. Statistics that several stages want are computed once, through
// [Remember].
//
// # How Rules mends text
//
// Rules repairs the text, splits the repaired text, and maps every offset back to the
// original. Text with any of the following gives the same passages and words as clean
// text, and is read as the arrow shows. Repairs to anything but white space are
// recorded in [Document.Mends].
//
//   - CRLF, CR, NEL, form feed, Unicode line and paragraph separators → line ends.
//   - Tabs, no-break and other spaces → a space.
//   - Hard wraps → a space, or nothing between Chinese or Japanese characters.
//   - A word hyphenated across lines → one word.
//   - Soft hyphens, zero-width characters, byte-order marks → nothing; joiners stay in
//     emoji and in scripts that spell with them.
//   - Control characters, terminal escapes, direction marks and overrides → nothing.
//   - Ligatures, decomposed accents, non-breaking hyphens → plain letters, NFC, "-".
//
// A hyphen at a line end stays if the document spells the word with one elsewhere, and
// goes if it spells it solid. With no such evidence it stays beside a digit or a change
// of case, after words such as "self" and "well", before words such as "based", and
// between two words that the document also uses alone. So a rare compound, such as
// "bomb-maker", can lose its hyphen.
//
// # How Rules finds sentences
//
// These are the hard cases:
//
//   - A title such as "Gov." never ends a sentence. "U.S." and "Inc." end one before a
//     word that seldom has a capital otherwise, "etc." before any capital, and "No."
//     unless a number follows.
//   - Lower case after a period starts a new sentence, unless the word before is short
//     and unknown and the writer uses capitals.
//   - A quotation is split into its sentences, but a quoted question stays with the
//     "Ana asked." that follows it. An aside of up to 240 bytes in brackets stays in
//     its sentence.
//   - Closing quotes, footnote marks and emoticons stay with the sentence before them.
//   - A missing space or mark is noticed, so "held.Crews" and "dry air When washing"
//     are split. "example.com", "http.Client" and "errors.Is" are not.
//   - A line end with no mark ends the sentence, unless the line is as wide as the text
//     was wrapped, or the words on its two sides clearly run on.
//   - A sentence of more than 150 words or 4,000 bytes is cut into pieces of at most 60
//     words or 1,000 bytes, at a clause, line, comma or space, so that something fits a
//     budget.
//
// The wrapping width is measured from the lines that clearly stop in mid-sentence.
// Where a heading or an item with no bullet happens to fill a wrapped line, it can be
// joined to the next.
//
// A [Heading] is up to 20 words on their own lines, with no final mark and with text
// under them, or a line that starts with "#", or a rule such as "-----". A [ListItem]
// is the first sentence after a bullet, number or letter, which is its first token.
// Everything else is [Prose], including items with no bullet, turns of speech and a
// lone unpunctuated line.
//
// Blank lines, headings and list items start paragraphs. So does a line end after a
// sentence, where the line stops short in wrapped text or the text has no blank lines.
//
// A row or a listing of up to 320 bytes is one sentence, of kind TableRow or Verbatim.
// A longer row keeps its sentences, and a longer listing is cut between lines. A turn
// ends at a blank line unless its label has a line to itself, so a paragraph with no
// label has no speaker.
//
// # How Rules finds tokens
//
// Tokens follow the English Web Treebank. Runs of letters come from Unicode's word
// boundaries (UAX #29).
//
//   - don't, can’t, Ana's, cannot, l'eau → "do n't", "ca n’t", "Ana 's", "can not",
//     "l' eau".
//   - well-known, 10-20, 5kg → "well - known", "10 - 20", "5 kg".
//   - e-mail, co-author, U.S., 1,200.5, 10:30, 2024-01-31, "...", "--", URLs, e-mail
//     addresses, emoji → one token each.
//   - An abbreviation that ends a sentence → "U.K .".
//
// Word.Fold is case-folded NFKC with plain quotes. EnglishStem takes the base of an
// irregular form from WordNet, except for forms that are mostly words of their own
// ("wound", "ground"), and then applies Porter's stemmer. The stop list has 279
// function words, clitics and sounds of hesitation; "US", "WHO", "IT", "CA" and "May"
// are not on it.
//
// The sentence marks of every script are known, as are German ordinals, French spacing,
// and common German, French, Spanish and Russian abbreviations. Chinese characters,
// hiragana and Thai letters are one token each, since there is no dictionary. Thai and
// Lao sentences end at spaces between long runs of letters.
//
// Time is linear in the input. In a document over 128 KiB, one core finds the sentences
// while the others tokenize them, with the same result. A Rules caches up to 65,536
// spellings for each goroutine that uses it, so reusing one is faster.
package annotate
