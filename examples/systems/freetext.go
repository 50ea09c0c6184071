package systems

import "github.com/epitome/epitome/summarize/papers"

func freeText() []Entry {
	return []Entry{
		{Name: "freetext", About: "self-sufficient passages balanced on six factors of quality (DUC 2005)", New: papers.FreeText},
	}
}
