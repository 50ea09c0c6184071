package rigid

// Sign is one kind of evidence that a phrase is an answer.
type Sign int

// The signs of a phrase's sentence, of its place there, of its list, and of itself.
const (
	inSentence Sign = iota
	inPrevious
	inPassage
	wordPairs
	opening
	verbInSentence

	nearKeywords
	linkedKeywords
	nearVerb
	linkedVerb
	rightRole
	wrongRole
	otherAgent
	rightPreposition
	introduced
	namedByHead
	complement
	bracketed
	equated

	inList
	longList
	rightCount

	rightType
	nearType
	rightClass
	wrongClass
	otherSense
	echo
	modifies
	fullName
	bareNoun
	oddForm

	// Signs is their number.
	Signs
)

// Evidence has a value for each sign.
type Evidence [Signs]float64

var reasons = [Signs]string{
	inSentence:       "keywords in its sentence",
	inPrevious:       "further keywords in the sentence before",
	inPassage:        "keywords in its passage",
	wordPairs:        "word pairs of the question in its sentence",
	opening:          "early in its passage",
	verbInSentence:   "the question's verb in its sentence",
	nearKeywords:     "keywords near it",
	linkedKeywords:   "keywords linked to it",
	nearVerb:         "the question's verb near it",
	linkedVerb:       "the question's verb linked to it",
	rightRole:        "plays the part asked for",
	wrongRole:        "plays the opposite part",
	otherAgent:       "does something else",
	rightPreposition: "follows a fitting preposition",
	introduced:       "introduced as an example or a name",
	namedByHead:      "called by the question's noun",
	complement:       "qualifies another noun",
	bracketed:        "in brackets",
	equated:          "said to be what the question describes",
	inList:           "in a list",
	longList:         "length of its list",
	rightCount:       "its list has the length asked for",
	rightType:        "an entity of the type asked for",
	nearType:         "of a type that might do",
	rightClass:       "of the class asked for",
	wrongClass:       "known to be of another class",
	otherSense:       "of the class only in another sense than it has here",
	echo:             "repeats the question",
	modifies:         "part of a longer phrase",
	fullName:         "a name of several words",
	bareNoun:         "a single common word",
	oddForm:          "an amount, adjective or action",
}

// String says what the sign is.
func (s Sign) String() string { return reasons[s] }

// Settings weigh the signs, and say where the ranking is cut off.
type Settings struct {
	Weights Evidence
	// Margin is how far behind a single best answer the runner-up may be. Even is the
	// margin for any number of lists that their sentences tie to the question, with
	// being in a list left out, so that answers given one by one keep up with those
	// given together.
	Margin, Even float64
	// Straggler is how far behind the rest of its list a phrase may be.
	Straggler float64
}

// Defaults returns the settings that docs/quality.md measures.
func Defaults() Settings {
	return Settings{
		Weights: Evidence{
			inSentence: 2.5, inPrevious: 0.75, inPassage: 3, wordPairs: 0.25, opening: 0.7, verbInSentence: 0.25,
			nearKeywords: 0.5, linkedKeywords: 1, nearVerb: 0.7, linkedVerb: 0.75,
			rightRole: 0.6, wrongRole: -0.6, otherAgent: -0.2, rightPreposition: 0.4, introduced: 0.5, namedByHead: 0.8, complement: -0.2, bracketed: -0.9, equated: 1.5,
			inList: 2, longList: 0.4, rightCount: 1,
			rightType: 3, nearType: 1.4, rightClass: 2, wrongClass: -0.6, otherSense: -1, echo: -2.5, modifies: -0.8, fullName: 0.4, bareNoun: -0.2, oddForm: -0.9,
		},
		Margin: 1.2, Even: 0.8, Straggler: 1.8,
	}
}

func (s *Settings) weigh(e *Evidence, from, to Sign) (sum float64) {
	for sign := from; sign < to; sign++ {
		sum += float64(s.Weights[sign] * e[sign])
	}
	return sum
}
