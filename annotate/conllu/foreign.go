package conllu

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
)

// readForeign reads a document from a treebank or another tool. It has the
// layers for which the file fills in a column.
func readForeign(blocks []block, columns bool) (Record, error) {
	var r Record
	r.readMetadata(&blocks[0])
	r.Layers = annotate.Tokens | filledColumns(blocks)
	isClear := r.Layers.Has(annotate.Trees) && usesClearLabels(blocks)
	var text strings.Builder
	var chains chainReader
	paragraph, gap := 0, spacing{}
	for i := range blocks {
		b := &blocks[i]
		var arcs []annotate.Arc
		if r.Layers.Has(annotate.Trees) {
			var err error
			if arcs, err = readArcs(b.words); err != nil {
				return r, err
			}
		}
		arcs, blank := b.dropBlankWords(arcs)
		if len(b.words) == 0 {
			gap = spacing{gap.text + blank, true}
			continue
		}
		if _, opens := b.opens("newpar"); len(r.Tokens) > 0 && (opens || strings.Count(gap.text, "\n") > 1) {
			paragraph++
			if !gap.stated {
				gap.text = "\n\n"
			}
		}
		if blank != "" {
			gap.text = blank
		}
		gap = r.addWords(&text, b, gap)
		r.addSentence(b, paragraph, annotate.Prose, columns)
		if err := r.addColumns(b.words); err != nil {
			return r, err
		}
		if isClear {
			arcs = universal(arcs, b.words)
		}
		r.addArcs(arcs)
		r.addEntities(b, foreignEntity)
		chains.read(&r, b)
	}
	if gap.stated {
		text.WriteString(gap.text)
	}
	r.Text = text.String()
	return r, nil
}

// readMetadata takes what GUM and the like say of a document.
func (r *Record) readMetadata(b *block) {
	r.ID, _ = b.opens("newdoc")
	r.Title, _ = b.comment("meta::title")
	r.URL, _ = b.comment("meta::sourceURL")
	created, _ := b.comment("meta::dateCreated")
	r.Date, _ = time.Parse(time.DateOnly, created) // a vaguer date is left unknown
}

func filledColumns(blocks []block) (layers annotate.Layer) {
	for _, b := range blocks {
		for _, w := range b.words {
			if w.upos != none || w.xpos != none {
				layers |= annotate.Tags
			}
			if w.lemma != none {
				layers |= annotate.Lemmas
			}
			// Stanza without its parser numbers the heads but names no relation.
			if w.head != none && w.relation != none {
				layers |= annotate.Trees
			}
		}
	}
	return layers
}

func (r *Record) addColumns(words []row) error {
	for _, w := range words {
		if r.Layers.Has(annotate.Tags) {
			pos, err := readPOS(w)
			if err != nil {
				return err
			}
			r.Tags = append(r.Tags, annotate.Tag{Universal: pos, Penn: orEmpty(w.xpos)})
		}
		if r.Layers.Has(annotate.Lemmas) {
			r.Lemmas = append(r.Lemmas, cmp.Or(orEmpty(w.lemma), w.form))
		}
	}
	return nil
}

// spacing is what stands between two tokens, and whether the file spells it out.
type spacing struct {
	text   string
	stated bool
}

func spacingAfter(misc Attributes) spacing {
	if spaces, ok := misc.Get("SpacesAfter"); ok {
		return spacing{unescape(spaces), true}
	}
	if space, _ := misc.Get("SpaceAfter"); space == "No" {
		return spacing{}
	}
	return spacing{text: " "}
}

// surface returns the tokens as they were written: each multi-word token, and
// each word outside one.
func (b *block) surface() []row {
	if len(b.joined) == 0 {
		return b.words
	}
	var tokens []row
	next := 0
	for _, joined := range b.joined {
		tokens, next = append(append(tokens, b.words[next:joined.from]...), joined), joined.to
	}
	return append(tokens, b.words[next:]...)
}

// addWords appends a gap and a sentence to the text, and returns the gap that follows.
func (r *Record) addWords(text *strings.Builder, b *block, gap spacing) spacing {
	tokens := b.surface()
	written := b.writtenGaps(tokens)
	for i, t := range tokens {
		before, _ := t.misc.Get("SpacesBefore")
		text.WriteString(gap.text + unescape(before))
		if pieces, ok := divide(t.form, b.words[t.from:t.to]); ok {
			for _, piece := range pieces {
				r.addToken(text, piece)
			}
		} else {
			for n, w := range b.words[t.from:t.to] {
				text.WriteString(strings.Repeat(" ", min(n, 1)))
				r.addToken(text, w.form)
			}
		}
		if gap = spacingAfter(t.misc); !gap.stated && i < len(written) {
			gap.text = written[i]
		}
	}
	return gap
}

// writtenGaps returns the white space between the tokens in "# text", for tools
// that write no SpaceAfter. It is nil if that text is not the tokens.
func (b *block) writtenGaps(tokens []row) []string {
	text, _ := b.comment("text")
	gaps := make([]string, len(tokens))
	for i, t := range tokens {
		rest, ok := strings.CutPrefix(text, t.form)
		if !ok {
			return nil
		}
		text = strings.TrimLeftFunc(rest, unicode.IsSpace)
		gaps[i] = rest[:len(rest)-len(text)]
	}
	return gaps[:len(gaps)-1]
}

// divide shares a token's characters among its words, as "don't" into "do" and
// "n't", or "del" into "de" and "l". It fails if there are too few to go round.
func divide(token string, words []row) ([]string, bool) {
	if len(words) == 1 {
		return []string{token}, true
	}
	rest := []rune(token)
	if len(rest) < len(words) {
		return nil, false
	}
	pieces := make([]string, len(words))
	for i, w := range words {
		size := len(rest) - (len(words) - 1 - i)
		if i < len(words)-1 {
			size = min(size, utf8.RuneCountInString(w.form))
		}
		pieces[i], rest = string(rest[:size]), rest[size:]
	}
	return pieces, true
}

// dropBlankWords turns the tokens that spaCy makes of white space back into white
// space. It returns the tree without them, and what came before the first word.
func (b *block) dropBlankWords(arcs []annotate.Arc) ([]annotate.Arc, string) {
	isBlank := func(w row) bool { return w.upos == "SPACE" || strings.TrimSpace(w.form) == "" }
	if len(b.joined) > 0 || !slices.ContainsFunc(b.words, isBlank) {
		return arcs, ""
	}
	var kept []row
	gaps := make([]strings.Builder, len(b.words)+1) // before each kept word
	place := make([]int, len(b.words))
	for i, w := range b.words {
		if place[i] = annotate.Root; isBlank(w) {
			gaps[len(kept)].WriteString(unescape(w.form) + spacingAfter(w.misc).text)
			continue
		}
		w.from, w.to, place[i] = len(kept), len(kept)+1, len(kept)
		kept = append(kept, w)
	}
	for i, w := range kept {
		if gap := gaps[i+1].String(); gap != "" {
			kept[i].misc = Attributes("SpacesAfter="+escape(spacingAfter(w.misc).text+gap)+"|") + w.misc
		}
	}
	var keptArcs []annotate.Arc
	for i, arc := range arcs {
		if place[i] == annotate.Root {
			continue
		}
		// A word that hung from white space hangs from that space's head, if it is a word.
		if arc.Head != annotate.Root && place[arc.Head] == annotate.Root {
			arc.Head = arcs[arc.Head].Head
		}
		if arc.Head != annotate.Root {
			arc.Head = place[arc.Head]
		}
		keptArcs = append(keptArcs, arc)
	}
	b.words, b.empty = kept, nil
	return keptArcs, gaps[0].String()
}
