package answer

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/wordset"
	"github.com/epitome/epitome/summarize"
)

// Kind is the kind of list that a question asks for.
type Kind string

// The kinds of list.
const (
	Rigid   Kind = "rigid"   // exact answers: names, dates, things
	Squishy Kind = "squishy" // sentences that explain or give opinions
)

// Question describes how the system understood one simple question, which is a
// question that asks only one thing.
type Question struct {
	// Text is the question in a standard form, with its pronouns replaced by what
	// they refer to.
	Text string              `json:"text"`
	Kind Kind                `json:"kind"`
	Type question.AnswerType `json:"-"`
	// Stance is "likes" or "dislikes" if the question asks for opinions of one polarity, and otherwise empty.
	Stance string `json:"stance,omitempty"`
	// Subject holds the keywords that were searched for, in addition to those of the
	// request's Target.
	Subject string `json:"subject"`
}

// Classify returns the simple questions of a request as [System.Answer] would
// understand them. It does not search, so the request needs no documents.
func (s System) Classify(ctx context.Context, request Request) ([]Question, error) {
	s = s.withDefaults()
	parts, err := s.split(ctx, request.Question)
	if err != nil {
		return nil, err
	}
	questions, earlier := make([]Question, len(parts)), slices.Clone(request.Earlier)
	for i, text := range parts {
		if questions[i], err = s.understand(ctx, text, request, earlier); err != nil {
			return nil, err
		}
		earlier = append(earlier, List{Question: questions[i]})
	}
	return questions, nil
}

func (s System) analyze(ctx context.Context, text string, layers annotate.Layer) (*annotate.Document, error) {
	topic, err := annotate.NewTopic(ctx, annotate.Ask(text), nil, s.Annotator, layers)
	if err != nil {
		return nil, err
	}
	return topic.Query.Narrative, nil
}

// split returns the simple questions that a text is made of.
func (s System) split(ctx context.Context, text string) ([]string, error) {
	if err := s.Limits.CheckQuery(annotate.Ask(text)); err != nil {
		return nil, err
	}
	d, err := s.analyze(ctx, text, annotate.Basic)
	if err != nil {
		return nil, err
	}
	var parts []string
	for _, simple := range question.Split(annotate.Query{Narrative: d}) {
		if s.IgnoreStance {
			parts = append(parts, simple.Text)
		} else {
			parts = append(parts, byStance(simple.Text)...)
		}
	}
	switch {
	case len(parts) == 0:
		return nil, fmt.Errorf("%w: the question has no words; set Request.Question", summarize.ErrInvalidRequest)
	case len(parts) > mostQuestions:
		return nil, fmt.Errorf("%w: the question is made of %d, and %d are allowed; ask them in a series", annotate.ErrTooLarge, len(parts), mostQuestions)
	}
	return parts, nil
}

func (s System) understand(ctx context.Context, text string, request Request, earlier []List) (Question, error) {
	text, err := s.resolve(ctx, contraction.ReplaceAllStringFunc(text, expand), request.Target, earlier)
	if err != nil {
		return Question{}, err
	}
	q := Question{Text: normalize(text), Kind: request.Kind}
	d, err := s.analyze(ctx, q.Text, annotate.Tags)
	if err != nil {
		return Question{}, err
	}
	q.Type = question.AnswerTypeOf(d, s.Lexicon)
	stance, at := stanceOf(d)
	if q.Stance = stance; q.Kind == "" {
		q.Kind = kindOf(q, d)
	}
	if s.IgnoreStance {
		q.Stance = ""
	}
	if q.Subject = subjectOf(d, q, at); q.Subject == "" && len(earlier) > 0 && q.Stance != "" {
		// "And what did they dislike?" keeps the subject of the question before.
		if last := earlier[len(earlier)-1].Question; last.Kind == Squishy {
			q.Subject = last.Subject
		}
	}
	return q, nil
}

var (
	contraction = regexp.MustCompile(`(?i)\b(what|who|where|when|why|how)(['’]s|['’]re)\b(\s+\pL+)?`)
	// naming is a request for names, up to the relative pronoun if there is one.
	naming = regexp.MustCompile(`(?i)^(?:please\s+)?(?:what\s+(?:are|were)\s+the\s+names\s+of|(?:name|list|identify|give\s+me)(?:\s+the\s+names\s+of)?)\s+` +
		`(?:all\s+(?:of\s+)?)?(?:the\s+|some\s+)?((?:\S+\s+){1,4}?)(?:that|which|who)\s+(.*?)[.?]?$`)
	pronounFirst = regexp.MustCompile(`(?i)^(?:the|a|an|he|she|it|they|we|i|you)\b`)
)

// expand writes out "what's", given the word after it too.
func expand(text string) string {
	parts := contraction.FindStringSubmatch(text)
	verb := " is"
	if strings.HasSuffix(strings.ToLower(parts[2]), "re") {
		verb = " are"
	} else if next := strings.ToLower(strings.TrimSpace(parts[3])); next == "been" || next == "got" || next == "happened" {
		verb = " has"
	}
	return parts[1] + verb + parts[3]
}

// normalize turns "Name the rivers that flood" into "What rivers flood?".
func normalize(text string) string {
	if parts := naming.FindStringSubmatch(text); parts != nil && !pronounFirst.MatchString(parts[2]) {
		return "What " + parts[1] + parts[2] + "?"
	}
	return text
}

// abstractHeads are nouns whose instances have no names.
var abstractHeads = wordset.Of(`quality feature aspect thing reason trait characteristic point opinion view argument complaint
	criticism strength weakness pro con comment reaction attribute part`)

func kindOf(q Question, d *annotate.Document) Kind {
	t := q.Type
	vague := t.Head == "" || abstractHeads[t.Head]
	opinion := q.Stance != "" || question.FocusOf(annotate.Query{Narrative: d})&question.Opinions != 0
	if t.Class == question.Description || t.Class == question.Human && t.Entity == "" && t.Head == "" || t.Class == question.Thing && vague && opinion {
		return Squishy
	}
	return Rigid
}

// subjectOf returns a question's keywords. A squishy list of opinions keeps only
// what they are of, with the aspect first: "battery life, Kindle".
func subjectOf(d *annotate.Document, q Question, stanceAt int) string {
	keywords := question.Keywords(d)
	opinions := q.Kind == Squishy && q.Stance != ""
	if opinions {
		keywords = slices.DeleteFunc(keywords, func(i int) bool {
			return i == stanceAt || q.Type.HeadTokens.Has(i) || opinionFrame[d.Tokens[i].Fold]
		})
		// Those before the verb hold the opinion, if any follow it.
		if after := slices.IndexFunc(keywords, func(i int) bool { return i > stanceAt }); after > 0 {
			keywords = keywords[after:]
		}
	}
	var runs []string
	for n, i := range keywords {
		switch word := d.Tokens[i].Text; {
		case n > 0 && (!opinions || keywords[n-1] == i-1):
			runs[0] += " " + word
		case n > 0 && d.Tags[i-1].Penn != "POS":
			return strings.Join(append(runs, wordsAt(d, keywords[n:])), ", ")
		default:
			runs = slices.Insert(runs, 0, word)
		}
	}
	return strings.Join(runs, ", ")
}

func wordsAt(d *annotate.Document, tokens []int) string {
	words := make([]string, len(tokens))
	for n, i := range tokens {
		words[n] = d.Tokens[i].Text
	}
	return strings.Join(words, " ")
}
