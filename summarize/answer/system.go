package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/score/polarity"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/papers"
)

// System answers list questions. The zero value is ready to use, and is safe for
// concurrent use.
type System struct {
	// Annotator reads the questions and the retrieved passages. Nil means
	// [papers.Annotator].
	Annotator annotate.Annotator
	// Lexicon supplies synonyms and classes of things, such as the fact that the
	// Danube is a river. Nil means [papers.Lexicon].
	Lexicon concept.Lexicon
	// Summarizer answers squishy list questions. If it has no Scorer,
	// [papers.Lethbridge] is used. If it has no Annotator, the system's is used.
	Summarizer summarize.Pipeline
	// Polarity rates sentences as positive or negative. Nil means the embedded
	// model.
	Polarity *polarity.Model
	// IgnoreStance answers a question about likes or dislikes as the paper does, with
	// an ordinary query-focused summary. Praise and complaints may then be mixed.
	IgnoreStance bool
	// Sentences is the number of sentences that are retrieved and parsed for a
	// question. Zero means 100. A question about likes or dislikes retrieves five
	// times as many, and keeps the most opinionated.
	Sentences int
	Limits    annotate.Limits
}

// mostQuestions bounds the simple questions of a request, each of which is a search.
const mostQuestions = 64

var lethbridge = sync.OnceValue(papers.Lethbridge)

func (s System) withDefaults() System {
	if s.Annotator == nil {
		s.Annotator = papers.Annotator()
	}
	if s.Lexicon == nil {
		s.Lexicon = papers.Lexicon()
	}
	if s.Summarizer.Scorer == nil {
		s.Summarizer = lethbridge()
		s.Summarizer.Annotator, s.Summarizer.Limits = nil, s.Limits
	}
	if s.Summarizer.Annotator == nil {
		s.Summarizer.Annotator = s.Annotator
	}
	s.Sentences = cmp.Or(s.Sentences, 100)
	return s
}

// Prepare indexes documents for [Request.Prepared]. It runs no model.
func (s System) Prepare(ctx context.Context, documents ...annotate.Document) (*annotate.Collection, error) {
	collection, err := s.withDefaults().preparer(annotate.Basic).Prepare(ctx, documents...)
	if err != nil {
		return nil, err
	}
	if _, err := concept.TermsOf(ctx, collection); err != nil {
		return nil, err
	}
	return collection, nil
}

func (s System) preparer(layers annotate.Layer) annotate.Preparer {
	return annotate.Preparer{Annotator: s.Annotator, Layers: layers, Limits: s.Limits}
}

// Answer splits the request's question into simple questions, and returns a list
// for each. An error about the request matches [summarize.ErrInvalidRequest],
// [summarize.ErrNoDocuments] or one of the errors of package annotate.
func (s System) Answer(ctx context.Context, request Request) ([]List, error) {
	return s.Series(ctx, request)
}

// Series answers the request's question, if it has one, and then the further
// questions. Each question gets the lists before it as [Request.Earlier], so its
// pronouns may refer to them. Series returns all the lists in order.
func (s System) Series(ctx context.Context, request Request, questions ...string) ([]List, error) {
	s = s.withDefaults()
	if request.Question != "" || len(questions) == 0 {
		questions = slices.Concat([]string{request.Question}, questions)
	}
	if s.Sentences < 0 {
		return nil, fmt.Errorf("%w: System.Sentences is %d; use a positive number, or 0 for the default", summarize.ErrInvalidRequest, s.Sentences)
	}
	var simple []string
	for _, text := range questions {
		parts, err := s.split(ctx, text)
		if err != nil {
			return nil, err
		}
		simple = append(simple, parts...)
	}
	if err := errors.Join(request.validate(), s.Limits.CheckQuery(annotate.Ask(request.Target))); err != nil {
		return nil, err
	}
	if request.Retriever == nil {
		collection, err := s.preparer(annotate.Basic).Extend(ctx, request.Prepared, request.Documents...)
		if err != nil {
			return nil, err
		}
		request.Retriever = BM25{collection}
	}
	lists := slices.Clone(request.Earlier)
	for _, text := range simple {
		q, err := s.understand(ctx, text, request, lists)
		if err != nil {
			return nil, err
		}
		find := s.squishy
		if q.Kind == Rigid {
			find = s.rigid
		}
		answers, err := find(ctx, q, request)
		if err != nil {
			return nil, err
		}
		lists = append(lists, List{q, append([]Answer{}, answers...)})
	}
	return lists[len(request.Earlier):], nil
}

// Phrases answers a question as a rigid list, and returns the text of each
// distinct answer. It implements the Answerer interface of package experiment.
func (s System) Phrases(ctx context.Context, target, question string, documents []annotate.Document) ([]string, error) {
	lists, err := s.Answer(ctx, Request{Target: target, Question: question, Documents: documents, Kind: Rigid})
	var phrases []string
	for _, list := range lists {
		for _, text := range list.Texts() {
			if !slices.Contains(phrases, text) {
				phrases = append(phrases, text)
			}
		}
	}
	return phrases, err
}
