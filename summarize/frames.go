package summarize

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/internal/frame"
	"github.com/epitome/epitome/internal/lexis"
)

// Framing says how much context a pipeline shows with each chosen passage, so that
// the passage is not misread. That context is called the passage's frame, and it
// counts against the budget.
type Framing uint8

const (
	// FullFrames shows everything that [ClaimFrames] does, and also the text that
	// identifies the passage's subject: the sentence that its pronoun refers to, the
	// heading or title that names its subject, and the date that its "today" means.
	FullFrames Framing = iota
	// ClaimFrames shows the text that decides whether a passage is asserted, and by
	// whom. That is its lead-in, table header, speaker or question, the marks and source
	// of its quotation, a heading such as "Myths", and a denial or correction that
	// follows it.
	ClaimFrames
	// NoFrames shows passages bare, as the classic baselines do. Such a summary can
	// say the opposite of its source.
	NoFrames
)

// place identifies a passage, whatever its edits.
type place struct {
	document *annotate.Document
	span     annotate.Span
}

func placeOf(p annotate.Passage) place { return place{p.Document, p.Span} }

// framed is the frame of one passage, as it will be shown.
type framed struct {
	parts []*part
	// tags are the document's title and date, in brackets.
	tags []string
	// cost is that of the parts and tags, each with its separator.
	cost int
	// dangles is true if the passage points to something that cannot be shown, and
	// withheld if the compressor dropped a passage that it needs.
	dangles, withheld bool
}

// part is a passage of some frame. Frames that need the same one share it.
type part struct {
	annotate.Passage
	cost int
}

// framer finds the frames of one request's passages when they are first needed.
type framer struct {
	ctx     context.Context
	reader  *frame.Reader
	framing Framing
	// fullest is the depth of a full frame where the budget allows it.
	fullest    frame.Depth
	topic      *annotate.Topic
	budget     Budget
	compressor compress.Compressor

	frames map[place]*framed
	parts  map[place]*part
	// floor is the score above which a passage is chosen although it dangles.
	floor float64
	// err is the compressor's first, since methods of Problem cannot return one.
	err error
}

// newFramer returns nil for a pipeline with no frames.
func (p Pipeline) newFramer(ctx context.Context, topic *annotate.Topic, budget Budget) (*framer, error) {
	if p.Framing == NoFrames {
		return nil, nil
	}
	reader, err := frame.NewReader(ctx, topic.Documents)
	fullest := frame.Introductions
	if isQuestion(topic.Query.Narrative) || topic.Known.SentenceCount() > 0 {
		// Whoever asks a question, or wants an update, knows the subject already.
		fullest = frame.Completions
	}
	// A request asks for the frames of its best few passages.
	const usualFrames = 192
	frames := make(map[place]*framed, min(topic.Documents.SentenceCount(), usualFrames))
	return &framer{
		ctx: ctx, reader: reader, framing: p.Framing, fullest: fullest, topic: topic, budget: budget, compressor: compress.Chain{p.Compressor}.WithoutFilters(),
		frames: frames, parts: map[place]*part{}, floor: math.Inf(1),
	}, err
}

func isQuestion(query *annotate.Document) bool {
	return query != nil && slices.ContainsFunc(query.Tokens, func(t annotate.Token) bool { return t.Fold == "?" || lexis.Interrogative.Has(t.Fold) })
}

func (f *framer) failure() error {
	if f == nil {
		return nil
	}
	return f.err
}

// bare is the frame of every passage that needs none.
var bare framed

func (f *framer) frameOf(p annotate.Passage) *framed {
	if f == nil {
		return &bare
	}
	found := f.frames[placeOf(p)]
	if found != nil {
		return found
	}
	if f.framing == ClaimFrames {
		found = f.build(p, frame.Claims)
	} else if found = f.build(p, f.fullest); found != &bare && (found.dangles || found.withheld || !f.affords(p, found)) {
		found = f.lesserFrame(p, found)
	}
	f.frames[placeOf(p)] = found
	return found
}

// lesserFrame returns what a passage cannot do without. One that must do without
// its introductions dangles.
func (f *framer) lesserFrame(p annotate.Passage, fuller *framed) *framed {
	// A long sentence says enough of its own subject not to be taken for another's.
	const longSentence = 25
	lesser := *f.build(p, frame.References)
	if !f.affords(p, &lesser) && p.Tokens().Len() >= longSentence {
		lesser = *f.build(p, frame.Subjects)
		lesser.dangles = true
	}
	if f.fullest == frame.Introductions {
		complete := f.build(p, frame.Completions)
		lesser.dangles = lesser.dangles || fuller.dangles || len(fuller.parts) > len(complete.parts)
	}
	return &lesser
}

// affords reports whether a passage with its frame fits an empty summary.
func (f *framer) affords(p annotate.Passage, found *framed) bool {
	return found.cost+f.budget.Used(p) <= f.budget.limit
}

func (f *framer) build(p annotate.Passage, depth frame.Depth) *framed {
	needs := f.reader.Of(p, depth)
	if len(needs.Parts) == 0 && needs.Title+needs.Date == "" && (!needs.Dangles || depth == frame.Claims) {
		return &bare
	}
	found := &framed{dangles: needs.Dangles && depth > frame.Claims}
	for _, needed := range needs.Parts {
		shown := f.partOf(needed)
		if shown == nil {
			found.withheld = true
			continue
		}
		found.parts, found.cost = append(found.parts, shown), found.cost+shown.cost
	}
	slices.SortFunc(found.parts, func(a, b *part) int { return a.Compare(b.Passage) })
	for _, tag := range []string{needs.Title, needs.Date} {
		if tag != "" {
			found.tags = append(found.tags, "["+tag+"]")
			found.cost += f.tagCost("[" + tag + "]")
		}
	}
	return found
}

// partOf compresses a passage as any other, so that nothing which a caller's
// compressor removes comes back in a frame. It returns nil if that drops it.
func (f *framer) partOf(p annotate.Passage) *part {
	shown, known := f.parts[placeOf(p)]
	if known {
		return shown
	}
	variants, err := compress.All(f.ctx, f.compressor, f.topic, []annotate.Passage{p})
	f.err = cmp.Or(f.err, err)
	if len(variants) > 0 {
		shown = &part{Passage: variants[0]}
		if f.budget.unit != sentences || !frame.IsLabel(p) {
			shown.cost = f.budget.Used(f.marked(shown.Passage)) + f.budget.joint()
		}
	}
	f.parts[placeOf(p)] = shown
	return shown
}

func (f *framer) tagCost(tag string) int {
	if f.budget.unit == sentences {
		return 0
	}
	return f.budget.measure(tag) + f.budget.joint()
}

// marked returns a passage at its longest, for a budget that counts its marks.
func (f *framer) marked(p annotate.Passage) annotate.Passage {
	if f == nil || f.budget.unit == words || f.budget.unit == sentences {
		return p
	}
	return f.reader.Marked(p, false, false)
}
