package score

// The terms of Salience, for tests of each on its own.
type (
	Nearby            = nearby
	Feedback          = feedback
	DocumentRelevance = documentRelevance
	Speaker           = speaker
	Typicality        = typicality
)

// The forms that only Salience reads.
const ShortDocument, SecondPerson, Chatty, Fragment = shortDocument, secondPerson, chatty, fragment

// Blend is the first term of Salience.
type Blend = blend
