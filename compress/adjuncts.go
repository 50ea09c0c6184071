package compress

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// Adjuncts cuts the phrases that a verb has in some semantic roles: by default
// those of time, such as "last week", and of discourse, such as "however" (Melli
// et al., "Description of SQUASH", DUC 2006, 4.1).
//
// Role labels are often wrong, so a time phrase is cut only if it is a whole date,
// an adverb such as "recently", or an opening phrase such as "During the trial,".
// Clock times and durations are kept. So is a phrase that is a clause, is all that
// follows its verb, has a keyword of the query or is in a quotation. No time phrase
// is cut from a sentence with a negation or a comparison, or if the query asks when.
//
// It can change what a sentence claims: "Sales fell sharply in 2004" becomes
// "Sales fell sharply".
type Adjuncts struct {
	// Roles are PropBank labels. Nil means ARGM-TMP and ARGM-DIS.
	Roles []string
}

const timeRole, discourseRole = "ARGM-TMP", "ARGM-DIS"

// Needs returns the layers that roles are read from.
func (Adjuncts) Needs() annotate.Layer { return annotate.Tags | annotate.Frames | annotate.Dates }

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
			if !slices.Contains(a.Roles, argument.Role) || !isDetachable(p, argument.Tokens) || completesVerb(p, argument.Tokens) || !looksLikeItsRole(p, argument) {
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
	limitingWords = (lexis.Negation | lexis.Condition).Set(
		`rarely seldom hardly sometimes occasionally often usually frequently typically generally commonly normally
		always ever yet until till only except once twice daily weekly every each per when while whenever where how
		long longer anymore either`)
	// continuingWords may carry on the phrase before them: "for months to come".
	continuingWords = wordset.Of(`of or to since`)
	// leaningWords need the phrase that follows them.
	leaningWords = lexis.Article.Set(`and or than as of from to between until till since by time`)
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
func completesVerb(p annotate.Passage, phrase annotate.Range) bool {
	d := p.Document
	sentence := d.Sentences[d.SentenceOf(phrase.From)].Tokens
	last := phrase.From - 1
	for sentence.Has(last) && (!p.Keeps(last) || d.Tags[last].Penn == "RP" || d.Tokens[last].Fold == "place") {
		last--
	}
	_, before := keptWord(p, sentence, last)
	_, after := keptWord(p, sentence, phrase.To)
	return (before == annotate.Verb || before == annotate.Auxiliary) && (after == annotate.PunctuationMark || after == annotate.Coordinator)
}

var (
	timeAdverbs = wordset.Of(`now then later earlier soon recently previously currently initially eventually
		subsequently immediately already tonight`)
	eventOpeners   = wordset.Of(`after before during throughout`)
	discourseWords = wordset.Of(`and but so yet also too however moreover furthermore nevertheless nonetheless meanwhile
		therefore thus hence indeed anyway besides likewise similarly finally consequently additionally well oh
		in addition fact for example instance of course`)
)

// looksLikeItsRole checks a label against the words, since a wrong one would cut
// a sentence's subject or object.
func looksLikeItsRole(p annotate.Passage, a annotate.Argument) bool {
	d := p.Document
	sentence := d.Sentences[d.SentenceOf(a.Tokens.From)].Tokens
	switch a.Role {
	case discourseRole:
		// In "So are the others" the word stands for a predicate.
		_, next := keptWord(p, sentence, a.Tokens.To)
		inverts := next == annotate.Auxiliary && !keepsAny(p, annotate.Range{From: sentence.From, To: a.Tokens.From})
		joinsClauses := next == annotate.PunctuationMark && hasFiniteVerb(d, sentence.From, a.Tokens.From) && hasFiniteVerb(d, a.Tokens.To, sentence.To)
		return !inverts && !joinsClauses && d.Tags[a.Tokens.To-1].Universal != annotate.Adposition &&
			!slices.ContainsFunc(d.TokensOf(a.Tokens), func(t annotate.Token) bool { return t.IsWord() && !discourseWords[t.Fold] })
	case timeRole:
		return !turnsOnTime(d, sentence) && isWholeTime(p, sentence, a.Tokens)
	}
	return true
}

func isBeforeVerb(p annotate.Passage, sentence, phrase annotate.Range) bool {
	_, next := keptWord(p, sentence, phrase.To)
	return next == annotate.Verb
}

// isWholeTime reports whether a phrase is a time, no more and no less.
func isWholeTime(p annotate.Passage, sentence, phrase annotate.Range) bool {
	d := p.Document
	first, earlier := d.Tokens[phrase.From].Fold, annotate.Range{From: sentence.From, To: phrase.From}
	switch dates := d.DatesIn(phrase); {
	case eventOpeners[first] && !keepsAny(p, earlier):
		after, _ := keptWord(p, sentence, phrase.To)
		return phrase.Len() > 1 && after == "," && !hasComma(d, phrase)
	case first == "then" && hasFiniteVerb(d, earlier.From, earlier.To):
		return false // It may join two verbs: "He ate then left".
	case (first == "later" || first == "earlier") && phrase.Len() == 1 && keepsAny(p, earlier) && !isBeforeVerb(p, sentence, phrase):
		return false // It may end a longer phrase: "two months later".
	case phrase.Len() == 1 && timeAdverbs[first], len(dates) == 1 && timePhrase(p, sentence, dates[0].Tokens) == phrase:
		return isFreeAdverbial(p, sentence, phrase)
	}
	return false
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
