package conllu

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// This file writes and reads the layers that CoNLL-U has no column for. An
// element stands on its first token, as fields with commas between them, and
// several on one token have semicolons between them.

// asciiLower gives the default for Fold. It does not depend on the version of Unicode.
func asciiLower(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}

func startsUpper(text string) bool { return text != "" && 'A' <= text[0] && text[0] <= 'Z' }

func yesNo(b bool) string {
	if b {
		return "Yes"
	}
	return "No"
}

// word writes those fields that differ from their defaults.
func (w *writer) word(word *annotate.Word, form string) {
	for _, f := range [...]struct{ name, value, usual string }{
		{"Word", word.Text, form},
		{"Fold", word.Fold, asciiLower(word.Text)},
		{"Stem", word.Stem, word.Fold},
		{"Kind", formatName(wordKinds, word.Kind), wordKinds[annotate.Letters]},
		{"Stop", yesNo(word.Stop), "No"},
		{"Capitalized", yesNo(word.Capitalized), yesNo(startsUpper(word.Text))},
	} {
		if f.value != f.usual {
			w.attribute(f.name, escape(f.value))
		}
	}
}

func (r *storedReader) word(w row) *annotate.Word {
	word := annotate.Word{Text: exact(w.misc, "Word", w.form)}
	word.Fold = exact(w.misc, "Fold", asciiLower(word.Text))
	word.Stem = exact(w.misc, "Stem", word.Fold)
	word.Kind = annotate.WordKind(r.name(wordKinds, exact(w.misc, "Kind", wordKinds[annotate.Letters])))
	word.Stop = exact(w.misc, "Stop", "No") == "Yes"
	word.Capitalized = exact(w.misc, "Capitalized", yesNo(startsUpper(word.Text))) == "Yes"
	if r.words[word] == nil {
		r.words[word] = new(word)
	}
	return r.words[word]
}

func writeList[E any](w *writer, name string, elements []E, format func(E) string) {
	if len(elements) > 0 {
		items := make([]string, len(elements))
		for i, e := range elements {
			items[i] = format(e)
		}
		w.attribute(name, strings.Join(items, ";"))
	}
}

// spans writes the elements that start at token i.
func (w *writer) spans(sentence annotate.Range, i int) {
	d, here := w.d, annotate.Range{From: i, To: i + 1}
	ids := func(r annotate.Range) string { return fmt.Sprint(r.From-sentence.From+1, "-", r.To-sentence.From) }
	if d.Layers.Has(annotate.Chunks) {
		writeList(w, "Chunk", d.ChunksIn(here), ids)
	}
	if d.Layers.Has(annotate.Frames) {
		writeList(w, "Frame", d.FramesIn(here), func(f annotate.Frame) string {
			arguments := make([]string, len(f.Arguments))
			for n, a := range f.Arguments {
				arguments[n] = ids(a.Tokens) + ":" + escapeAlso(a.Role, ",;")
			}
			return cmp.Or(strings.Join(arguments, ","), none)
		})
	}
	if d.Layers.Has(annotate.Coreference) {
		writeList(w, "Mention", d.MentionsIn(here), func(m annotate.Mention) string {
			return ids(m.Tokens) + "," + strconv.Itoa(m.Chain) + "," + formatFloat(m.Confidence)
		})
	}
	if d.Layers.Has(annotate.Dates) {
		writeList(w, "Date", d.DatesIn(here), func(m annotate.DateMention) string {
			text := ids(m.Tokens) + "," + formatTime(m.Time) + "," + formatName(dateUnits, m.Unit)
			if m.Relative {
				text += ",Relative"
			}
			return text
		})
	}
	if d.Layers.Has(annotate.Senses) {
		writeList(w, "Sense", d.SensesIn(here), func(s annotate.Sense) string {
			return ids(s.Tokens) + "," + strconv.FormatUint(uint64(s.ID), 10)
		})
	}
}

// spans reads the elements that start at token i.
func (r *storedReader) spans(misc Attributes, sentence annotate.Range, i int) {
	tokens := func(ids string) annotate.Range {
		f := fields(ids, "-")
		first, last := r.number(f[0]), r.number(f[1])
		r.check(1 <= first && first <= last && last <= sentence.Len(), ids, "a range of this sentence's words")
		return annotate.Range{From: sentence.From + first - 1, To: sentence.From + last}
	}
	each := func(name string, read func(item string, f [4]string)) {
		if list, ok := misc.Get(name); ok {
			for item := range strings.SplitSeq(list, ";") {
				read(item, fields(item, ","))
			}
		}
	}
	each("Chunk", func(item string, _ [4]string) { r.Chunks = append(r.Chunks, tokens(item)) })
	each("Frame", func(item string, _ [4]string) {
		frame := annotate.Frame{Predicate: i}
		for argument := range strings.FieldsFuncSeq(orEmpty(item), func(r rune) bool { return r == ',' }) {
			ids, role, _ := strings.Cut(argument, ":")
			frame.Arguments = append(frame.Arguments, annotate.Argument{Tokens: tokens(ids), Role: unescape(role)})
		}
		r.Frames = append(r.Frames, frame)
	})
	each("Mention", func(_ string, f [4]string) {
		r.Mentions = append(r.Mentions, annotate.Mention{Tokens: tokens(f[0]), Chain: r.number(f[1]), Confidence: r.float(f[2])})
	})
	each("Date", func(_ string, f [4]string) {
		unit := annotate.DateUnit(r.name(dateUnits, f[2]))
		r.Dates = append(r.Dates, annotate.DateMention{Tokens: tokens(f[0]), Time: r.time(f[1]), Unit: unit, Relative: f[3] == "Relative"})
	})
	each("Sense", func(_ string, f [4]string) {
		id, err := strconv.ParseUint(f[1], 10, 32)
		r.check(err == nil, f[1], "the number of a sense")
		r.Senses = append(r.Senses, annotate.Sense{Tokens: tokens(f[0]), ID: annotate.SenseID(id)})
	})
}
