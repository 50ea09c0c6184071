package ranker

import (
	"os"
	"strconv"
	"strings"
)

var knobs map[string]float64

func init() { SetKnobs("") }

func SetKnobs(s string) {
	knobs = map[string]float64{}
	for _, kv := range strings.Split(os.Getenv("K")+","+s, ",") {
		if k, v, ok := strings.Cut(kv, "="); ok {
			knobs[k], _ = strconv.ParseFloat(v, 64)
		}
	}
}

func Knob(name string, v float64) float64 {
	if f, ok := knobs[name]; ok {
		return f
	}
	return v
}
