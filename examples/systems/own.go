package systems

import (
	"github.com/epitome/epitome/summarize"
)

func own() []Entry {
	return []Entry{
		{Name: "default", About: "the summarizer to start from; needs no model", New: summarize.Default},
	}
}
