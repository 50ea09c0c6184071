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
	// Fixed keeps the weight at Prior, for structure that the training corpora
	// have too little of.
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
	inSentence = iota
	exactly
	evenly
	locally
	repeated
	withHeads
	withBefore
	withNeighbours
	inTitle
	fillsTitle
	inHead
	fillsHead
	opensHead
	fillsTerm
	opensTerm
	inParagraph
	inSection
	inDocument
	leansOnBefore
	inBefore
	pairs
	keywordPairs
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
	givesCode
	length
	short
	opensDocument
	opensParagraph
	isHeading
	isQuestion
	onlyEchoes
	featureCount
)

// Features lists the ranker's inputs. "The query" means its keywords, weighted by IDF.
var Features = [featureCount]Feature{
	inSentence:     {Reason: "share of the query in the sentence", Sign: 1, Prior: 1},
	exactly:        {Reason: "share of the query matched exactly", Sign: 1, Prior: 0.4, Fixed: true},
	evenly:         {Reason: "share of the keywords, however common", Sign: 1},
	locally:        {Reason: "share of the keywords that are rare in its document", Sign: 1},
	repeated:       {Reason: "BM25 of the sentence", Sign: 1},
	withHeads:      {Reason: "share of the query with its title and headings", Sign: 1, Prior: 2},
	withBefore:     {Reason: "share of the query with those and the sentence before", Sign: 1, Prior: 1},
	withNeighbours: {Reason: "share of the query with those and two sentences on each side", Sign: 1},
	inTitle:        {Reason: "share of the query in the title", Sign: 1},
	fillsTitle:     {Reason: "share of the title that is in the query", Sign: 1},
	inHead:         {Reason: "share of the query in its heading or lead-in", Sign: 1, Prior: 1},
	fillsHead:      {Reason: "share of that heading that is in the query", Sign: 1, Prior: 0.5},
	opensHead:      {Reason: "comes first under a heading that matches", Sign: 1, Prior: 1},
	fillsTerm:      {Reason: "stands under a term, label or question that matches", Sign: 1, Prior: 1.5, Fixed: true},
	opensTerm:      {Reason: "comes first under that term, label or question", Sign: 1, Prior: 1.5, Fixed: true},
	inParagraph:    {Reason: "share of the query in its paragraph", Sign: 1},
	inSection:      {Reason: "BM25 of the part of the section around it", Sign: 1},
	inDocument:     {Reason: "BM25 of its document", Sign: 1},
	leansOnBefore:  {Reason: "refers back to a sentence that has more of the query", Sign: 1},
	inBefore:       {Reason: "share of the query in the sentence before", Sign: 1},
	pairs:          {Reason: "pairs of words that the query has", Sign: 1},
	keywordPairs:   {Reason: "pairs of keywords that the query has", Sign: 1},
	closeTogether:  {Reason: "share of the query within a few words", Sign: 1},
	stopWords:      {Reason: "share of the query's stop words", Sign: 1},
	givesDate:      {Reason: "a date, for \"when\"", Sign: 1},
	givesTime:      {Reason: "a figure or period, for \"when\"", Sign: 1},
	givesAmount:    {Reason: "a figure, for \"how many\"", Sign: 1},
	givesName:      {Reason: "a new name, for \"who\" or \"where\"", Sign: 1},
	givesAgent:     {Reason: "a name after \"by\", for \"who\"", Sign: 1},
	givesPlace:     {Reason: "a name after \"in\", for \"where\"", Sign: 1},
	givesThing:     {Reason: "a new name, for \"which\"", Sign: 1},
	nearKeyword:    {Reason: "the date, figure or name is near a keyword", Sign: 1},
	givesCause:     {Reason: "a cause, for \"why\"", Sign: 1, Prior: 1.5, Fixed: true},
	defines:        {Reason: "a definition, for \"what is\"", Sign: 1},
	givesCode:      {Reason: "code, where a command or example is asked for", Sign: 1, Prior: 2, Fixed: true},
	length:         {Reason: "logarithm of its length", Sign: 1},
	short:          {Reason: "very short", Sign: -1},
	opensDocument:  {Reason: "opens its document", Sign: 1},
	opensParagraph: {Reason: "opens its paragraph", Sign: 1},
	isHeading:      {Reason: "is a heading", Sign: -1, Prior: -2},
	isQuestion:     {Reason: "is a question", Sign: -1, Prior: -1},
	onlyEchoes:     {Reason: "has few words but the query's", Sign: -1},
}
