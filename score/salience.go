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
				{0.85, BM25{}},
				{2.05, Standout{}},
				{2, Answering{}},
				{0.15, Phrases{}},
				{0.7, Nearby{Words: 30, Half: 0.7}},
				{0.9, section},
				{1, Nearby{Words: 600, Half: 4}},
				{1.55, DocumentRelevance{}},
				{0.9, Feedback{section}},
				{1.3, Speaker{}},
			},
			Broad: Linear{
				{0.45, Typicality{}},
				{0.75, Frequency{}},
				{1, Opening},
				{0.25, Early},
			},
		}},
		{0.2, Typicality{}},
		{0.3, Frequency{}},
		{0.15, Opening},
		{0.15, Early},
		{1.25, ShortDocument},
		{0.5, Recent},
		{-0.3, Short},
		{-0.95, Long},
		{0.35, Numbers},
		{-0.95, FirstPerson},
		{-0.95, SecondPerson},
		{-0.2, Chatty},
		{-0.2, Quoted},
		{-0.15, Fragment},
	}}
}
