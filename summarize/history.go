package summarize

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// History is what a reader has read, kept from one summary to the next so that
// each says only what is new:
//
//	request.Known = history.Known(request)
//	summary, err := pipeline.Summarize(ctx, request)
//	...
//	err = history.Record(request, summary)
//
// It holds text and its blocks but no other annotation, so it serves any pipeline. [History.Save] and
// [LoadHistory] carry it to a later run. The zero value is empty and ready to
// use. It is not safe to change from several goroutines.
type History struct {
	readings []reading
	byText   map[string]int
	// uses counts how often each id has been asked for.
	uses map[string]int
	// forgotten is the latest time given to Forget, so that Save does not bring back what it dropped.
	forgotten time.Time
}

// reading is a document, and the questions for which it counts as read. Nil means all.
type reading struct {
	document  annotate.Document
	questions []string
}

// Record notes that a request was answered. The summary counts as read for every
// question. The request's documents count as read only for the same question,
// because what the summary left out may answer a different one. If nothing matched
// the query, nothing is recorded.
func (h *History) Record(request Request, summary Summary) error {
	if !summary.Matched {
		return nil
	}
	documents := slices.Clone(request.Documents)
	for d := range request.Prepared.All() {
		documents = append(documents, *d)
	}
	skipped := map[string]bool{}
	for _, err := range summary.Skipped {
		if fault, ok := errors.AsType[*annotate.DocumentError](err); ok {
			skipped[fault.ID] = true
		}
	}
	documents = slices.DeleteFunc(documents, func(d annotate.Document) bool { return skipped[d.ID] || !request.Filter.Passes(d.Metadata) })
	if err := h.addAll(documents, []string{request.question()}); err != nil {
		return err
	}
	h.AddSummary(summary)
	return nil
}

// question returns what a request asks, without case or punctuation at the ends of its words.
func (r *Request) question() string {
	var words []string
	for part := range r.query().Parts() {
		for word := range strings.FieldsSeq(strings.ToLower(storable(part.Text))) {
			words = append(words, strings.TrimRight(word, ".,?!"))
		}
	}
	return strings.Join(words, " ")
}

// Add records documents as completely read, for every later question. It skips a
// document that is blank or whose text is already recorded. An id may be added again
// with new text, as when a page is updated: both versions are kept, and the later id
// gets a suffix such as "#2".
//
// If a document is not valid UTF-8, or its blocks do not fit it, none is added.
func (h *History) Add(documents ...annotate.Document) error { return h.addAll(documents, nil) }

func (h *History) addAll(documents []annotate.Document, questions []string) error {
	for i := range documents {
		d := &documents[i]
		if !utf8.ValidString(d.Text) || !utf8.ValidString(d.Title) {
			return &annotate.DocumentError{ID: d.ID, Err: fmt.Errorf("%w; decode it first, as package annotate/load does", fault.ErrInvalidUTF8)}
		}
		if err := (&annotate.Document{Text: d.Text, Blocks: d.Blocks}).Validate(); err != nil {
			return &annotate.DocumentError{ID: d.ID, Err: err}
		}
	}
	for i := range documents {
		h.add(&documents[i], questions)
	}
	return nil
}

// AddSummary records the text of a summary as read, but not the rest of its sources.
// Each run of passages that belong together is stored as a separate document with
// its source's date, so that no passage seems to fall under another's heading or
// speaker.
func (h *History) AddSummary(summary Summary) {
	if len(summary.Passages) == 0 {
		h.add(&annotate.Document{ID: "summary", Text: storable(summary.Text)}, nil)
	}
	var text strings.Builder
	first := 0
	for i, c := range summary.Passages {
		text.WriteString(c.Text)
		read := annotate.Document{ID: "summary"}
		if d := c.Source.Document; d != nil {
			if i+1 < len(summary.Passages) && goesOn(summary.Passages[first:i+1], summary.Passages[i+1].Source) {
				text.WriteString(separator(c.Source, summary.Passages[i+1].Source))
				continue
			}
			read.Title, read.Date = storable(d.Title), d.Date
		}
		read.Text = storable(text.String())
		h.add(&read, nil)
		text.Reset()
		first = i + 1
	}
}

// goesOn reports whether a passage belongs with a run of others: one of them is
// its frame or its head, or it follows the last directly.
func goesOn(run []Citation, next annotate.Passage) bool {
	last := run[len(run)-1]
	if last.Source.Document != next.Document {
		return false
	}
	for b := range next.Document.BlocksAt(next.Span.Start) {
		if slices.ContainsFunc(run, func(c Citation) bool { return b.Head.Overlaps(c.Source.Span) }) {
			return true
		}
	}
	return last.IsFrame || last.Source.Sentences.To == next.Sentences.From
}

func (h *History) add(d *annotate.Document, questions []string) {
	if strings.TrimSpace(d.Text) == "" {
		return
	}
	if i, found := h.byText[d.Text]; found {
		r := &h.readings[i]
		if r.questions == nil || questions == nil {
			r.questions = nil
		} else {
			r.questions = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.questions, questions))))
		}
		return
	}
	if h.byText == nil {
		h.byText, h.uses = map[string]int{}, map[string]int{}
	}
	h.byText[d.Text] = len(h.readings)
	h.readings = append(h.readings, reading{annotate.Document{
		ID: h.freeID(storable(d.ID)), Title: d.Title, URL: storable(d.URL), Date: d.Date, Text: d.Text, Blocks: slices.Clone(d.Blocks),
	}, questions})
}

// storable returns text as it will be after saving. A file name need not be UTF-8.
func storable(text string) string { return strings.ToValidUTF8(text, "\ufffd") }

func (h *History) freeID(wanted string) string {
	id := wanted
	for id != "" && h.uses[id] > 0 {
		h.uses[wanted]++
		id = fmt.Sprintf("%s#%d", wanted, h.uses[wanted])
	}
	h.uses[id] = 1
	return id
}

// Known returns what counts as read for a request's question, for [Request.Known].
func (h *History) Known(request Request) []annotate.Document {
	question := request.question()
	return h.documents(func(r reading) bool { return r.questions == nil || slices.Contains(r.questions, question) })
}

// Documents returns all that the history holds, in the order added.
func (h *History) Documents() []annotate.Document {
	return h.documents(func(reading) bool { return true })
}

func (h *History) documents(wanted func(reading) bool) (documents []annotate.Document) {
	if h == nil {
		return nil
	}
	for _, r := range h.readings {
		if wanted(r) {
			r.document.Blocks = slices.Clone(r.document.Blocks)
			documents = append(documents, r.document)
		}
	}
	return documents
}

// Forget drops what is dated before a time, which keeps the history of a
// long-running feed small. What has no date stays.
func (h *History) Forget(before time.Time) {
	all := *h
	*h = History{forgotten: all.forgotten}
	if before.After(h.forgotten) {
		h.forgotten = before
	}
	h.merge(&all, before)
}

// merge adds what another history holds, less what is dated before a time.
func (h *History) merge(other *History, since time.Time) {
	for i := range other.readings {
		if r := &other.readings[i]; r.document.Date.IsZero() || !r.document.Date.Before(since) {
			h.add(&r.document, r.questions)
		}
	}
}
