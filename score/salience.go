package score

// Salience returns the scorer of the default summarizer: the odds that a passage
// belongs in the summary, from its relevance, its centrality and its form. It
// needs no model. The weights are one setting for every kind of text, chosen as
// docs/quality.md describes.
func Salience() Exp {
	section := Nearby{Words: 150, Before: 0.5}
	return Exp{Linear{
		{1, Blend{
			Selective: Linear{
				{0.9, BM25{}},
				{2.2, Standout{}},
				{0.2, Phrases{}},
				{0.3, Nearby{Words: 30, Half: 0.7}},
				{1.1, section},
				{1.3, Nearby{Words: 600, Half: 4}},
				{1.8, DocumentRelevance{}},
				{0.9, Feedback{section}},
				{1.5, Speaker{}},
			},
			Broad: Linear{
				{0.6, Typicality{}},
				{1.2, Frequency{}},
				{1, Opening},
				{0.3, Early},
			},
		}},
		{0.25, Typicality{}},
		{0.5, Frequency{}},
		{0.35, Opening},
		{0.15, Early},
		{2.5, ShortDocument},
		{0.45, Recent},
		{-0.55, Short},
		{-1.4, Long},
		{0.2, Numbers},
		{-1.1, FirstPerson},
		{-0.9, SecondPerson},
		{-0.4, Chatty},
		{-0.25, Quoted},
		{-0.25, Fragment},
	}}
}
