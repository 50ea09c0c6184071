package rouge

import "errors"

// TokenReferences are references given as tokens of the caller's own: words,
// term numbers or anything comparable. They are safe for concurrent use.
type TokenReferences[T comparable] struct {
	panel
	ids map[T]int32
}

// PrepareTokens prepares references, each a list of sentences, each a list of
// tokens. Tokens are compared as they are, so config must not ask for stems,
// stop words or limits.
func PrepareTokens[T comparable](config Config, references ...[][]T) (*TokenReferences[T], error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	if config.Stem || len(config.StopWords) > 0 || config.MaxWords > 0 || config.MaxBytes > 0 {
		return nil, errors.New("rouge: Stem, StopWords, MaxWords and MaxBytes work on text: unset them, and apply them to the tokens yourself")
	}
	r := &TokenReferences[T]{ids: map[T]int32{}}
	r.references = make([]reference, len(references))
	types := int32(0)
	for i, sentences := range references {
		for _, sentence := range sentences {
			for _, token := range sentence {
				if r.ids[token] == unknown {
					types++
					r.ids[token] = types
				}
			}
		}
		r.number(&r.references[i].summary, sentences)
	}
	w := borrowWorkspace()
	defer w.release()
	if err := r.index(w, config.settle(), int(types)); err != nil {
		return nil, err
	}
	return r, nil
}

// Score returns a Score for each metric, for the candidate made of these
// sentences. It fails only with [ErrTooLong].
func (r *TokenReferences[T]) Score(sentences ...[]T) ([]Score, error) {
	return r.AppendScores(nil, sentences...)
}

// AppendScores is like Score, but appends the scores to dst. It does not allocate
// if dst has room.
func (r *TokenReferences[T]) AppendScores(dst []Score, sentences ...[]T) ([]Score, error) {
	if r.settings == nil {
		return dst, errNoReferences
	}
	w := borrowWorkspace()
	defer w.release()
	r.number(&w.candidate, sentences)
	return r.appendScores(dst, w, &w.candidate, noReference)
}

// CrossScore scores each reference against the others, as [References.CrossScore]
// does.
func (r *TokenReferences[T]) CrossScore() ([][]Score, error) { return r.crossScore() }

func (r *TokenReferences[T]) number(into *summary, sentences [][]T) {
	into.reset()
	for _, sentence := range sentences {
		for _, token := range sentence {
			into.tokens = append(into.tokens, r.ids[token])
		}
		into.endSentence()
	}
}
