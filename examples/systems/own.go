package systems

import (
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/papers"
)

func own() []Entry {
	return []Entry{
		{Name: "default", About: "the summarizer to start from; needs no model", New: summarize.Default},
		{Name: "compressed", About: "the default, with sentences shortened by an English parser", New: papers.Compressed},
	}
}
