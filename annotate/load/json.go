package load

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/bom"
)

const jsonShape = `write each document as {"text": "..."}`

// jsonReader reads the values of a JSON file into documents.
type jsonReader struct {
	batch
	ctx context.Context
	// line is where the value that is being read starts.
	line int
	// chat holds the messages that stand by themselves, which are one document.
	chat conversation
}

// parseJSON reads values that follow one another or stand in an array. Each is
// decoded by itself, so that a broken one does not lose those after it.
func (l Loader) parseJSON(ctx context.Context, text string) ([]annotate.Document, error) {
	r := jsonReader{batch: batch{Loader: l}, ctx: ctx, line: 1}
	// A broken value can be read far past its end, so that reading is rationed.
	arrays, ration := 0, 8*len(text)+1<<20
	for at := 0; at < len(text); {
		next := at + 1
		switch c := text[at]; {
		case isWhite(c) || c == ',':
		case strings.HasPrefix(text[at:], bom.Mark):
			next = at + len(bom.Mark)
		case c == '[':
			arrays++
		case c == ']' && arrays > 0:
			arrays--
		default:
			rest := strings.NewReader(text[at:])
			decoder := json.NewDecoder(rest)
			decoder.UseNumber()
			var value any
			if err := decoder.Decode(&value); err != nil {
				r.reject("line", r.line, fmt.Errorf("%w: %w; %s", ErrMalformed, err, jsonShape))
				if ration -= len(text) - at - rest.Len(); ration < 0 {
					return nil, r.faults[0]
				}
				if next = nextRecord(text, at); next == len(text) {
					arrays = 0
				}
			} else {
				r.value(value, &r.chat)
				next = at + int(decoder.InputOffset())
			}
			if err := r.stop(ctx); err != nil {
				return nil, err
			}
		}
		r.line += strings.Count(text[at:next], "\n")
		at = next
	}
	if arrays > 0 {
		r.reject("line", r.line, fmt.Errorf("%w: the file ends within an array; export it again", ErrMalformed))
	}
	r.addChat(&r.chat, annotate.Document{})
	if err := r.stop(ctx); err != nil {
		return nil, err
	}
	return r.result()
}

// nextRecord returns the start of the next line that opens a value and is indented
// no further than the broken one at the offset, or the end of the text.
func nextRecord(text string, at int) int {
	indent, broken := at-strings.LastIndexByte(text[:at], '\n')-1, at
	for line := range strings.Lines(text[at:]) {
		rest := strings.TrimLeft(line, " \t")
		opens := strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, `"`) && !strings.Contains(rest, `":`)
		if at > broken && opens && len(line)-len(rest) <= indent {
			break
		}
		at += len(line)
	}
	return at
}

// value reads a document, a list of them, or a message of the chat.
func (r *jsonReader) value(value any, chat *conversation) {
	var err error
	switch value := value.(type) {
	case nil:
	case string:
		err = r.document(object{}, value)
	case []any:
		for i := 0; i < len(value) && r.stop(r.ctx) == nil; i++ {
			r.value(value[i], chat)
		}
	case map[string]any:
		err = r.object(objectOf(value), chat)
	default:
		err = fmt.Errorf("%v is no document; %s", value, jsonShape)
	}
	if err != nil && !errors.Is(err, annotate.ErrTooLarge) {
		err = fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	if err != nil {
		r.reject("line", r.line, err)
	}
}

func (r *jsonReader) object(o object, chat *conversation) error {
	text, hasText, err := o.text()
	inner, isChat := o.list("messages", "conversation", "entries", "segments", "utterances", "transcript")
	switch {
	case err != nil:
		return err
	case isChat && len(inner) > 0 && (text == "" || o["text"] == nil || objectOf(inner[0])["start"] != nil):
		return r.container(o, inner, true)
	case chat.listed && o["title"] == nil || o.isMessage():
		return chat.add(r, o, text)
	case hasText:
		return r.document(o, text)
	}
	if inner, ok := o.list("documents", "value", "data", "items", "results"); ok {
		return r.container(object{}, inner, o["@odata.context"] != nil)
	}
	return errors.New(`the object has no "text"; put the document's text under that key`)
}

// container reads a list within an object that describes it.
func (r *jsonReader) container(o object, list []any, ofMessages bool) error {
	about, err := o.describe()
	about.Title = cmp.Or(about.Title, o.scalar("name", "topic", "subject"))
	chat := conversation{listed: ofMessages}
	r.value(list, &chat)
	r.addChat(&chat, about)
	return err
}

func (r *jsonReader) addChat(chat *conversation, about annotate.Document) {
	if r.stop(r.ctx) != nil {
		return
	}
	d, err := chat.document(r.ctx)
	if err != nil || d.Text == "" {
		return
	}
	about.Text, about.Blocks = d.Text, d.Blocks
	if about.Date.IsZero() {
		about.Date = d.Date
	}
	r.add(about)
}

func (r *jsonReader) document(o object, text string) error {
	d, err := o.describe()
	if err != nil {
		return err
	}
	words, err := r.parseValue(r.ctx, text)
	if err != nil {
		return err
	}
	if speaker := o.name(speakerNames...); speaker != "" {
		var w layout
		w.turn(turn{speaker, clockTime(o.sent()), words})
		words = w.document()
	}
	d.Text, d.Blocks = words.Text, words.Blocks
	r.add(d)
	return nil
}
