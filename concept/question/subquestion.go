package question

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
)

// Question is one simple question of a query.
type Question struct {
	// Text is the question as a sentence of its own, in the query's words.
	Text string
	// Passage is the part of the query that the question is made of. Use it to find the
	// question's terms, concepts and elements, as for any other passage.
	Passage annotate.Passage

	words clause
}

// Split returns the simple questions of a query's narrative, in order, or of its
// title if the narrative has no words. It reads [annotate.Basic] alone.
//
// Each sentence is at least one question, and these make several:
//
//	Who built the dam, and what did it cost?
//	When and where was it built?
//	Which towns are flooding, and why?
//	Describe the causes and effects of the flood.
//
// Other coordination stays whole: "Compare wind and solar power" is one question.
func Split(q annotate.Query) []Question {
	if questions := splitPart(q.Narrative); len(questions) > 0 {
		return questions
	}
	return splitPart(q.Title)
}

func splitPart(d *annotate.Document) []Question {
	if d == nil || !d.Layers.Has(annotate.Basic) {
		return nil
	}
	var (
		questions []Question
		previous  clause
	)
	for _, s := range d.Sentences {
		sentence := clause{d, make([]int, s.Tokens.Len())}
		for i := range sentence.tokens {
			sentence.tokens[i] = s.Tokens.From + i
		}
		mark := ""
		if last := sentence.fold(sentence.len() - 1); last == "?" || last == "." {
			mark = last
		}
		for _, c := range sentence.clauses() {
			if c.isBare() && previous.len() > 0 {
				questions = append(questions, c.completedBy(previous, mark))
				continue
			}
			for _, asked := range c.byQuestionWord() {
				for _, simple := range asked.byAspect() {
					questions = append(questions, simple.question(mark))
				}
			}
			// Each bare question copies this one, which must not take quadratic time.
			if previous = c; c.len() > longestShared {
				previous = clause{}
			}
		}
	}
	return questions
}

// longestShared bounds the tokens that are copied into several questions, and
// mostItems the questions that one list makes.
const longestShared, mostItems = 100, 8

// clauses cuts a sentence where a new question starts. It drops the marks and
// conjunctions between them.
func (c clause) clauses() []clause {
	var found []clause
	start, asks := 0, c.opening() >= 0 || auxiliaries[c.fold(0)]
	add := func(end int) {
		for end > start && (c.reads(end-1, ",/;/?/./!") || conjunctions[c.fold(end-1)]) {
			end--
		}
		if part := c.slice(start, end); part.end() > 0 {
			found = append(found, part)
		}
	}
	opening := c.opening()
	for i := 1; i < c.len() && asks; i++ {
		joint := c.fold(i - 1)
		if joint != "," && joint != ";" && joint != "?" && !conjunctions[joint] || i <= opening {
			continue
		}
		asker := i
		if prepositions[c.fold(i)] {
			asker++
		}
		word := c.fold(asker)
		// After a comma alone, "which" and "who" open relative clauses.
		opens := whWords[word] && (joint != "," || word == "what" || word == "how" || word == "why" || asker > i && word != "which" && word != "whom") ||
			joint != "," && (isCommand(c.fold(i)) && !c.isOpen(i+1) && !prepositions[c.fold(i+1)] && i+1 < c.end() ||
				auxiliaries[c.fold(i)] && pronouns[c.fold(i+1)] || joint == ";" && c.word(i).IsWord() && !conjunctions[c.fold(i)])
		if opens && (len(found) > 0 || i-start > 3*mostItems || !c.slice(start, i).isBare()) {
			add(i)
			start = i
		}
	}
	add(c.len())
	return found
}

// isBare reports whether a clause has only question words: "why", "by how much".
func (c clause) isBare() bool {
	for i := range c.tokens {
		if w := c.fold(i); c.word(i).IsWord() && !whWords[w] && !conjunctions[w] && !prepositions[w] &&
			(c.fold(i-1) != "how" || !degreeWords[w] && w != "many") {
			return false
		}
	}
	return c.has("what/which/who/whom/when/where/why/how")
}

// completedBy gives a bare question the rest of the one before: "why" and "which
// towns are flooding" make "why are towns flooding".
func (c clause) completedBy(before clause, mark string) Question {
	asker := before.opening()
	verb := asker + 1
	for before.isOpen(verb) {
		verb++
	}
	if asker < 0 || !whWords[before.fold(asker)] || !auxiliaries[before.fold(verb)] {
		// No order of these words asks it alone, so it keeps what it follows.
		q := clause{c.d, slices.Concat(c.tokens, before.tokens)}.question(mark)
		q.Text = c.d.TextOf(q.Passage.Tokens()) + mark
		return q
	}
	var subject []int
	if before.reads(asker, "what/which") && !before.reads(verb, "do/does/did") {
		subject = before.tokens[asker+1 : verb]
	}
	return clause{c.d, slices.Concat(c.tokens, before.tokens[verb:verb+1], subject, before.tokens[verb+1:])}.question(mark)
}

// byQuestionWord splits "when and where was it built".
func (c clause) byQuestionWord() []clause {
	var items []annotate.Range
	for at := 0; whWords[c.fold(at)]; {
		next, joined := c.afterJoint(at + 1)
		items = append(items, annotate.Range{From: at, To: at + 1})
		if !joined {
			return c.distribute(items)
		}
		at = next
	}
	return []clause{c}
}

// byAspect splits a list of focus terms that share what follows them: "the causes
// and effects of the flood".
func (c clause) byAspect() []clause {
	if c.len() > longestShared {
		return []clause{c}
	}
	for first := range c.tokens {
		var items []annotate.Range
		for at := first; c.isAspect(at); {
			next, joined := c.afterJoint(at + 1)
			items = append(items, annotate.Range{From: at, To: at + 1})
			if !joined {
				if len(items) > 1 && prepositions[c.fold(at+1)] {
					return c.distribute(items)
				}
				break
			}
			if at = next; c.fold(at) == "the" {
				at++
			}
		}
	}
	return []clause{c}
}

func (c clause) isAspect(i int) bool {
	t, listed := nounTypes()[singular(c.fold(i))]
	return listed && t == aDescription || slices.ContainsFunc(focusIndex().Get(c.fold(i)), func(e focusEntry) bool { return e.asks != 0 && len(e.rest) == 0 })
}

// afterJoint skips a comma, a conjunction or both.
func (c clause) afterJoint(i int) (next int, joined bool) {
	next = i
	if c.fold(next) == "," {
		next++
	}
	if c.reads(next, "and/or") {
		next++
	}
	return next, next > i
}

// distribute returns the clause once with each item in place of the list.
func (c clause) distribute(items []annotate.Range) []clause {
	if len(items) > mostItems {
		return []clause{c}
	}
	before, after := c.tokens[:items[0].From], c.tokens[items[len(items)-1].To:]
	each := make([]clause, len(items))
	for i, item := range items {
		each[i] = clause{c.d, slices.Concat(before, c.tokens[item.From:item.To], after)}
	}
	return each
}

func (c clause) question(mark string) Question {
	var text strings.Builder
	for i, token := range c.tokens {
		// A token keeps the space that it had before it.
		moved := i > 0 && token != c.tokens[i-1]+1
		if i > 0 && (moved && c.word(i).IsWord() || !moved && !c.joined(i)) {
			text.WriteByte(' ')
		}
		text.WriteString(c.word(i).Text)
	}
	written := text.String() + mark
	if c.d.Tokens[0].Capitalized {
		first, size := utf8.DecodeRuneInString(written)
		written = string(unicode.ToTitle(first)) + written[size:]
	}

	kept := slices.Sorted(slices.Values(c.tokens))
	p := c.d.Excerpt(annotate.Range{From: kept[0], To: kept[len(kept)-1] + 1})
	for i, token := range kept[1:] {
		if token > kept[i]+1 {
			p = p.With(annotate.Edit{Span: annotate.Span{Start: c.d.Tokens[kept[i]].End, End: c.d.Tokens[token-1].End}})
		}
	}
	return Question{written, p, c}
}
