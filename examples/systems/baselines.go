package systems

import "github.com/epitome/epitome/summarize/baseline"

func baselines() []Entry {
	return []Entry{
		{Name: "lead", About: "the first sentences of each document", New: baseline.Lead},
		{Name: "bm25", About: "the sentences that best match the query", New: baseline.BM25},
		{Name: "lexrank", About: "the most central sentences, biased to the query", New: baseline.LexRank},
		{Name: "lexrank-generic", About: "the most central sentences, whatever the query", New: baseline.GenericLexRank},
		{Name: "mmr", About: "relevance traded against repetition", New: baseline.MMR},
		{Name: "sumbasic", About: "the sentences with the most frequent words (Nenkova and Vanderwende 2005)", New: baseline.SumBasic},
		{Name: "kl", About: "the sentences whose words are distributed as the documents' are (Haghighi and Vanderwende 2009)", New: baseline.KL},
		{Name: "textrank", About: "PageRank over shared words (Mihalcea and Tarau 2004)", New: baseline.TextRank},
		{Name: "lsa", About: "the sentences strongest in the main latent topics (Steinberger and Ježek 2004)", New: baseline.LSA},
		{Name: "submodular", About: "coverage plus diversity, biased to the query (Lin and Bilmes 2011)", New: baseline.Submodular},
		{Name: "oracle", About: "the sentences that best match the references; for corpora only", FromReferences: baseline.Oracle},
	}
}
