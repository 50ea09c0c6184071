package systems

import "github.com/epitome/epitome/summarize/papers"

func squashAndPeking() []Entry {
	return []Entry{
		{Name: "squash", About: "propositions ranked by their concepts, then edited (Melli et al. 2006)", New: papers.SQUASH},
		{Name: "greens", About: "frequent n-grams, weighted by the query; not prose (Melli et al. 2006)", New: papers.GREENS},
		{Name: "peking", About: "seven features of a sentence, with MMR (Li et al. 2006)", New: papers.Peking},
	}
}
