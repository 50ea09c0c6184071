package systems

import "github.com/epitome/epitome/summarize/baseline"

func baselines() []Entry {
	return []Entry{
		{Name: "lead", About: "the first sentences of each document", New: baseline.Lead},
		{Name: "bm25", About: "the sentences that best match the query", New: baseline.BM25},
		{Name: "lexrank", About: "the most central sentences, biased to the query", New: baseline.LexRank},
		{Name: "lexrank-generic", About: "the most central sentences, whatever the query", New: baseline.GenericLexRank},
		{Name: "mmr", About: "relevance traded against repetition", New: baseline.MMR},
		{Name: "oracle", About: "the sentences that best match the references; for corpora only", FromReferences: baseline.Oracle},
	}
}
