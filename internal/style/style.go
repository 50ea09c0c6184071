// Package style reads, with no model, the surface cues that tell whether a
// sentence will do in a summary: who speaks it, whether it is whole, and whether
// it leans on the one before. Scorers and compressors share one reading.
package style

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/byword"
)

// Sentence holds the cues of one sentence. Token indexes are the document's.
type Sentence struct {
	// Speaker is the label, with its colon, of the transcript turn that the
	// sentence is in. It is empty outside transcripts.
	Speaker annotate.Range
	// Body is the first token after any bullet, speaker or dateline, and Claim
	// the first after any connectives that follow.
	Body, Claim int
	// Counts of words from Body on. Personal are in the first person, and Chatty
	// are fillers and contractions.
	Words, Content, Personal, Addressing, Chatty, Quoted, Numbers int32
	Cues                                                          Cue
}

// Cue is a set of things that are true of a sentence.
type Cue uint32

// The cues.
const (
	Question      Cue = 1 << iota
	Exclamation       // ends in "!"
	Unfinished        // has no closing mark
	Interrupted       // ends in a comma, colon or dash
	Abandoned         // ends in a word that no sentence ends in, such as "the"
	Continuation      // starts in lower case
	Unbalanced        // opens or closes a bracket, but not both
	StartsInQuote     // a quotation opened before it
	EndsInQuote       // a quotation closes after it
	Dependent         // has a pronoun or the like that points before it
	WantsPerson       // that is "he", "she" or the like
	Attributed        // has a verb of saying
	Caption           // credits a picture, or is a short line in title case
	HasAddress        // has a URL or an e-mail address
	Noisy             // may have a filler, a stutter, a NoiseMark or a space before its punctuation
	English           // is in a document that is clearly English
	Careful           // is in a document whose sentences mostly have a capital and a closing mark
)

// Has reports whether the sentence has any of the cues.
func (s *Sentence) Has(cues Cue) bool { return s.Cues&cues != 0 }

type key struct{}

// Of returns the cues of every sentence of a collection, by position.
func Of(ctx context.Context, c *annotate.Collection) ([]Sentence, error) {
	return annotate.Remember(ctx, c.Memo(), key{}, func() ([]Sentence, error) {
		all := make([]Sentence, c.SentenceCount())
		rest, tokens := all, 0
		for d := range c.All() {
			tokens += len(d.Tokens)
		}
		cache := byword.New(tokens, describe)
		for d := range c.All() {
			if err := readDocument(ctx, d, rest[:len(d.Sentences)], cache); err != nil {
				return nil, err
			}
			rest = rest[len(d.Sentences):]
		}
		return all, nil
	})
}

func readDocument(ctx context.Context, d *annotate.Document, sentences []Sentence, cache *byword.Cache[class]) error {
	findSpeakers(d, sentences)
	r := reader{d: d, cache: cache}
	careful := 0
	for i := range sentences {
		if i%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		s := &sentences[i]
		r.read(i, s)
		if !s.Has(Unfinished|Interrupted|Continuation) && d.Sentences[i].Kind == annotate.Prose {
			careful++
		}
	}
	var shared Cue
	if r.englishWords*12 >= r.words {
		shared |= English
	}
	if careful*3 > len(sentences) {
		shared |= Careful
	}
	for i := range sentences {
		sentences[i].Cues |= shared
	}
	return nil
}
