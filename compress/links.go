package compress

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

var looseLinks = style.PhrasesOf(`however ,, moreover ,, furthermore ,, meanwhile ,, nevertheless ,, nonetheless ,, additionally ,,
	in addition ,, in fact ,, indeed ,, separately ,, but, and`)

// Revise cuts the "However," or "But" that opens a passage when the summary
// lacks the source's previous sentence, because the word would then seem to refer to
// a different sentence. It cuts only connectives that add nothing to the claim and
// cannot be a name. For any other, such as "Instead,", the pipeline shows the
// previous sentence as part of the passage's frame.
func (Trim) Revise(ctx context.Context, _ *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	for n := range picks {
		p := picks[n].Passage
		d, sentence := p.Document, p.Document.Sentences[p.Sentences.From]
		follows := n > 0 && picks[n-1].Passage.Document == d && picks[n-1].Passage.Sentences.To == p.Sentences.From
		if follows || p.Sentences.From == 0 || sentence.Kind != annotate.Prose || !p.Span.Contains(sentence.Span) {
			continue
		}
		tokens := d.TokensOf(sentence.Tokens)
		if length := looseLinks.Match(tokens); length > 0 && isLoose(tokens, length) && len(tokens[0].Text) == tokens[0].Len() {
			rest := annotate.Range{From: sentence.Tokens.From + length, To: sentence.Tokens.To}
			picks[n].Passage = capitalize(p.Cut(annotate.Range{From: sentence.Tokens.From, To: rest.From}), rest)
		}
	}
	return picks, ctx.Err()
}

// isLoose is false for "AND gates", "But for the rain", "And/or" and the title "And Then There Were None".
func isLoose(tokens []annotate.Token, length int) bool {
	const shortestRest = 4
	if len(tokens) < length+shortestRest || tokens[0].Text[1:] != tokens[0].Fold[1:] {
		return false
	}
	next := tokens[length]
	// The word may be the first of several names, or of one: "Indeed, Monster and Reed".
	if after := tokens[length+1].Fold; next.Capitalized && !next.Stop && (length > 1 && (after == "," || after == "and") || strings.HasSuffix(next.Text, ".") && !style.IsTitle(next.Word)) {
		return false
	}
	return length > 1 || next.IsWord() && next.Fold != "for" && (!next.Capitalized || !next.Stop || next.Fold == "i") && next.Fold != "is" && next.Fold != "or"
}
