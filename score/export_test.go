package score

// The terms of Salience, for tests of each on its own.
type (
	Nearby            = nearby
	Feedback          = feedback
	DocumentRelevance = documentRelevance
	Speaker           = speaker
	Typicality        = typicality
)
