package systems

import "github.com/epitome/epitome/summarize/papers"

func learned() []Entry {
	return []Entry{
		{Name: "lethbridge", About: "Lethbridge at TAC 2008, run 1: a weighted sum of 17 features", New: papers.Lethbridge},
	}
}
