package ranker

// Vector has a value for each of [Features].
type Vector [featureCount]float32

// Feature describes one input of the ranker.
type Feature struct {
	// Reason names it in explanations.
	Reason string
	// Sign is 1 if its weight may not be negative, and -1 if it may not be positive.
	Sign float64
	// Prior is the weight that fitting starts from and is drawn towards.
	Prior float64
	// Fixed keeps the weight at Prior, for what the training corpora have too
	// little of. Those weights were chosen by hand.
	Fixed bool
}

// Parameters are the numbers that are fitted to questions with known answers.
type Parameters struct {
	Weights    [featureCount]float64
	Confidence [signalCount]float64
	// Necessity has a weight under 1 for each stem that questions often use and
	// their answers seldom repeat.
	Necessity map[string]float64
}

// The indexes of the features.
const (
	exactly = iota
	repeated
	withHeads
	withBefore
	withNeighbours
	inTitle
	fillsTitle
	inHead
	fillsTerm
	opensTerm
	inParagraph
	inSection
	inDocument
	leansOnBefore
	inBefore
	pairs
	closeTogether
	stopWords
	givesDate
	givesTime
	givesAmount
	givesName
	givesAgent
	givesPlace
	givesThing
	nearKeyword
	givesCause
	defines
	definesTerm
	givesCode
	short
	opensDocument
	opensParagraph
	isHeading
	isQuestion
	isCode
	embedded
	rescored
	featureCount
)

// Features lists the ranker's inputs. The query's words are weighted by IDF.
var Features = [featureCount]Feature{
	exactly:        {Reason: "has the query's exact words", Sign: 1, Prior: 0.4, Fixed: true},
	repeated:       {Reason: "has the query's words often, for its length", Sign: 1, Prior: 1, Fixed: true},
	withHeads:      {Reason: "has the query's words, with its title and headings", Sign: 1, Prior: 2},
	withBefore:     {Reason: "has the query's words, with the sentence before", Sign: 1, Prior: 1},
	withNeighbours: {Reason: "has the query's words, with its neighbours", Sign: 1},
	inTitle:        {Reason: "its title has the query's words", Sign: 1},
	fillsTitle:     {Reason: "its title has few words but the query's", Sign: 1},
	inHead:         {Reason: "its heading or lead-in has the query's words", Sign: 1, Prior: 1, Fixed: true},
	fillsTerm:      {Reason: "stands under a term, label or question that matches", Sign: 1, Prior: 1.5, Fixed: true},
	opensTerm:      {Reason: "comes first under a term, label or question that matches", Sign: 1, Prior: 1.5, Fixed: true},
	inParagraph:    {Reason: "its paragraph has the query's words", Sign: 1},
	inSection:      {Reason: "its section matches the query", Sign: 1},
	inDocument:     {Reason: "its document matches the query", Sign: 1},
	leansOnBefore:  {Reason: "refers back to a sentence that has more of the query", Sign: 1},
	inBefore:       {Reason: "the sentence before has the query's words", Sign: 1},
	pairs:          {Reason: "has two words side by side, as the query does", Sign: 1},
	closeTogether:  {Reason: "has the query's words close together", Sign: 1, Prior: 1, Fixed: true},
	stopWords:      {Reason: "has the query's small words", Sign: 1},
	givesDate:      {Reason: "a date, for \"when\"", Sign: 1},
	givesTime:      {Reason: "a figure or period, for \"when\"", Sign: 1},
	givesAmount:    {Reason: "a figure, for \"how many\"", Sign: 1},
	givesName:      {Reason: "a new name, for \"who\" or \"where\"", Sign: 1},
	givesAgent:     {Reason: "a name after \"by\", for \"who\"", Sign: 1},
	givesPlace:     {Reason: "a name after \"in\", for \"where\"", Sign: 1},
	givesThing:     {Reason: "a new name, for \"which\"", Sign: 1},
	nearKeyword:    {Reason: "has the kind of answer wanted near a keyword", Sign: 1},
	givesCause:     {Reason: "a cause, for \"why\"", Sign: 1, Prior: 1.5, Fixed: true},
	defines:        {Reason: "a definition, for \"what is\"", Sign: 1},
	definesTerm:    {Reason: "says what a keyword means, for \"what is\"", Sign: 1, Prior: 4, Fixed: true},
	givesCode:      {Reason: "code, where a command or example is asked for", Sign: 1, Prior: 2, Fixed: true},
	short:          {Reason: "very short", Sign: -1},
	opensDocument:  {Reason: "opens its document", Sign: 1},
	opensParagraph: {Reason: "opens its paragraph", Sign: 1},
	isHeading:      {Reason: "is a heading", Sign: -1, Prior: -2},
	isQuestion:     {Reason: "is a question", Sign: -1, Prior: -1.5, Fixed: true},
	isCode:         {Reason: "is code, where none is asked for", Sign: -1, Prior: -1, Fixed: true},
	embedded:       {Reason: "nearness to the query in the caller's embedding", Fixed: true},
	rescored:       {Reason: "the score of the caller's reranker", Fixed: true},
}
