// Package entry is the layout that the dictionary shares with its generator.
package entry

// Section and Revision name the table in its file.
const (
	Section  = "dictionary"
	Revision = 1
)

// Entry is a set of facts about a word.
type Entry uint16

// The facts. Name is a noun that is written with a capital. A word is "mostly"
// a part of speech that has a third or more of its uses in WordNet's counts.
const (
	Noun Entry = 1 << iota
	Verb
	Adjective
	Adverb
	Name
	MostlyNoun
	MostlyVerb
	MostlyAdjective
	MostlyAdverb
	IrregularNoun
	IrregularVerb
	IrregularAdjective

	Mostly    = MostlyNoun | MostlyVerb | MostlyAdjective | MostlyAdverb
	Irregular = IrregularNoun | IrregularVerb | IrregularAdjective
)
