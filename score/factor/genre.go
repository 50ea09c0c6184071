package factor

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/score"
)

// Genre judges whether a passage is written in the style of a summary (section 3). A
// passage is unfit if it is too long, is mostly a quotation, or has a question, an
// exclamation or a sentence whose subject is "I" or "we". Indirect speech only costs
// points.
//
// As a compress.Compressor it drops unfit passages. As a scorer it gives only
// penalties, so its score is never above 0.
type Genre struct {
	// MaxWords is the greatest number of words in a fit passage.
	MaxWords int
	// Unfit is the penalty for an unfit passage.
	Unfit float64
	// Indirect is the penalty for reporting what someone said.
	Indirect float64
}

// WithDefaults returns g with each zero field set to its default.
func (g Genre) WithDefaults() Genre {
	return Genre{
		MaxWords: cmp.Or(g.MaxWords, 65),
		Unfit:    cmp.Or(g.Unfit, 3),
		Indirect: cmp.Or(g.Indirect, 0.2),
	}
}

// Needs returns [annotate.Tags].
func (Genre) Needs() annotate.Layer { return annotate.Tags }

// Compress returns the passage if it is fit.
func (g Genre) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil || g.WithDefaults().fault(p, styles) != "" {
		return nil, err
	}
	return []annotate.Passage{p}, nil
}

// Score implements [score.Scorer].
func (g Genre) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	g = g.WithDefaults()
	return scoreEach(ctx, topic, passages, "genre", func(p annotate.Passage, earned *points) {
		if fault := g.fault(p, styles); fault != "" {
			earned.add(-g.Unfit, "unfit: ", fault)
		}
		if word := reportingWord(p); word != "" {
			earned.add(-g.Indirect, "indirect speech: ", word)
		}
	})
}

// fault says why a passage is unfit, or is empty.
func (g Genre) fault(p annotate.Passage, styles []style.Sentence) string {
	if p.Tokens().Len() > g.MaxWords && keptWords(p) > g.MaxWords {
		return "too long"
	}
	for n, sentence := range p.Document.Sentences[p.Sentences.From:p.Sentences.To] {
		switch s := &styles[p.Position()+n]; {
		case s.Has(style.Question):
			return "a question"
		case s.Has(style.Exclamation):
			return "an exclamation"
		case 2*s.Quoted > s.Words, s.Has(style.StartsInQuote | style.EndsInQuote):
			return "a quotation"
		case s.Personal > 0 && hasFirstPersonSubject(p, sentence.Tokens):
			return "a subject in the first person"
		}
	}
	return ""
}

// hasFirstPersonSubject takes "I" or "we" for the subject unless a verb comes
// before it with no comma or conjunction between: "the plan is what we need".
func hasFirstPersonSubject(p annotate.Passage, sentence annotate.Range) bool {
	d, afterVerb := p.Document, false
	for i := sentence.From; i < sentence.To; i++ {
		switch word, tag := d.Tokens[i].Fold, d.Tags[i].Universal; {
		case tag == annotate.Pronoun && (word == "i" || word == "we") && !afterVerb && p.Keeps(i):
			// "World War I" and "Stage I" end in a numeral.
			if word == "we" || i == sentence.From || !d.Tokens[i-1].Capitalized || !isNoun(d, i-1) {
				return true
			}
		case tag == annotate.Verb || tag == annotate.Auxiliary:
			afterVerb = true
		case tag == annotate.Coordinator || word == "," || word == ";" || word == ":":
			afterVerb = false
		}
	}
	return false
}

// reportingWord returns the word that introduces indirect speech, or is empty.
func reportingWord(p annotate.Passage) string {
	d, tokens := p.Document, p.Tokens()
	for i := range p.Kept() {
		word := d.Tokens[i].Fold
		if word == "according" {
			return "according to"
		}
		if d.Tags[i].Universal != annotate.Verb {
			continue
		}
		if lexis.Saying.Has(word) {
			return word
		}
		// These have other senses, so they count only before a clause or after a comma.
		if i+1 < tokens.To && lexis.Reporting.Has(word) {
			switch next := d.Tokens[i+1].Fold; {
			case next == "that", next == "whether", next == ",", next == ":", next == `"`, d.Tags[i+1].Penn == "PRP",
				next == "." && d.Tags[i].Penn != "VBN", i > tokens.From && d.Tokens[i-1].Fold == "," && d.Tags[i+1].Universal == annotate.ProperNoun:
				return word
			}
		}
	}
	return ""
}
