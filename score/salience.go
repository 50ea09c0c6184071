package score

// Salience returns the scorer of the default summarizer: the odds that a passage
// belongs in the summary, from its relevance, its centrality and its form. It
// needs no model. The weights are one setting for every kind of text, chosen as
// docs/quality.md describes.
func Salience() Exp {
	return Exp{Linear{
		{1, Blend{
			Selective: Linear{
				{1, BM25{}},
				{3, Standout{}},
				{0.5, Nearby{Words: 30, K: 0.7}},
				{2.1, Nearby{Words: 150, Before: 0.5}},
				{1.35, Nearby{Words: 600, K: 4}},
				{1.8, DocumentRelevance{}},
				{0.2, Phrases{}},
				{0.2, Fronted{}},
				{0.8, Feedback{}},
				{1.2, Speaker{}},
			},
			Broad: Linear{
				{0.5, Typicality{}},
				{1.7, Frequency{}},
				{0.9, Opening},
			},
		}},
		{0.3, Typicality{}},
		{0.4, Frequency{}},
		{0.4, Opening},
		{0.2, Early},
		{3, ShortDocument},
		{0.2, Recent},
		{-0.5, Short},
		{-1, Long},
		{0.4, Numbers},
		{-1.1, FirstPerson},
		{-1.3, SecondPerson},
		{-0.7, Chatty},
		{-0.4, Quoted},
		{-0.4, Fragment},
	}}
}
