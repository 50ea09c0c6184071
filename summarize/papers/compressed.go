package papers

import (
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize"
)

// Compressed returns [summarize.Default] with a parser.
func Compressed() summarize.Pipeline {
	p := summarize.Default()
	p.Annotator = Annotator()
	p.Compressor = compress.Chain{p.Compressor, compress.Prune{}}
	return p
}
