package compress

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
)

// SubHeaders drops headings, and cuts the label that opens a document's first
// sentence: a dateline, or capitals before a colon, as in "FLOOD WATCH: The river
// rose" (Melli et al., "Description of SQUASH", DUC 2006, 4.1).
type SubHeaders struct{}

// Compress implements [Compressor].
func (SubHeaders) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	const longestLabel = 8
	d, first := p.Document, p.Sentences.From
	if d.Sentences[p.Sentences.To-1].Kind == annotate.Heading {
		return nil, nil
	}
	if first > 2 || slices.ContainsFunc(d.Sentences[:first], func(s annotate.Sentence) bool { return s.Kind != annotate.Heading }) {
		return []annotate.Passage{p}, nil
	}
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	s, sentence := &styles[p.Position()], d.Sentences[first].Tokens
	if s.Speaker.Len() > 0 {
		return []annotate.Passage{p}, nil
	}
	label := annotate.Range{From: sentence.From, To: s.Body}
	// One word before a colon may be a speaker.
	for i := s.Body; i < min(s.Body+longestLabel, sentence.To-3) && !strings.ContainsFunc(d.Tokens[i].Text, unicode.IsLower); i++ {
		if d.Tokens[i].Fold == ":" && i > s.Body+1 && d.Tokens[i+1].Capitalized {
			label.To = i + 1
			break
		}
	}
	return []annotate.Passage{withoutLabel(p, label)}, nil
}

// withoutLabel cuts the label that opens a sentence, unless it says what to make of
// the sentence, as "RETRACTED" does.
func withoutLabel(p annotate.Passage, label annotate.Range) annotate.Passage {
	if label.Len() == 0 || slices.ContainsFunc(p.Document.TokensOf(label), func(t annotate.Token) bool { return lexis.Reversing.Has(t.Fold) }) {
		return p
	}
	return p.Cut(label)
}

// Titles cuts "Mr", "Mrs", "Ms", "Miss", "Dr" and "Prof" before a name (Melli et
// al., "Description of SQUASH", DUC 2006, 4.1). It spares a passage in which two
// titles tell people apart, as in "Mr and Mrs Lund".
//
// It can change who a sentence seems to be about, where people share a surname.
type Titles struct{}

var courtesyTitles = lexis.Honorific.Set(`miss dr prof`)

// Compress implements [Compressor].
func (Titles) Compress(_ context.Context, _ *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	if isOverlong(p) {
		return []annotate.Passage{p}, nil
	}
	d, tokens, shorter := p.Document, p.Tokens(), p
	var titleOf map[string]string
	for i := tokens.From; i < tokens.To-1; i++ {
		token, name := d.Tokens[i], d.Tokens[i+1]
		if !token.Capitalized || !courtesyTitles[strings.TrimSuffix(token.Fold, ".")] || !strings.ContainsFunc(token.Text, unicode.IsLower) {
			continue
		}
		title := strings.TrimSuffix(token.Fold, ".")
		if name.Fold == "and" || name.Fold == "&" || cmp.Or(titleOf[name.Text], title) != title {
			return []annotate.Passage{p}, nil
		}
		if name.Capitalized && name.Kind == annotate.Letters && !name.Stop && !style.IsTitle(name.Word) && p.Keeps(i) && p.Keeps(i+1) {
			if titleOf == nil {
				titleOf = map[string]string{}
			}
			titleOf[name.Text] = title
			shorter = shorter.Cut(annotate.Range{From: i, To: i + 1})
		}
	}
	return []annotate.Passage{shorter}, nil
}

// ReportingClauses cuts a short clause that says who spoke and is set off by
// commas, as in "The levee held, officials said" (Melli et al., "Description of
// SQUASH", DUC 2006, 4.1). A direct quotation keeps its speaker.
//
// It changes what a sentence claims: someone's assertion becomes a plain fact.
type ReportingClauses struct {
	// Words is the length of the longest clause to cut. Zero means 5.
	Words int
}

// Needs returns the layers that verbs are found in.
func (ReportingClauses) Needs() annotate.Layer { return annotate.Tags | annotate.Lemmas }

// Compress implements [Compressor].
func (r ReportingClauses) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	d, within := p.Document, p.Tokens()
	if missing := r.Needs() &^ d.Layers; missing != 0 {
		return nil, &annotate.LayerError{Missing: missing}
	}
	if isOverlong(p) {
		return []annotate.Passage{p}, nil
	}
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	for n, sentence := range d.Sentences[p.Sentences.From:p.Sentences.To] {
		s, end := &styles[p.Position()+n], sentence.Tokens.To
		if s.Quoted > 0 || s.Has(style.Interrupted) {
			continue
		}
		for end > s.Body && d.Tokens[end-1].Kind == annotate.Punctuation {
			end--
		}
		for from, i := s.Body, s.Body; i <= end; i++ {
			if i < end && d.Tokens[i].Fold != "," {
				continue
			}
			chunk := annotate.Range{From: from, To: i}
			from = i + 1
			if r.reports(d, chunk) && within.Contains(chunk) &&
				// What follows may describe the speaker: "said Ines Okafor, a nurse", "police said, adding".
				(i == end && hasFiniteVerb(d, s.Body, chunk.From) || hasFiniteVerb(d, i, end) && d.Tags[chunk.From].Universal != annotate.Verb &&
					!clauseOpeners[d.Tokens[i+1].Fold] && d.Tags[i+1].Penn != "VBG" && d.Tokens[i+1].IsWord()) {
				p = Remove(p, chunk)
				break
			}
		}
	}
	return []annotate.Passage{p}, nil
}

// reports reports whether a chunk is a speaker and a verb of saying, and no more.
func (r ReportingClauses) reports(d *annotate.Document, chunk annotate.Range) bool {
	words, verb := 0, -1
	for i := chunk.From; i < chunk.To; i++ {
		token, tag := d.Tokens[i], d.Tags[i]
		if token.IsWord() {
			words++
		}
		switch {
		case words > cmp.Or(r.Words, 5), provisoWords[token.Fold], tag.Penn == "MD", tag.Universal == annotate.Coordinator, token.Kind == annotate.Punctuation && token.Fold != "-":
			return false
		case tag.Universal == annotate.Verb && verb < 0 && (lexis.Saying | lexis.Reporting).Has(d.Lemmas[i]) && tag.Penn != "VBG" && tag.Penn != "VB":
			verb = i
		case tag.Universal == annotate.Verb, tag.Universal == annotate.Auxiliary && (verb >= 0 || d.Lemmas[i] != "have"):
			return false
		}
	}
	if verb < 0 || words < 2 || clauseOpeners[d.Tokens[chunk.From].Fold] {
		return false
	}
	if verb == chunk.From {
		return d.Lemmas[verb] == "say" || d.Tags[chunk.To-1].Universal == annotate.ProperNoun
	}
	// In "the mill reported losses" the verb has an object of its own.
	return verb == chunk.To-1 || d.Lemmas[verb] == "tell" || d.Lemmas[verb] == "say" && (d.Tags[verb+1].Universal == annotate.Adposition || verb == chunk.To-2)
}

func hasFiniteVerb(d *annotate.Document, from, to int) bool {
	return slices.ContainsFunc(d.Tags[from:to], func(t annotate.Tag) bool {
		return t.Penn == "VBD" || t.Penn == "VBZ" || t.Penn == "VBP" || t.Penn == "MD"
	})
}

// PronounOpeners drops a passage whose first word is a personal pronoun other
// than "it", since the summary may not say who is meant (Melli et al.,
// "Description of SQUASH", DUC 2006, section 4).
type PronounOpeners struct{}

// Compress implements [Compressor].
func (PronounOpeners) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	for i := range p.Kept() {
		if token := p.Document.Tokens[i]; token.IsWord() && i >= styles[p.Position()].Body {
			const personal = lexis.SubjectPronoun | lexis.ObjectPronoun | lexis.Possessive
			if personal.Has(token.Fold) && token.Fold != "it" && token.Fold != "its" && token.Text != "US" {
				return nil, nil
			}
			break
		}
	}
	return []annotate.Passage{p}, nil
}
