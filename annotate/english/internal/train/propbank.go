package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/parser"
	"github.com/epitome/epitome/annotate/english/internal/roles"
)

// The columns of a PropBank file. One for each predicate follows.
const (
	wordColumn  = 3
	tagColumn   = 4
	spansColumn = 8
)

// propbanks returns a document for each sentence. The parser has learned EWT's by
// heart, so they come twice: with the treebank's tree, and with that of a parser
// which did not see them.
func propbanks(ctx context.Context, r *run) ([]annotate.Document, error) {
	records, err := r.records("train/ewt/en_ewt-ud-train.conllu")
	if err != nil {
		return nil, err
	}
	sentences, err := r.propbank("propbank-ewt/train")
	if err != nil {
		return nil, err
	}
	reparsed, err := r.reparse(ctx, records)
	if err != nil {
		return nil, err
	}
	documents := slices.Concat(withTrees(sentences, records), withTrees(sentences, reparsed))
	for _, name := range []string{"propbank-masc/written", "propbank-masc/spoken"} {
		masc, err := r.propbank(name)
		if err != nil {
			return nil, err
		}
		documents = append(documents, slices.DeleteFunc(masc, isHeldOutNews)...)
	}
	return documents, nil
}

// isHeldOutNews picks MASC's articles from Slate, the nearest thing to news that
// has roles.
func isHeldOutNews(d annotate.Document) bool { return strings.HasPrefix(d.ID, "Article247") }

func (r *run) records(name string) ([]conllu.Record, error) {
	f, err := os.Open(r.path(name))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return conllu.ReadRecords(f)
}

func (r *run) reparse(ctx context.Context, records []conllu.Record) ([]conllu.Record, error) {
	gum, err := r.records("train/gum/open-train.conllu")
	if err != nil {
		return nil, err
	}
	all := slices.Concat(records, gum)
	texts := make([]lexical.Text, len(all))
	for i := range all {
		if err := r.annotator().Annotate(ctx, &all[i].Document, annotate.Basic); err != nil {
			return nil, err
		}
		texts[i] = lexical.Read(&all[i].Document)
	}
	if texts, err = parser.Jackknife(ctx, texts, r.seed); err != nil {
		return nil, err
	}
	for i, text := range texts {
		all[i].Document = *text.Document
	}
	return all[:len(records)], nil
}

// withTrees returns the sentences that a treebank splits into as many words, with
// its tags and trees.
func withTrees(sentences []annotate.Document, records []conllu.Record) []annotate.Document {
	byID := map[string]annotate.Document{}
	for _, d := range sentences {
		byID[d.ID] = d
	}
	var documents []annotate.Document
	for _, record := range records {
		for i, s := range record.Sentences {
			from, to := s.Tokens.From, s.Tokens.To
			d := byID[record.SentenceIDs[i]]
			if len(d.Tokens) != to-from {
				continue
			}
			d.Tags, d.Arcs = record.Tags[from:to], slices.Clone(record.Arcs[from:to])
			for j := range d.Arcs {
				if d.Arcs[j].Head != annotate.Root {
					d.Arcs[j].Head -= from
				}
			}
			d.Layers |= annotate.Tags | annotate.Trees
			documents = append(documents, d)
		}
	}
	return documents
}

// propbank reads the frames of verbs. It leaves out a malformed sentence.
func (r *run) propbank(name string) ([]annotate.Document, error) {
	data, err := os.ReadFile(r.path("train/" + name + ".conll"))
	if err != nil {
		return nil, err
	}
	var documents []annotate.Document
	for block := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		header, body, _ := strings.Cut(block, "\n")
		var rows [][]string
		for line := range strings.SplitSeq(body, "\n") {
			rows = append(rows, strings.Split(line, "\t"))
		}
		if d, ok := readProposition(rows); ok {
			d.ID = strings.TrimPrefix(header, "# sent_id = ")
			documents = append(documents, d)
		} else {
			fmt.Fprintf(os.Stderr, "%s: left out %s\n", name, header)
		}
	}
	return documents, nil
}

var brackets = strings.NewReplacer("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}", "``", `"`, "''", `"`)

func readProposition(rows [][]string) (annotate.Document, bool) {
	d := annotate.Document{Layers: annotate.Tokens | annotate.Frames}
	for _, row := range rows {
		if len(row) < spansColumn || len(row) != len(rows[0]) {
			return d, false
		}
		word := brackets.Replace(row[wordColumn])
		d.Tokens = append(d.Tokens, annotate.Token{Span: annotate.Span{Start: len(d.Text), End: len(d.Text) + len(word)}})
		d.Text += word + " "
	}
	all := annotate.Range{To: len(rows)}
	d.Sentences = []annotate.Sentence{{Span: d.SpanOf(all), Tokens: all}}
	for column := spansColumn; column < len(rows[0]); column++ {
		if frame := readFrame(rows, column); frame.Predicate >= 0 && strings.HasPrefix(rows[frame.Predicate][tagColumn], "VB") {
			d.Frames = append(d.Frames, frame)
		}
	}
	slices.SortStableFunc(d.Frames, func(a, b annotate.Frame) int { return a.Predicate - b.Predicate })
	return d, d.Validate() == nil
}

// readFrame reads a column such as "(ARG0*", "*)", "(V*)", "*".
func readFrame(rows [][]string, column int) annotate.Frame {
	frame := annotate.Frame{Predicate: -1}
	var open annotate.Argument
	for i, row := range rows {
		if role, ok := strings.CutPrefix(row[column], "("); ok {
			open = annotate.Argument{Tokens: annotate.Range{From: i}, Role: strings.TrimRight(role, "*)")}
		}
		if !strings.HasSuffix(row[column], ")") {
			continue
		}
		switch open.Tokens.To = i + 1; open.Role {
		case "V":
			frame.Predicate = open.Tokens.From
		case "C-V":
		default:
			frame.Arguments = append(frame.Arguments, open)
		}
	}
	return frame
}

// measureFrames scores exact spans with their roles, for the given verbs and then
// for the verbs that the annotator finds itself.
func measureFrames(ctx context.Context, r *run) error {
	labeller, err := roles.Open(r.file)
	if err != nil {
		return err
	}
	parts := []struct {
		name, file string
		keep       func(annotate.Document) bool
	}{
		{"PropBank EWT dev", "propbank-ewt/dev", nil},
		{"MASC, Slate articles", "propbank-masc/written", isHeldOutNews},
		{"PropBank EWT test", "propbank-ewt/test", nil},
	}
	if !r.test {
		parts = parts[:len(parts)-1]
	}
	for _, part := range parts {
		documents, err := r.propbank(part.file)
		if err != nil {
			return err
		}
		var given, whole ratio
		for _, gold := range documents {
			if part.keep != nil && !part.keep(gold) {
				continue
			}
			found := bare(&gold)
			if err := r.annotator().Annotate(ctx, found, annotate.Frames); err != nil {
				return err
			}
			var predicates []int
			for _, frame := range gold.Frames {
				predicates = append(predicates, frame.Predicate)
			}
			frames := labeller.Frames(lexical.Read(found), found.Sentences[0].Tokens, predicates)
			countMatches(&given, filledRoles(gold.Frames), filledRoles(frames))
			countMatches(&whole, filledRoles(gold.Frames), filledRoles(found.Frames))
		}
		report("role spans F1, given verbs", part.name, given.value())
		report("role spans F1, found verbs", part.name, whole.value())
	}
	return nil
}

type filledRole struct {
	predicate int
	annotate.Argument
}

func filledRoles(frames []annotate.Frame) []filledRole {
	var all []filledRole
	for _, frame := range frames {
		for _, a := range frame.Arguments {
			all = append(all, filledRole{frame.Predicate, a})
		}
	}
	return all
}
