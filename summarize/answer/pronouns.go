package answer

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// agreement is a set of the pronouns that could stand for something.
type agreement uint8

const (
	heOrShe agreement = 1 << iota
	it
	they
)

var pronouns = map[string]agreement{
	"he": heOrShe, "him": heOrShe, "his": heOrShe, "she": heOrShe, "her": heOrShe,
	"it": it, "its": it, "they": they, "them": they, "their": they,
}

// referent is what a pronoun may stand for.
type referent struct {
	text   string
	agrees agreement
	// end is the token after it, if it is of a question.
	end int
	// asked marks the phrase that a question asks with: "which rivers".
	asked bool
}

const (
	referentLayers = annotate.Tags | annotate.Chunks | annotate.Entities
	// memory is how many questions back a pronoun may reach.
	memory = 4
	// mostReferents is the most answers that "they" is written out as.
	mostReferents = 8
)

var (
	askers = wordset.Of(`what which whose many`)
	// afterEmptyIt follow an "it" that stands for nothing.
	afterEmptyIt = wordset.Of(`take takes took possible true necessary`)
)

// resolve writes out each pronoun that refers outside its own question.
func (s System) resolve(ctx context.Context, text, target string, earlier []List) (string, error) {
	if target == "" && len(earlier) == 0 {
		return text, nil
	}
	d, err := s.analyze(ctx, text, referentLayers)
	if err != nil || !slices.ContainsFunc(d.Tokens, func(t annotate.Token) bool { return pronouns[t.Fold] != 0 }) {
		return text, err
	}
	outside, err := s.referents(ctx, target, earlier)
	if err != nil {
		return "", err
	}
	inside, resolved := referentsIn(d), d.Excerpt(annotate.Range{To: len(d.Tokens)})
	var done agreement
	for i, t := range d.Tokens {
		wanted := pronouns[t.Fold] &^ done
		possessive := d.Tags[i].Penn == "PRP$"
		// "Which towns lost their bridges?" needs nothing, and "Which towns did they flood?" does.
		own := slices.ContainsFunc(inside, func(r referent) bool { return r.end <= i && r.agrees&wanted != 0 && possessive })
		if own || t.Fold == "it" && i+1 < len(d.Tokens) && afterEmptyIt[d.Tokens[i+1].Fold] {
			continue
		}
		if at := slices.IndexFunc(outside, func(r referent) bool { return r.agrees&wanted != 0 }); at >= 0 {
			words := outside[at].text
			if possessive {
				words += "'s"
			}
			// Later pronouns of the kind now have their antecedent in the question.
			resolved, done = resolved.Replace(annotate.Range{From: i, To: i + 1}, words), done|wanted
		}
	}
	return resolved.Text(), nil
}

// referents returns what pronouns may stand for, the likeliest first: the last
// question's answers if they are several, the target, and then what came before.
func (s System) referents(ctx context.Context, target string, earlier []List) ([]referent, error) {
	var found []referent
	for _, list := range slices.Backward(earlier[max(0, len(earlier)-memory):]) {
		d, err := s.analyze(ctx, list.Question.Text, referentLayers)
		if err != nil {
			return nil, err
		}
		named := slices.DeleteFunc(referentsIn(d), func(r referent) bool { return r.asked })
		switch texts := list.Texts(); {
		case list.Question.Kind != Rigid || len(texts) == 0:
		case len(texts) > 1:
			texts = texts[:min(len(texts), mostReferents)]
			last := len(texts) - 1
			named = slices.Insert(named, 0, referent{text: strings.Join(texts[:last], ", ") + " and " + texts[last], agrees: they})
		case list.Question.Type.Entity == annotate.Person:
			named = slices.Insert(named, 0, referent{text: texts[0], agrees: heOrShe})
		case list.Question.Type.Head != "" && list.Question.Type.Entity != annotate.Date && list.Question.Type.Entity != annotate.Quantity:
			named = slices.Insert(named, 0, referent{text: texts[0], agrees: it})
		}
		found = append(found, named...)
	}
	if target == "" {
		return found, nil
	}
	d, err := s.analyze(ctx, target, referentLayers)
	if err != nil || len(d.Tokens) == 0 {
		return found, err
	}
	first := referent{text: target, agrees: agreementOf(d, annotate.Range{To: len(d.Tokens)})}
	if first.agrees == heOrShe && len(d.Tokens) == 1 {
		// One unknown word may as well be a company or a product.
		first.agrees = it
	}
	return slices.Concat([]referent{first}, found, []referent{{text: target, agrees: heOrShe | it | they}}), nil
}

// referentsIn returns the noun phrases of a question.
func referentsIn(d *annotate.Document) []referent {
	var found []referent
	if first := d.Tokens; len(first) > 0 && first[0].Fold == "who" && len(first) > 1 && d.Tags[1].Universal == annotate.Verb {
		found = append(found, referent{agrees: heOrShe | they, end: 1, asked: true})
	}
	for _, chunk := range d.Chunks {
		if pos := d.Tags[chunk.To-1].Universal; pos == annotate.Noun || pos == annotate.ProperNoun {
			asked := askers[d.Tokens[chunk.From].Fold] || chunk.From > 0 && askers[d.Tokens[chunk.From-1].Fold] || chunk.From+1 < chunk.To && askers[d.Tokens[chunk.From+1].Fold]
			found = append(found, referent{d.TextOf(chunk), agreementOf(d, chunk), chunk.To, asked})
		}
	}
	return found
}

func agreementOf(d *annotate.Document, phrase annotate.Range) agreement {
	if entities := d.EntitiesIn(phrase); len(entities) > 0 {
		if last := entities[len(entities)-1]; last.Type == annotate.Person && last.Tokens.To == phrase.To {
			return heOrShe
		}
	}
	if tag := d.Tags[phrase.To-1].Penn; tag == "NNS" || tag == "NNPS" {
		return they
	}
	return it
}
