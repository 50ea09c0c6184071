package conllu

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// Write stores documents with every layer that they have, so that [Read] returns
// them as they were. Other tools read the result as ordinary CoNLL-U. Control
// characters are escaped, so it is safe to print.
//
// If any document is invalid, Write writes nothing and returns an
// [annotate.DocumentError].
func Write(w io.Writer, documents ...annotate.Document) error {
	for i := range documents {
		if err := checkStorable(&documents[i]); err != nil {
			return &annotate.DocumentError{ID: documents[i].ID, Err: err}
		}
	}
	out := bufio.NewWriter(w)
	for i := range documents {
		(&writer{out: out, d: &documents[i]}).document(i, len(documents))
	}
	return out.Flush()
}

func checkStorable(d *annotate.Document) error {
	if !utf8.ValidString(d.Text) {
		return fmt.Errorf("%w; decode it first, as package annotate/load does", fault.ErrInvalidUTF8)
	}
	if math.IsNaN(d.Weight) {
		return fault.ErrInvalidWeight
	}
	if unknown := d.Layers &^ storedLayers; unknown != 0 {
		return fmt.Errorf("%w: Layers has the bits %#x, which name no layer", annotate.ErrInvalidAnnotation, uint32(unknown))
	}
	if err := d.Validate(); err != nil {
		return err
	}
	for i := 1; i < len(d.Entities) && d.Layers.Has(annotate.Entities); i++ {
		if d.Entities[i].Tokens.Overlaps(d.Entities[i-1].Tokens) {
			return fmt.Errorf("%w: the entities at tokens %v and %v overlap", annotate.ErrInvalidAnnotation, d.Entities[i-1].Tokens, d.Entities[i].Tokens)
		}
	}
	return nil
}

// writer writes one document.
type writer struct {
	out  *bufio.Writer
	d    *annotate.Document
	misc []string
}

func (w *writer) line(text string) {
	// Flush returns the first error.
	_, _ = w.out.WriteString(text)
	_ = w.out.WriteByte('\n')
}

func (w *writer) comment(key, value string) {
	if value != "" {
		w.line("# " + key + " = " + value)
	}
}

// header writes the document's comments. The version comes first, so that even
// a file cut off within them is known to be ours.
func (w *writer) header(index, count int) {
	d := w.d
	w.comment(versionKey, version)
	if d.ID == "" {
		w.line("# newdoc")
	}
	w.comment("newdoc id", escapeLine(d.ID))
	w.comment(documentKey, fmt.Sprint(index+1, "/", count))
	w.comment(layersKey, d.Layers.String())
	w.comment(titleKey, escapeLine(d.Title))
	w.comment(urlKey, escapeLine(d.URL))
	w.comment(dateKey, formatTime(d.Date))
	for _, key := range slices.Sorted(maps.Keys(d.Metadata)) {
		w.comment(metadataKey, escapeLine(key)+"|"+escapeLine(d.Metadata[key]))
	}
	if d.Weight != 0 {
		w.comment(weightKey, formatFloat(d.Weight))
	}
	if d.Layers.Has(annotate.Tokens) {
		w.comment(tokensKey, strconv.Itoa(len(d.Tokens)))
		for _, m := range d.Mends {
			w.comment(mendKey, strings.TrimSpace(fmt.Sprint(m.Start, " ", m.End, " ", escape(m.Text))))
		}
	}
	w.comment(pagesKey, strings.Trim(fmt.Sprint(d.Pages), "[]"))
	for _, b := range d.Blocks {
		w.comment(blockKey, strings.TrimSpace(fmt.Sprintln(b.Kind, b.Start, b.End, b.Head.Start, b.Head.End, escape(b.Time))))
	}
}

func (w *writer) document(index, count int) {
	d := w.d
	w.header(index, count)
	if !d.Layers.Has(annotate.Tokens) || len(d.Tokens) == 0 {
		// CoNLL-U allows no comments without a sentence, so one word stands in.
		w.comment(textKey, escapeLine(d.Text))
		w.comment("sent_id", fmt.Sprint(index+1, "-0"))
		w.comment("text", none)
		w.line("1\t_\t_\tX\t_\t_\t0\troot\t_\t" + placeholderName + "=Yes|" + endName + "=Yes\n")
		return
	}
	paragraph := -1
	for i, s := range d.Sentences {
		if i == 0 || s.Paragraph != paragraph {
			w.line("# newpar")
			if paragraph++; s.Paragraph != paragraph {
				paragraph = s.Paragraph
				w.comment(paragraphKey, strconv.Itoa(paragraph))
			}
		}
		w.comment("sent_id", fmt.Sprint(index+1, "-", i+1))
		if s.Kind != annotate.Prose {
			w.comment(kindKey, formatName(sentenceKinds, s.Kind))
		}
		w.sentence(s.Tokens)
	}
}

// gapAfter returns what stands between a token and the next, or the end.
func (w *writer) gapAfter(i int) string {
	if i+1 < len(w.d.Tokens) {
		return w.d.Text[w.d.Tokens[i].End:w.d.Tokens[i+1].Start]
	}
	return w.d.Text[w.d.Tokens[i].End:]
}

func (w *writer) sentence(r annotate.Range) {
	forms := make([]string, r.Len())
	var text strings.Builder
	for n, t := range w.d.TokensOf(r) {
		// A token that a column cannot hold, such as one broken across lines, is shown mended.
		if forms[n] = w.d.Text[t.Start:t.End]; printable(forms[n]) != forms[n] {
			forms[n] = printable(w.d.TextOf(annotate.Range{From: r.From + n, To: r.From + n + 1}))
		}
		if n > 0 && w.gapAfter(r.From+n-1) != "" {
			text.WriteString(" ")
		} else if n > 0 && !norm.NFC.IsNormalString(forms[n-1]+forms[n]) {
			forms[n] = "◌" + forms[n] // or the mark would combine with the token before
		}
		text.WriteString(forms[n])
	}
	w.comment("text", text.String())
	var entities []annotate.Entity
	if w.d.Layers.Has(annotate.Entities) {
		entities = w.d.EntitiesIn(r)
	}
	for i := r.From; i < r.To; i++ {
		w.misc = w.misc[:0]
		if len(entities) > 0 && entities[0].Tokens.To == i {
			entities = entities[1:]
		}
		if len(entities) > 0 && entities[0].Tokens.Has(i) {
			place := "I-"
			if i == entities[0].Tokens.From {
				place = "B-"
			}
			w.attribute("NE", place+escape(string(entities[0].Type)))
		}
		w.token(r, i, forms[i-r.From])
	}
	w.line("")
}

func (w *writer) attribute(name, value string) { w.misc = append(w.misc, name+"="+value) }

// column returns what a column can show of a value. If that is not the whole of
// it, the value goes in the named attribute.
func (w *writer) column(value, name string) string {
	shown := printable(value)
	if orEmpty(shown) != value {
		w.attribute(name, escape(value))
	}
	return shown
}

func (w *writer) token(sentence annotate.Range, i int, form string) {
	d, t := w.d, w.d.Tokens[i]
	columns := [...]string{strconv.Itoa(i - sentence.From + 1), form, none, none, none, none, none, none, none, none}
	if source := d.Text[t.Start:t.End]; source != form {
		w.attribute("Source", escape(source))
	}
	if d.Layers.Has(annotate.Lemmas) {
		columns[2] = w.column(d.Lemmas[i], "Lemma")
	}
	if d.Layers.Has(annotate.Tags) {
		columns[3], columns[4] = d.Tags[i].Universal.String(), w.column(d.Tags[i].Penn, "Penn")
	}
	if d.Layers.Has(annotate.Trees) {
		columns[6], columns[7] = "0", w.column(d.Arcs[i].Relation, "Relation")
		if head := d.Arcs[i].Head; head != annotate.Root {
			columns[6] = strconv.Itoa(head - sentence.From + 1)
		}
	}
	if d.Layers.Has(annotate.Stems) {
		w.word(t.Word, form)
	}
	w.spans(sentence, i)
	if i == 0 && t.Start > 0 {
		w.attribute("SpacesBefore", escape(d.Text[:t.Start]))
	}
	switch gap := w.gapAfter(i); gap {
	case " ":
	case "":
		w.attribute("SpaceAfter", "No")
	default:
		w.attribute("SpacesAfter", escape(gap))
	}
	if i == len(d.Tokens)-1 {
		w.attribute(endName, "Yes")
	}
	columns[9] = cmp.Or(strings.Join(w.misc, "|"), none)
	w.line(strings.Join(columns[:], "\t"))
}

// printable returns text as a column may hold it: in NFC, on one line, and not empty.
func printable(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return cmp.Or(text, none)
	}
	return cmp.Or(strings.Map(func(r rune) rune {
		if hidden(r) {
			return unicode.ReplacementChar
		}
		return r
	}, norm.NFC.String(strings.Join(strings.Fields(text), " "))), none)
}

func formatFloat(f float64) string { return strconv.FormatFloat(f, 'g', -1, 64) }

func formatTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	// RFC 3339 has no room for the seconds in the offsets of old local times.
	if _, offset := t.Zone(); offset%60 != 0 {
		t = t.UTC()
	}
	return strings.TrimSuffix(t.Format(time.RFC3339Nano), midnight)
}
