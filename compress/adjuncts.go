package compress

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// Adjuncts cuts the phrases that a verb has in some semantic roles: by default
// those of time, such as "last week", and of discourse, such as "however" (Melli
// et al., "Description of SQUASH", DUC 2006, 4.1).
//
// It keeps a phrase that is a clause, or that negates, limits or says how often;
// one that is all that follows its verb; one with a keyword of the query; and
// every time if the query asks when. It leaves quotations alone.
//
// It can change what a sentence claims: "Floods shut the port for an hour"
// becomes "Floods shut the port".
type Adjuncts struct {
	// Roles are PropBank labels. Nil means ARGM-TMP and ARGM-DIS.
	Roles []string
}

const timeRole, discourseRole = "ARGM-TMP", "ARGM-DIS"

// Needs returns the layers that roles are read from.
func (Adjuncts) Needs() annotate.Layer { return annotate.Tags | annotate.Frames }

// Compress implements [Compressor].
func (a Adjuncts) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	d := p.Document
	if missing := a.Needs() &^ d.Layers; missing != 0 {
		return nil, &annotate.LayerError{Missing: missing}
	}
	if isOverlong(p) {
		return []annotate.Passage{p}, nil
	}
	if a.Roles == nil {
		a.Roles = []string{timeRole, discourseRole}
	}
	for _, frame := range d.FramesIn(p.Tokens()) {
		if tag := d.Tags[frame.Predicate].Universal; tag != annotate.Verb && tag != annotate.Auxiliary {
			continue
		}
		for _, argument := range frame.Arguments {
			if !slices.Contains(a.Roles, argument.Role) || !looksLikeItsRole(d, argument) ||
				!isDetachable(p, argument.Tokens) || completesVerb(d, frame.Predicate, argument.Tokens) {
				continue
			}
			wish, err := wishOf(ctx, topic)
			if err != nil {
				return nil, err
			}
			if !wish.spares(p, argument.Tokens) && (!wish.when || argument.Role != timeRole) {
				p = Remove(p, argument.Tokens)
			}
		}
	}
	return []annotate.Passage{p}, nil
}

var (
	// limitingWords make a phrase part of what is claimed.
	limitingWords = wordset.Of(`not n't no never nor neither rarely seldom hardly sometimes occasionally often usually
		frequently typically generally commonly normally always ever yet until till unless if only except once twice
		daily weekly every each per when while whenever where how long longer anymore either`)
	// continuingWords may carry on the phrase before them: "for months to come".
	continuingWords = wordset.Of(`of or to since`)
	// leaningWords need the phrase that follows them.
	leaningWords = wordset.Of(`a an the and or than as of from to between until till since by time`)
)

// isDetachable reports whether the sentence is still whole without a phrase.
func isDetachable(p annotate.Passage, phrase annotate.Range) bool {
	d := p.Document
	sentence := d.Sentences[d.SentenceOf(phrase.From)].Tokens
	if !p.Tokens().Contains(phrase) || !p.Keeps(phrase.From) || !isSelfContained(d.TokensOf(phrase)) || sentence.Len()-phrase.Len() < 4 {
		return false
	}
	for i := phrase.From; i < phrase.To; i++ {
		if tag := d.Tags[i].Universal; tag == annotate.Verb || tag == annotate.Auxiliary || limitingWords[d.Tokens[i].Fold] {
			return false
		}
	}
	if sentence.Has(phrase.To) {
		after := d.Tokens[phrase.To]
		if style.IsClitic(after.Word) || continuingWords[after.Fold] || after.Start == d.Tokens[phrase.To-1].End && !isPause(after.Fold) {
			return false
		}
	}
	if phrase.From == sentence.From {
		return true
	}
	// Within a sentence, "but" and "and" hold two clauses together.
	before := d.Tokens[phrase.From-1]
	return d.Tags[phrase.From].Universal != annotate.Coordinator && (!leaningWords[before.Fold] || before.Fold == "and" && phrase.Len() == 1) &&
		(before.End < d.Tokens[phrase.From].Start || before.Fold == `"`)
}

// completesVerb reports whether a phrase is all that follows a verb in its clause,
// and so is the point of it: "The trial took place in May".
func completesVerb(d *annotate.Document, verb int, phrase annotate.Range) bool {
	next := verb + 1
	if next < phrase.From && (d.Tags[next].Penn == "RP" || d.Tokens[next].Fold == "place") {
		next++
	}
	if next != phrase.From || phrase.To == len(d.Tokens) {
		return next == phrase.From
	}
	return isPause(d.Tokens[phrase.To].Fold) || d.Tags[phrase.To].Universal == annotate.Coordinator
}

func isPause(mark string) bool {
	return mark == "," || mark == "." || mark == ";" || mark == ":" || mark == "!" || mark == "?"
}

// isSelfContained reports whether tokens close each bracket and quotation that they open.
func isSelfContained(tokens []annotate.Token) bool {
	depth, quotes := 0, 0
	for _, t := range tokens {
		switch t.Fold {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		case `"`:
			quotes++
		}
		if depth < 0 {
			return false
		}
	}
	return depth == 0 && quotes%2 == 0
}

// wish is what a cut must spare: what the query asks about, and quotations.
type wish struct {
	stems  map[string]bool
	when   bool
	styles []style.Sentence
}

type wishKey struct{}

func wishOf(ctx context.Context, topic *annotate.Topic) (wish, error) {
	return annotate.Remember(ctx, topic.Memo(), wishKey{}, func() (wish, error) {
		styles, err := style.Of(ctx, topic.Documents)
		if err != nil {
			return wish{}, err
		}
		w := wish{stems: map[string]bool{}, styles: styles}
		for part := range topic.Query.Parts() {
			for _, i := range question.Keywords(part) {
				w.stems[part.Tokens[i].Stem] = true
			}
		}
		w.when = slices.ContainsFunc(question.Split(topic.Query), func(q question.Question) bool { return q.AnswerType(nil).Entity == annotate.Date })
		return w, nil
	})
}

func (w wish) spares(p annotate.Passage, tokens annotate.Range) bool {
	return slices.ContainsFunc(p.Document.TokensOf(tokens), func(t annotate.Token) bool { return t.IsContent() && w.stems[t.Stem] }) ||
		quotedTokens(p, w.styles)(tokens.From)
}
