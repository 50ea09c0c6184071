package claim

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/frame"
	"github.com/epitome/epitome/internal/lexis"
)

// Context is what a passage's words are read under.
type Context struct {
	// claims is what decides whether they are asserted, and by whom. references
	// says whom or what they are about. A summary shows both with the words.
	claims, references []Key
	// setting is what a summary may leave out: the other headings, a short title and a step's number.
	setting []Key
	title   Key
	// dangles is true if the words point to something that was not found.
	dangles bool
	// day is the date that "today" or "on Monday" means, if that is known.
	day string
}

// Same reports whether equal words say the same in two contexts.
func (c Context) Same(other Context) bool { return c.follows(other, nil) && other.follows(c, nil) }

// follows reports whether words in this context add nothing to the same words in
// another, whose frame may also lie in the text near it. One may lack headings or
// references that the other has, as a summary does, but they may not each have their own.
func (c Context) follows(other Context, near []Key) bool {
	ours := slices.Concat(c.claims, c.references, c.setting, []Key{c.title})
	theirs := slices.Concat(other.claims, other.references, other.setting)
	needed := slices.Concat(c.claims, c.references)
	return within(other.claims, ours) &&
		(within(needed, theirs) && !c.dangles || within(needed, theirs, near) && within(other.references, ours)) &&
		(within(c.setting, theirs) || within(other.setting, ours)) &&
		(c.day == other.day || c.day == "" || other.day == "")
}

// within reports whether each key is in one of the sets.
func within(keys []Key, sets ...[]Key) bool {
	return !slices.ContainsFunc(keys, func(key Key) bool {
		return !slices.ContainsFunc(sets, func(set []Key) bool { return slices.Contains(set, key) })
	})
}

// Reader finds the contexts of one collection's passages. It is for one goroutine.
type Reader struct {
	frames *frame.Reader
	words  []word
}

// NewReader returns a reader whose results are incomplete once ctx is done.
func NewReader(ctx context.Context, c *annotate.Collection) (*Reader, error) {
	frames, err := frame.NewReader(ctx, c)
	return &Reader{frames: frames}, err
}

// Context returns the context of a passage.
func (r *Reader) Context(p annotate.Passage) Context {
	d := p.Document
	r.words = appendWords(r.words[:0], p)
	labels, words := cutLabels(r.words)
	c := Context{day: dayOf(words, d.Date), title: titleKey(d.Title)}
	for _, label := range labels {
		c.claims = append(c.claims, labelKey(label))
	}
	needs := r.frames.Of(p, frame.References)
	if len(needs.Parts) > 0 {
		for _, part := range r.frames.Of(p, frame.Claims).Parts {
			c.claims = r.appendKeys(c.claims, part)
		}
	}
	for _, part := range needs.Parts {
		c.references = r.appendKeys(c.references, part)
	}
	c.references = slices.DeleteFunc(c.references, func(key Key) bool { return slices.Contains(c.claims, key) })
	c.setting = r.headings(p)
	if s := d.Sentences[p.Sentences.From]; s.Kind == annotate.ListItem && char.IsDigit(d.Text[s.Start]) {
		// The order of steps matters.
		c.setting = append(c.setting, titleKey(d.Tokens[s.Tokens.From].Fold))
	}
	if c.dangles = needs.Dangles; c.dangles && p.Sentences.From > 0 {
		// Whatever it points to is most likely there.
		c.setting = r.appendKeys(c.setting, d.Passage(p.Sentences.From-1))
	}
	return c
}

// appendKeys appends the keys of a passage's labels and of its words.
func (r *Reader) appendKeys(keys []Key, p annotate.Passage) []Key {
	r.words = appendWords(r.words[:0], p)
	labels, words := cutLabels(r.words)
	for _, label := range labels {
		keys = append(keys, labelKey(label))
	}
	return append(keys, keyOf(words))
}

// headings returns the heads that a passage stands under, speakers aside, and its document's title.
func (r *Reader) headings(p annotate.Passage) (keys []Key) {
	// Newspapers print one agency's story under headlines of their own. A shorter
	// title may be all that names the subject, as that of a drug's leaflet is.
	const shortestHeadline = 6
	d := p.Document
	for b := range d.BlocksAt(p.Span.Start) {
		tokens := d.TokensIn(b.Head)
		isHeadline := b.Kind == annotate.SectionBlock && tokens.From == 0 && annotate.CountWords(d.Text[b.Head.Start:b.Head.End]) >= shortestHeadline
		if tokens.Len() > 0 && b.Kind != annotate.TurnBlock && !isHeadline && !b.Head.Overlaps(p.Span) {
			keys = r.appendKeys(keys, d.Excerpt(tokens))
		}
	}
	if d.Title != "" && annotate.CountWords(d.Title) < shortestHeadline {
		keys = append(keys, titleKey(d.Title))
	}
	return keys
}

// titleKey is equal for a title and for the tag that shows it, though only the tag has tokens.
func titleKey(title string) Key {
	var letters strings.Builder
	for word := range strings.FieldsFuncSeq(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
		if word != "the" {
			letters.WriteString(word)
		}
	}
	return keyOf([]word{{spelling: letters.String()}})
}

func labelKey(label []word) Key {
	if !label[len(label)-1].endsTag {
		return keyOf(label)
	}
	var title strings.Builder
	for _, w := range label {
		title.WriteString(w.spelling + " ")
	}
	return titleKey(title.String())
}

// SameSubject reports whether two passages may be about one thing, to judge by
// their headings and titles.
func SameSubject(a, b annotate.Passage) bool {
	var r Reader
	x, y := r.headings(a), r.headings(b)
	return within(x, y) || within(y, x)
}

// dayOf returns the day from which "today" or "on Monday" is counted, if the words have one.
func dayOf(words []word, written time.Time) string {
	i := slices.IndexFunc(words, func(w word) bool { return (lexis.RelativeDay | lexis.Weekday).Has(w.Fold) })
	if i < 0 || written.IsZero() {
		return ""
	}
	// All of the week after a Monday means the same day by "Monday".
	for back := range 7 {
		if day := written.AddDate(0, 0, -back); day.Weekday().String() == words[i].Text {
			return day.Format(time.DateOnly)
		}
	}
	return written.Format(time.DateOnly)
}
