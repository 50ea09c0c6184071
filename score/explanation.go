package score

import (
	"fmt"
	"strings"
)

// Explanation is a value, the reason for it, and the values that it came from.
type Explanation struct {
	Value  float64        `json:"value"`
	Reason string         `json:"reason"`
	Parts  []*Explanation `json:"parts,omitempty"`
}

// Explained returns a score with its explanation.
func Explained(value float64, reason string, parts ...*Explanation) Score {
	return Score{value, &Explanation{value, reason, parts}}
}

// String prints the tree, one indented line for each value.
func (e *Explanation) String() string {
	var text strings.Builder
	e.write(&text, 0)
	return text.String()
}

func (e *Explanation) write(text *strings.Builder, depth int) {
	if e == nil {
		return
	}
	fmt.Fprintf(text, "%*s%.4g %s\n", 2*depth, "", e.Value, e.Reason)
	for _, part := range e.Parts {
		part.write(text, depth+1)
	}
}
