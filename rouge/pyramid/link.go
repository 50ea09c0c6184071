package pyramid

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Match says how a summary's sentence was found among the sources.
type Match uint8

// The kinds of match, from none to the surest.
const (
	Unlinked    Match = iota
	Partial           // it is part of a source sentence, or mostly made of one
	Approximate       // it differs from one in few words
	Exact             // it has the words of one, case and punctuation aside
)

// String returns the name in lower case.
func (m Match) String() string {
	if m > Exact {
		return "Match(" + strconv.Itoa(int(m)) + ")"
	}
	return [...]string{"unlinked", "partial", "approximate", "exact"}[m]
}

// Place identifies a line of a [Corpus] by the indexes of its document and line.
type Place struct{ Document, Line int }

// Link joins one sentence of a summary to its source.
type Link struct {
	// Peer is the summary's index among the peers given, and Span is the sentence's
	// byte range in that summary.
	Peer  int
	Span  annotate.Span
	Match Match
	// Sources holds the best matching line and all its copies. It is empty if Match
	// is Unlinked.
	Sources []Place
	// SCUs lists the SCUs that the sentence expresses, without their contributors. A
	// contributor is assigned to the sentence that holds most of its longest part.
	SCUs []SCU
}

// Linker finds the source sentences of extractive summaries, by approximate and
// then by partial match (Copeck et al. 2007, section 3.1). The zero value is
// ready to use.
type Linker struct {
	// Tolerance, below 1, is the share of words that may differ. Zero means the
	// paper's one in four.
	Tolerance float64
	// MinPartial is the fewest words that make a partial match. Zero means 4.
	MinPartial int
}

// Link returns a link for each sentence of each peer, in order. A line end in a
// peer's text always ends a sentence.
func (l Linker) Link(ctx context.Context, sources *Corpus, peers ...*Peer) ([]Link, error) {
	if !(l.Tolerance >= 0 && l.Tolerance < 1) {
		return nil, invalid("Linker.Tolerance is %v; it must be from 0 to below 1", l.Tolerance)
	}
	if sources == nil || slices.Contains(peers, nil) {
		return nil, invalid("the corpus or a peer is nil")
	}
	l.Tolerance, l.MinPartial = cmp.Or(l.Tolerance, 0.25), cmp.Or(l.MinPartial, 4)
	index, err := indexLines(ctx, sources)
	if err != nil {
		return nil, err
	}
	var (
		links []Link
		rules annotate.Rules
	)
	for i, peer := range peers {
		first, offset := len(links), 0
		for line := range strings.Lines(peer.Text) {
			d := annotate.Document{Text: line}
			if err := cmp.Or(ctx.Err(), rules.Annotate(ctx, &d, annotate.Tokens)); err != nil {
				return nil, err
			}
			for _, s := range d.Sentences {
				link := Link{Peer: i, Span: annotate.Span{Start: offset + s.Start, End: offset + s.End}}
				if link.Match, link.Sources, err = index.find(ctx, l, line[s.Start:s.End]); err != nil {
					return nil, err
				}
				links = append(links, link)
			}
			offset += len(line)
		}
		assignSCUs(links[first:], peer.SCUs)
	}
	return links, nil
}

// Mark adds to each source sentence the peers that used it and the SCUs found
// there, and returns the links. Every peer needs a name. Marking twice changes
// nothing, and an error leaves the corpus as it was.
func (l Linker) Mark(ctx context.Context, sources *Corpus, peers ...*Peer) ([]Link, error) {
	for i, peer := range peers {
		if peer != nil && !isSummaryName(peer.Name) {
			return nil, invalid("peer %d is named %q; set Peer.Name to its system's id, with no comma", i, peer.Name)
		}
	}
	links, err := l.Link(ctx, sources, peers...)
	for _, link := range links {
		for _, place := range link.Sources {
			line := &sources.Documents[place.Document].Lines[place.Line]
			if name := peers[link.Peer].Name; !slices.Contains(line.Summaries, name) {
				line.Summaries = append(line.Summaries, name)
			}
			line.SCUs = append(line.SCUs, link.SCUs...)
			line.SCUs = distinctSCUs(line.SCUs)
		}
	}
	return links, err
}

func assignSCUs(links []Link, scus []SCU) {
	for _, scu := range scus {
		for _, c := range scu.Contributors {
			if len(c.Parts) == 0 {
				continue
			}
			part := slices.MaxFunc(c.Parts, func(a, b annotate.Span) int { return a.Len() - b.Len() })
			middle := part.Start + part.Len()/2
			i, _ := slices.BinarySearchFunc(links, middle, func(l Link, at int) int { return cmp.Compare(l.Span.End, at) })
			if i < len(links) {
				links[i].SCUs = append(links[i].SCUs, SCU{UID: scu.UID, Label: scu.Label, Weight: scu.Weight})
			}
		}
	}
	for i := range links {
		links[i].SCUs = distinctSCUs(links[i].SCUs)
	}
}

func distinctSCUs(scus []SCU) []SCU {
	slices.SortStableFunc(scus, func(a, b SCU) int { return cmp.Compare(a.UID, b.UID) })
	return slices.CompactFunc(scus, func(a, b SCU) bool { return a.UID == b.UID })
}
