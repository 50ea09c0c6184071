package claim

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
)

// knownIndex finds the sentences of a collection by their wording, and its documents by their text.
type knownIndex struct {
	sentences map[Key][]knownSentence
	texts     map[string]*annotate.Document
}

type knownSentence struct{ document, sentence int32 }

type knownKey struct{}

func indexOf(ctx context.Context, c *annotate.Collection) (*knownIndex, error) {
	return annotate.Remember(ctx, c.Memo(), knownKey{}, func() (*knownIndex, error) {
		index := &knownIndex{make(map[Key][]knownSentence, c.SentenceCount()), map[string]*annotate.Document{}}
		for d := range c.All() {
			index.texts[d.Text] = d
			for i := 0; i < len(d.Sentences) && ctx.Err() == nil; i++ {
				key := Wording(d.Passage(i))
				index.sentences[key] = append(index.sentences[key], knownSentence{int32(d.Index()), int32(i)})
			}
		}
		return index, nil
	})
}

// Known tells which passages of a topic its reader knows. It is for one goroutine.
type Known struct {
	*knownIndex
	collection      *annotate.Collection
	ours, theirs    *Reader
	readings        map[Key]*readings
	verdicts        map[int]bool // for whole sentences, by position
	latest          *annotate.Document
	isLatestAllRead bool
}

// readings are the contexts in which the reader has met one wording.
type readings struct {
	exact map[Key]bool
	all   []reading
}

type reading struct {
	Context
	near []Key
}

// NewKnown returns what [annotate.Topic.Known] holds.
func NewKnown(ctx context.Context, topic *annotate.Topic) (k *Known, err error) {
	k = &Known{collection: topic.Known, readings: map[Key]*readings{}, verdicts: map[int]bool{}}
	if k.knownIndex, err = indexOf(ctx, topic.Known); err != nil {
		return nil, err
	}
	if k.ours, err = NewReader(ctx, topic.Documents); err != nil {
		return nil, err
	}
	k.theirs, err = NewReader(ctx, topic.Known)
	return k, err
}

// Has reports whether the reader knows a passage: as it is cut, or each of its sentences whole.
func (k *Known) Has(p annotate.Passage) bool {
	d := p.Document
	if d != k.latest {
		read := k.texts[d.Text]
		k.latest, k.isLatestAllRead = d, read != nil && (read.Title == d.Title || read.Title == "")
	}
	if k.isLatestAllRead || !p.Equal(d.Passage(p.Sentences.From)) && k.hasRead(p) {
		return true
	}
	for i := p.Sentences.From; i < p.Sentences.To; i++ {
		sentence := d.Passage(i)
		isRead, decided := k.verdicts[sentence.Position()]
		if !decided {
			isRead = k.hasRead(sentence)
			k.verdicts[sentence.Position()] = isRead
		}
		if !isRead {
			return false
		}
	}
	return true
}

func (k *Known) hasRead(p annotate.Passage) bool {
	// A wording that was read in more contexts than this, such as "Yes.", is known only in the very same.
	const mostCompared = 32
	key := Wording(p)
	if len(k.sentences[key]) == 0 {
		return false
	}
	met := k.readings[key]
	if met == nil {
		met = &readings{exact: map[Key]bool{}}
		for _, s := range k.sentences[key] {
			met.exact[k.theirs.Context(k.passageOf(s)).key()] = true
		}
		k.readings[key] = met
	}
	c := k.ours.Context(p)
	if met.exact[c.key()] {
		return true
	}
	for _, s := range k.sentences[key][len(met.all):min(len(k.sentences[key]), mostCompared)] {
		met.all = append(met.all, k.readingOf(k.passageOf(s)))
	}
	return slices.ContainsFunc(met.all, func(r reading) bool { return c.follows(r.Context, r.near) })
}

func (k *Known) passageOf(s knownSentence) annotate.Passage {
	return k.collection.Document(int(s.document)).Passage(int(s.sentence))
}

// key is equal for contexts that are alike in every part.
func (c Context) key() Key {
	key := keyOf([]word{{spelling: c.day}})
	for _, part := range slices.Concat(c.claims, []Key{1}, c.references, []Key{2}, c.setting) {
		key = key*0x9e3779b97f4a7c15 + part
	}
	return key
}

// readingOf allows for a known text that is a summary. There a sentence's frame
// stands beside it in one paragraph, with no markup to say what is what, and its
// date is a tag such as "[2024-03-01]".
func (k *Known) readingOf(p annotate.Passage) reading {
	const before, after = 12, 4 // sentences
	d, at := p.Document, p.Sentences.From
	r := reading{Context: k.theirs.Context(p)}
	if b := d.Enclosing(p.Span.Start, annotate.TurnBlock, annotate.FieldBlock); b != nil && d.TokensIn(b.Head).Len() > 0 {
		// A summary starts a new line for what is not under the label of the last.
		head := d.Excerpt(d.TokensIn(b.Head))
		if strings.Contains(d.Text[b.Head.End:max(p.Span.Start, b.Head.End)], "\n") && !slices.ContainsFunc(d.TokensOf(head.Tokens()), reverses) {
			label := k.theirs.appendKeys(nil, head)
			r.claims = slices.DeleteFunc(r.claims, func(key Key) bool { return slices.Contains(label, key) })
			r.references = append(r.references, label...)
		}
	}
	written := d.Date
	for i := max(at-before, 0); i <= at+after && i < len(d.Sentences); i++ {
		s := d.Sentences[i]
		if first, last := min(i, at), max(i, at); strings.Contains(d.Text[d.Sentences[first].End:max(d.Sentences[last].Start, d.Sentences[first].End)], "\n\n") {
			continue
		}
		r.near = k.theirs.appendKeys(r.near, d.Passage(i))
		if tag, _, found := strings.Cut(d.Text[s.Start:s.End], "]"); found && i <= at {
			if day, err := time.Parse("["+time.DateOnly, tag); err == nil {
				written = day
			}
		}
	}
	r.day = dayOf(appendWords(nil, p), written)
	return r
}

func reverses(t annotate.Token) bool { return lexis.Reversing.Has(t.Fold) }
