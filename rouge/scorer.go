package rouge

import (
	"errors"
	"sync"
)

var (
	// ErrNoReferences is the error for scoring against too few references.
	ErrNoReferences = errors.New("rouge: too few references")
	// ErrTooLong means that the texts are so long that a metric would take more than
	// a few seconds. The package comment gives the limits.
	ErrTooLong = errors.New("rouge: texts too long")
)

// A Score is one metric's result, each figure from 0 to 1. A text without
// tokens scores 0.
type Score struct {
	Metric    Metric  `json:"metric"`
	Recall    float64 `json:"recall"`    // the share of the reference that the candidate has
	Precision float64 `json:"precision"` // the share of the candidate that the reference has
	F         float64 `json:"f"`
}

// A Scorer compares candidate summaries with references. It is safe for
// concurrent use, and its zero value has the settings of the zero [Config].
type Scorer struct{ configured *settings }

var defaultSettings = sync.OnceValue(new(Config).settle)

// New returns a Scorer, or an error that names the setting at fault.
func New(config Config) (*Scorer, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	return &Scorer{config.settle()}, nil
}

func (s *Scorer) settings() *settings {
	if s.configured == nil {
		return defaultSettings()
	}
	return s.configured
}

// Metrics returns the metrics in the order of every result.
func (s *Scorer) Metrics() []Metric { return append([]Metric(nil), s.settings().metrics...) }

// Score returns a Score for each metric. It fails only with [ErrNoReferences]
// or [ErrTooLong].
func (s *Scorer) Score(candidate string, references ...string) ([]Score, error) {
	w := borrowWorkspace()
	defer w.release()
	if err := w.references.read(w, s.settings(), references); err != nil {
		return nil, err
	}
	return w.references.score(w, candidate)
}

// Prepare reads references once, to score many candidates against them. It
// fails only with [ErrNoReferences].
func (s *Scorer) Prepare(references ...string) (*References, error) {
	w := borrowWorkspace()
	defer w.release()
	r := new(References)
	if err := r.read(w, s.settings(), references); err != nil {
		return nil, err
	}
	return r, nil
}

// Tokens returns the tokens that the Scorer sees in a text, after limits, stop
// words and stemming. It shows why a score is what it is.
func (s *Scorer) Tokens(text string) []string {
	w := borrowWorkspace()
	defer w.release()
	var words vocabulary
	w.read(&w.candidate, text, s.settings(), &words, true)
	spellings := words.spellings()
	tokens := make([]string, len(w.candidate.tokens))
	for i, id := range w.candidate.tokens {
		tokens[i] = spellings[id]
	}
	return tokens
}

// References are the references of one topic, made by [Scorer.Prepare]. They
// are safe for concurrent use.
type References struct {
	panel
	words vocabulary
}

// Score is like [Scorer.Score], but uses these prepared references.
func (r *References) Score(candidate string) ([]Score, error) {
	w := borrowWorkspace()
	defer w.release()
	return r.score(w, candidate)
}

// CrossScore scores each reference against the others, which shows how far
// their writers agree. It needs at least two.
func (r *References) CrossScore() ([][]Score, error) { return r.crossScore() }

func (r *References) read(w *workspace, s *settings, texts []string) error {
	r.references = resized(r.references, len(texts))
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	r.words.reset(min(size/bytesPerType, 1<<12))
	for i, text := range texts {
		w.read(&r.references[i].summary, text, s, &r.words, true)
	}
	return r.index(w, s, r.words.size())
}

// bytesPerType is about how much English brings one new word.
const bytesPerType = 8

func (r *References) score(w *workspace, candidate string) ([]Score, error) {
	if r.settings == nil {
		return nil, errNoReferences
	}
	w.read(&w.candidate, candidate, r.settings, &r.words, false)
	return r.appendScores(nil, w, &w.candidate, noReference)
}
