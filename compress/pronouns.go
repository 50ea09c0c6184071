package compress

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
)

// Referents replaces pronouns by names, and relative dates by calendar dates, where
// the summary lacks the text that explained them (Li et al., "Peking University at
// DUC 2006", section 2; Copeck et al., "Catch What You Can", DUC 2007).
//
// It puts a name in the place of "he", "she", "him", "her" or "his", unless the
// passage or the one before it has the antecedent, or the source has named someone
// else who could be meant. A person's first mention in the summary gets the fullest
// name that the document has used. Within a quotation the name stands in square
// brackets. In a dated document, "yesterday" becomes "on 7 January 2005" and "last
// year" becomes "in 2004". A weekday or a month is dated only if the tense of the
// verb that it modifies shows whether it is past or still to come.
//
// It can change what a sentence claims, because a mistake by the annotator gives the
// wrong person or day.
type Referents struct {
	// Confidence is the least [annotate.Mention.Confidence] that each link from a
	// pronoun back to a name must have. Zero means 0.8.
	Confidence float64
	// KeepPeople leaves pronouns and names unchanged, and KeepDates leaves dates
	// unchanged.
	KeepPeople, KeepDates bool
	// KeepSurnames replaces only pronouns, and adds no given name to a surname.
	KeepSurnames bool
}

// Needs returns the layers that the edits rest on.
func (r Referents) Needs() (layers annotate.Layer) {
	if !r.KeepPeople {
		layers |= annotate.Tags | annotate.Entities | annotate.Coreference
	}
	if !r.KeepDates {
		layers |= annotate.Tags | annotate.Trees | annotate.Dates
	}
	return layers
}

// Revise implements [Reviser].
func (r Referents) Revise(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	cast := cast{confidence: cmp.Or(r.Confidence, 0.8), keepSurnames: r.KeepSurnames, introduced: map[string]bool{}}
	for n := range picks {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p := picks[n].Passage
		if missing := r.Needs() &^ p.Document.Layers; missing != 0 {
			return nil, &annotate.LayerError{Missing: missing}
		}
		if isOverlong(p) {
			continue
		}
		quoted := quotedTokens(p, styles)
		if !r.KeepPeople {
			names, err := namingsOf(ctx, topic.Documents, p.Document)
			if err != nil {
				return nil, err
			}
			p = cast.name(p, names, quoted)
		}
		if !r.KeepDates {
			p = placeDates(p, quoted)
		}
		picks[n].Passage = p
	}
	return picks, nil
}

// cast follows the people of a summary from passage to passage.
type cast struct {
	confidence   float64
	keepSurnames bool
	introduced   map[string]bool // by fullest name
	previous     annotate.Passage
	// onStage are the people whom the previous passage mentions, by fullest name.
	onStage []string
}

func (c *cast) name(p annotate.Passage, names map[annotate.Range]naming, quoted func(token int) bool) annotate.Passage {
	d := p.Document
	continues := c.previous.Document == d && c.previous.Sentences.To == p.Sentences.From
	var here []string
	for _, m := range d.MentionsIn(p.Tokens()) {
		n, last := names[m.Tokens], m.Tokens.To-1
		if n.fullest.Len() == 0 || !p.Keeps(last) {
			continue
		}
		fullest := d.TextOf(n.fullest)
		inView := slices.Contains(here, fullest) ||
			slices.Contains(c.onStage, fullest) && (continues || len(c.onStage) == 1 && len(here) == 0)
		switch {
		case m.Tokens.Contains(n.nearest):
			if !c.keepSurnames && n.nearest.Len() == 1 && n.fullest.Len() > 1 && !c.introduced[fullest] && n.confidence >= c.confidence && !quoted(last) {
				p = withGivenName(p, n)
			}
		case m.Tokens.Len() > 1 || !isPersonalPronoun(d.Tokens[last]):
			continue
		case inView:
		case n.confidence < c.confidence || isEitherSex(d, last) || isUnclearHer(d, last) || hasRival(d, n, last) || namesLater(p, n, last):
			continue
		default:
			name := fullest
			if c.introduced[fullest] {
				name = d.TextOf(n.nearest)
			}
			if word := d.Tokens[last].Fold; word == "his" || word == "her" && d.Tags[last].Penn == "PRP$" {
				name += "'s"
			}
			if quoted(last) {
				name = "[" + name + "]"
			}
			p = p.Replace(m.Tokens, name)
		}
		c.introduced[fullest] = true
		if !slices.Contains(here, fullest) {
			here = append(here, fullest)
		}
	}
	c.previous, c.onStage = p, here
	return p
}

func isPersonalPronoun(t annotate.Token) bool {
	return lexis.HeOrShe.Has(t.Fold) && t.Fold != "hers"
}

// isEitherSex reports whether a pronoun is half of "he or she" or "his/her".
func isEitherSex(d *annotate.Document, i int) bool {
	pairs := func(step int) bool {
		other := i + 2*step
		return other >= 0 && other < len(d.Tokens) && isPersonalPronoun(d.Tokens[other]) &&
			(d.Tokens[i+step].Fold == "or" || d.Tokens[i+step].Fold == "/")
	}
	return pairs(1) || pairs(-1)
}

// isUnclearHer reports whether "her" is tagged as an object but may be a possessive,
// as in "matched her look". A name in its place would then lack its "'s".
func isUnclearHer(d *annotate.Document, i int) bool {
	if d.Tokens[i].Fold != "her" || d.Tags[i].Penn == "PRP$" || i+1 == len(d.Tokens) {
		return false
	}
	return d.Tokens[i+1].IsContent()
}

// namesLater reports whether a passage names a pronoun's person after the pronoun.
func namesLater(p annotate.Passage, n naming, pronoun int) bool {
	d := p.Document
	return slices.ContainsFunc(d.Tokens[pronoun:p.Tokens().To], func(t annotate.Token) bool { return t.Text == d.Tokens[n.nearest.To-1].Text })
}

// hasRival reports whether someone else is named between the start of the sentence
// that last named a pronoun's person and the pronoun, and so may be meant instead. A
// pronoun before the name in that sentence is someone else too: "She met Okafor".
func hasRival(d *annotate.Document, n naming, pronoun int) bool {
	since := annotate.Range{From: d.Sentences[d.SentenceOf(n.nearest.From)].Tokens.From, To: pronoun}
	return slices.ContainsFunc(d.Tokens[since.From:n.nearest.From], isPersonalPronoun) || slices.ContainsFunc(d.EntitiesIn(since), func(e annotate.Entity) bool {
		return e.Type == annotate.Person && !slices.ContainsFunc(d.TokensOf(e.Tokens), func(t annotate.Token) bool { return t.Text == d.Tokens[n.nearest.To-1].Text })
	})
}

// withGivenName puts the rest of the fullest name before a bare surname.
func withGivenName(p annotate.Passage, n naming) annotate.Passage {
	d := p.Document
	surname := d.Tokens[n.nearest.From]
	sentence := d.Sentences[d.SentenceOf(n.nearest.From)].Tokens
	before, _ := keptWord(p, sentence, n.nearest.From-1)
	after, afterTag := keptWord(p, sentence, n.nearest.To)
	// In "Lund-Okafor" and "the Okafor family" the word does not stand for the person.
	if before == "-" || after == "-" || afterTag == annotate.Noun || surname.Text != d.Tokens[n.fullest.To-1].Text ||
		slices.ContainsFunc(p.Edits, func(e annotate.Edit) bool { return e.Start == surname.Start }) {
		return p
	}
	return p.Replace(n.nearest, d.TextOf(n.fullest))
}

// naming is the names that a mention's chain has had, up to and including it.
type naming struct {
	nearest, fullest annotate.Range
	// confidence is that of the weakest link back to a name before the mention.
	confidence float64
}

type namingsKey struct{ document int }

// namingsOf returns the naming of each mention of a named person, by its tokens.
func namingsOf(ctx context.Context, c *annotate.Collection, d *annotate.Document) (map[annotate.Range]naming, error) {
	return annotate.Remember(ctx, c.Memo(), namingsKey{d.Index()}, func() (map[annotate.Range]naming, error) {
		names, chains := map[annotate.Range]naming{}, map[int]naming{}
		for i, m := range d.Mentions {
			if i%1024 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			n, named := chains[m.Chain]
			n.confidence = min(n.confidence, m.Confidence)
			name := personNamedBy(d, m.Tokens)
			if name.Len() > 0 {
				n.nearest = name
			} else if !named {
				continue
			}
			if name.Len() > n.fullest.Len() {
				n.fullest = name
			}
			names[m.Tokens] = n
			if name.Len() > 0 {
				n.confidence = 1
			}
			chains[m.Chain] = n
		}
		return names, nil
	})
}

// personNamedBy returns the name, less its title, in a mention such as "nurse
// Ines Okafor". There is none in "Okafor's brother" or "the brother of Okafor".
func personNamedBy(d *annotate.Document, mention annotate.Range) annotate.Range {
	for _, e := range d.EntitiesIn(mention) {
		name := e.Tokens
		if e.Type != annotate.Person || !mention.Contains(name) {
			continue
		}
		if slices.ContainsFunc(d.Tags[mention.From:name.From], func(t annotate.Tag) bool {
			return t.Universal == annotate.Adposition || t.Universal == annotate.Coordinator || t.Universal == annotate.Verb
		}) {
			break
		}
		if rest := d.Tokens[name.To:mention.To]; len(rest) > 0 && rest[0].Fold != "," && (len(rest) > 1 || !style.IsClitic(rest[0].Word)) {
			continue
		}
		for name.Len() > 1 && style.IsTitle(d.Tokens[name.From].Word) {
			name.From++
		}
		if name.Len() > 1 && style.IsClitic(d.Tokens[name.To-1].Word) {
			name.To--
		}
		return name
	}
	return annotate.Range{}
}

// quotedTokens returns a test for the tokens of a passage that stand within
// double quotation marks.
func quotedTokens(p annotate.Passage, styles []style.Sentence) func(token int) bool {
	d := p.Document
	from := d.Sentences[p.Sentences.From].Tokens.From
	quoted, open := make([]bool, p.Tokens().To-from), styles[p.Position()].Has(style.StartsInQuote)
	for n := range quoted {
		switch token := d.Tokens[from+n]; {
		case token.Text == "“":
			open = true
		case token.Text == "”":
			open = false
		case token.Fold == `"`:
			open = !open
		}
		quoted[n] = open
	}
	return func(token int) bool { return quoted[min(token-from, len(quoted)-1)] }
}
