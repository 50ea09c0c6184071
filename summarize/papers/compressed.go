package papers

import (
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Compressed returns [summarize.Default] with an English parser. It may shorten a
// sentence by [compress.Prune], and it also scores what the sentence is about and
// whether it is the kind of answer asked for. No edit changes what a sentence
// claims. It comes from no paper, and is here because it links the models.
func Compressed() summarize.Pipeline {
	p := summarize.Default()
	p.Annotator = Annotator()
	p.Compressor = compress.Chain{p.Compressor, compress.Prune{}}
	p.Scorer = score.Exp{Scorer: score.Linear{
		{Weight: 1, Scorer: score.Salience().Scorer},
		{Weight: 1, Scorer: score.Blend{
			Selective: score.Linear{{Weight: 0.1, Scorer: score.OnFocus{}}},
			Broad:     score.Linear{{Weight: 0.6, Scorer: score.AskedSubject{}}, {Weight: -0.6, Scorer: score.Verbless{}}},
		}},
		{Weight: -1, Scorer: score.LinksBack{}},
	}}
	return p
}
