package summarize

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/atomicfile"
	"github.com/epitome/epitome/internal/envelope"
	"github.com/epitome/epitome/internal/fault"
)

// ErrNotHistory means that a file is of some other kind than a saved [History].
var ErrNotHistory = errors.New("not a saved history")

var (
	errDamagedHistory = errors.New("the history is damaged")
	errHistoryVersion = errors.New("the history is from a later version")
)

const (
	historyFormat  = "epitome-history"
	historyOpening = `{"format":"` + historyFormat + `"`
)

var historyFile = envelope.Kind{
	Header: envelope.Header{Format: historyFormat, Version: 2},
	// This is well above the text that a request may hold by default.
	MaxBytes: 512 << 20,
	TooLarge: fmt.Errorf("%w: a history holds 512 MiB; drop its older part with Forget", annotate.ErrTooLarge),
	Later:    errHistoryVersion,
}

type storedHistory struct {
	envelope.Header
	Documents []storedDocument `json:"documents"`
}

type storedDocument struct {
	ID    string    `json:"id,omitempty"`
	Title string    `json:"title,omitempty"`
	URL   string    `json:"url,omitempty"`
	Date  time.Time `json:"date,omitzero"`
	Text  string    `json:"text"`
	// These are new in version 2. A block is its kind, start and end, and those of its head.
	Blocks    [][5]int `json:"blocks,omitempty"`
	Questions []string `json:"questions,omitempty"`
}

func store(r reading) storedDocument {
	d := r.document
	stored := storedDocument{ID: d.ID, Title: d.Title, URL: d.URL, Date: d.Date, Text: d.Text, Questions: r.questions}
	for _, b := range d.Blocks {
		stored.Blocks = append(stored.Blocks, [5]int{int(b.Kind), b.Start, b.End, b.Head.Start, b.Head.End})
	}
	return stored
}

func (s storedDocument) document() annotate.Document {
	d := annotate.Document{ID: s.ID, Title: s.Title, URL: s.URL, Date: s.Date, Text: s.Text}
	for _, b := range s.Blocks {
		d.Blocks = append(d.Blocks, annotate.Block{
			Kind: annotate.BlockKind(b[0]), Span: annotate.Span{Start: b[1], End: b[2]}, Head: annotate.Span{Start: b[3], End: b[4]},
		})
	}
	return d
}

// Write writes the history as JSON:
//
//	{"format": "epitome-history", "version": 2, "documents": [{"id", "title", "url", "date", "text", "blocks", "questions"}]}
func (h *History) Write(w io.Writer) error {
	stored := storedHistory{historyFile.Header, []storedDocument{}}
	for i := 0; h != nil && i < len(h.readings); i++ {
		stored.Documents = append(stored.Documents, store(h.readings[i]))
	}
	return historyFile.Write(w, stored)
}

// ReadHistory reads what [History.Write] wrote, up to 512 MiB. Another kind of
// file gives [ErrNotHistory]. A damaged history, or one from a later release, gives
// an error that says so. It never returns part of a history.
func ReadHistory(r io.Reader) (*History, error) {
	data, err := historyFile.Read(r)
	if err != nil {
		return nil, err
	}
	text := strings.TrimSpace(string(data))
	if !claimsToBeHistory(text) {
		return nil, fmt.Errorf("%w: name a file that a history was saved to", ErrNotHistory)
	}
	history, err := decodeHistory(text)
	if errors.Is(err, errHistoryVersion) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w (%w): restore it from a copy, or remove it to start afresh", errDamagedHistory, err)
	}
	return history, nil
}

// claimsToBeHistory is also true of a history that was cut short, so that it is
// not taken for a document.
func claimsToBeHistory(text string) bool {
	return strings.HasPrefix(text, "{") && (strings.Contains(text, `"`+historyFormat+`"`) || strings.HasPrefix(historyOpening, text))
}

func decodeHistory(text string) (*History, error) {
	if err := historyFile.Check([]byte(text)); err != nil {
		return nil, err
	}
	if !utf8.ValidString(text) {
		return nil, fault.ErrInvalidUTF8
	}
	var stored storedHistory
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&stored); err != nil {
		return nil, err
	}
	if stored.Documents == nil {
		return nil, errors.New("it has no list of documents")
	}
	var history History
	for i, d := range stored.Documents {
		if d.Text == "" {
			return nil, fmt.Errorf("document %d has no text", i+1)
		}
		if err := history.addAll([]annotate.Document{d.document()}, append([]string(nil), d.Questions...)); err != nil {
			return nil, err
		}
	}
	return &history, nil
}

// LoadHistory reads a file with [ReadHistory]. If there is none, as on a first
// run, the error matches [fs.ErrNotExist].
func LoadHistory(path string) (*History, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	history, err := ReadHistory(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return history, nil
}

// Save adds the history to a file, and keeps what other runs have saved there
// meanwhile. To start afresh, remove the file. One that is not a history is
// refused.
//
// A failure or a crash leaves the old file whole. A new file can be read only by
// its owner, and an old one keeps its permissions.
func (h *History) Save(path string) error {
	err := atomicfile.Locked(path, func() error {
		var all History
		if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && old.Size() > 0 {
			saved, err := LoadHistory(path)
			if err != nil {
				return err
			}
			all.merge(saved, h.forgotten)
		}
		all.merge(h, time.Time{})
		return atomicfile.Write(path, all.Write)
	})
	if err != nil {
		return fmt.Errorf("saving the history to %s: %w", path, err)
	}
	return nil
}
