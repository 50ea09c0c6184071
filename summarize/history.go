package summarize

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
)

// History is what a reader has read, kept from one summary to the next so that
// each says only what is new:
//
//	request.Known = history.Documents()
//	summary, err := pipeline.Summarize(ctx, request)
//	...
//	err = history.Add(request.Documents...)
//
// Add the documents when a story counts as told once it has been summarized. Add
// only the summary when what did not fit should get another chance.
//
// It holds text and no annotation, so it serves any pipeline. [History.Save] and
// [LoadHistory] carry it to a later run. The zero value is empty and ready to
// use. It is not safe to change from several goroutines.
type History struct {
	documents []annotate.Document
	texts     map[string]bool
	// uses counts how often each id has been asked for.
	uses map[string]int
}

// Add records documents as read. It passes over one that is blank or whose text
// is already there. An id may come again with new text, as a page does when it is
// updated: both are kept, and the later id gets a suffix such as "#2".
//
// If a document is not valid UTF-8, none is added.
func (h *History) Add(documents ...annotate.Document) error {
	for i := range documents {
		if d := &documents[i]; !utf8.ValidString(d.Text) || !utf8.ValidString(d.Title) {
			return &annotate.DocumentError{ID: d.ID, Err: fmt.Errorf("%w; decode it first, as package annotate/load does", annotate.ErrInvalidUTF8)}
		}
	}
	for i := range documents {
		h.add(&documents[i])
	}
	return nil
}

// AddSummary records a summary as read, and not the rest of its sources. It is
// dated as the newest of them.
func (h *History) AddSummary(summary Summary) {
	read := annotate.Document{ID: "summary", Text: summary.Text}
	var paragraphs []string
	for _, c := range summary.Passages {
		paragraphs = append(paragraphs, c.Text)
		if d := c.Source.Document; d != nil && d.Date.After(read.Date) {
			read.Date = d.Date
		}
	}
	// A passage with no full stop must not run on into the next.
	if len(paragraphs) > 0 {
		read.Text = strings.Join(paragraphs, "\n\n")
	}
	read.Text = storable(read.Text)
	h.add(&read)
}

func (h *History) add(d *annotate.Document) {
	if strings.TrimSpace(d.Text) == "" || h.texts[d.Text] {
		return
	}
	if h.texts == nil {
		h.texts, h.uses = map[string]bool{}, map[string]int{}
	}
	h.texts[d.Text] = true
	h.documents = append(h.documents, annotate.Document{
		ID: h.freeID(storable(d.ID)), Title: d.Title, URL: storable(d.URL), Date: d.Date, Text: d.Text,
	})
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

// Documents returns what has been read, in the order added, for [Request.Known].
func (h *History) Documents() []annotate.Document {
	if h == nil {
		return nil
	}
	return slices.Clone(h.documents)
}

// Forget drops what is dated before a time, which keeps the history of a
// long-running feed small. What has no date stays.
func (h *History) Forget(before time.Time) {
	all := h.documents
	*h = History{}
	for i := range all {
		if d := &all[i]; d.Date.IsZero() || !d.Date.Before(before) {
			h.add(d)
		}
	}
}
