package systems

import "github.com/epitome/epitome/summarize/papers"

func learned() []Entry {
	return []Entry{
		{Name: "lethbridge", About: "Lethbridge at TAC 2008, run 1: a weighted sum of 17 features", New: papers.Lethbridge},
		{Name: "lethbridge-svm", About: "Lethbridge at TAC 2008, run 2: a support vector machine", New: papers.LethbridgeSVM},
		{Name: "lethbridge-run3", About: "Lethbridge at TAC 2008, run 3: run 2 with half its C", New: papers.LethbridgeRun3},
		{Name: "ottawa", About: "Ottawa at DUC 2007: a vote of graph matching, word overlap and twelve learners", New: papers.Ottawa},
	}
}
