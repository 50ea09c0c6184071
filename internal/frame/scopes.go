package frame

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	// unasserted say that what follows them is only someone's story.
	unasserted = wordset.TableOf(`allege alleges alleged allegation allegations alleging accuses accused complaint indictment lawsuit
		rumor rumors rumour rumours hoax myth dream dreamt dreamed novel fictional hypothetical hypothetically scenario
		simulation drill supposedly satire satirical`)
	// conditions open a phrase that says whom or when a sentence is for.
	conditions = wordset.Of(`if unless when where for under with without should in on`)
)

// How many sentences a condition or an allegation is taken to reach over.
const scopeReach = 4

// addScope adds the earlier sentence of the paragraph that a sentence is said under:
// one that makes it an allegation, or that says whom it is for.
func (s *search) addScope(i int) {
	paragraph := s.d.Sentences[i].Paragraph
	if i == 0 || s.d.Sentences[i-1].Paragraph != paragraph {
		return
	}
	attributed := s.cues[i].Has(style.Attributed) || hasAny(s.body(i), isUnasserted)
	leans := s.depth >= Subjects && s.isGeneral(i) && !s.opensWithCondition(i)
	for n := i - 1; n >= max(0, i-scopeReach) && s.d.Sentences[n].Paragraph == paragraph && s.cues[i].Speaker.Len() == 0; n-- {
		if !attributed && s.cues[i].Quoted == 0 && hasAny(s.body(n), isUnasserted) || leans && (s.opensWithCondition(n) || n == i-1 && s.cues[n].Has(style.Question)) {
			s.addSentence(n)
			return
		}
		attributed, leans = attributed || s.cues[n].Has(style.Attributed), leans && s.isGeneral(n)
	}
}

func isUnasserted(fold string) bool { return unasserted.Get(fold) }

// opensWithCondition holds for "If you are pregnant, stop" and "For children, halve it",
// and not for "In May, it rained".
func (s *search) opensWithCondition(i int) bool {
	const longest = 14
	words := firstFew(s.words(i), longest)
	comma := slices.IndexFunc(words, func(t annotate.Token) bool { return t.Fold == "," })
	first := words[0].Fold
	if !conditions[first] || comma < 0 && first != "if" && first != "for" {
		return false
	}
	if first == "if" || first == "unless" || first == "should" {
		return true
	}
	return foldAt(words, 1) != "example" && foldAt(words, 1) != "instance" && !slices.ContainsFunc(s.body(i), isPast)
}

func isPast(t annotate.Token) bool {
	return t.Fold == "was" || t.Fold == "were" || t.Fold == "had" || t.Fold == "said" || t.Fold == "did"
}

// isGeneral reports whether a sentence is an order or a short rule that names nobody
// and nothing in particular: "Take half." or "The dose is 5 mg."
func (s *search) isGeneral(i int) bool {
	const longest = 14
	words := s.words(i)
	if s.cues[i].Words > longest || len(words) < 2 || hasName(words) || slices.ContainsFunc(words, isPast) {
		return false
	}
	first := words[0].Fold
	return isOrder(words) || first == "you" || first == "the" && s.cues[i].Numbers > 0
}

// isOrder guesses whether words start with an imperative.
func isOrder(words []annotate.Token) bool {
	if first := words[0].Fold; first == "do" || first == "never" || first == "always" || first == "please" {
		return true
	}
	next := foldAt(words, 1)
	return len(words) > 1 && !words[0].Stop && !strings.HasSuffix(words[0].Fold, "ing") && !strings.HasSuffix(words[0].Fold, "ly") &&
		(lexis.Determiner.Has(next) || style.IsFigure(words[1].Word) || next == "half" || next == "it" || next == "them" || next == "up")
}

// figureSubject returns the stem of the subject of a short sentence that gives a
// figure, such as "Shares fell 9%." It returns "" for any other sentence.
func figureSubject(d *annotate.Document, i int, cues *style.Sentence) string {
	const longest = 20
	if cues.Numbers == 0 || cues.Words > longest || d.Sentences[i].Kind != annotate.Prose || cues.Speaker.Len() > 0 {
		return ""
	}
	words := d.Tokens[cues.Claim:d.Sentences[i].Tokens.To]
	if words[0].Fold == "the" {
		words = words[1:]
	}
	if len(words) < 3 || !words[0].IsContent() || words[0].Kind != annotate.Letters || isName(words[1]) || describing[words[1].Fold] || words[1].Fold == "for" {
		return ""
	}
	return words[0].Stem
}

type figureSubjectsKey struct{}

// addOwner adds the sentence that says whose a figure is. A short sentence needs
// it if the documents give several figures for the same words. It is welcome elsewhere.
func (s *search) addOwner(i int) {
	subject := figureSubject(s.d, i, &s.cues[i])
	if subject == "" || i == 0 || hasName(s.words(i)) || s.d.Enclosing(s.d.Sentences[i].Start, annotate.DefinitionBlock, annotate.FieldBlock, annotate.ItemBlock) != nil {
		return
	}
	counts := remember(s.Reader, figureSubjectsKey{}, func() map[string]int {
		counts, position := map[string]int{}, 0
		for d := range s.collection.All() {
			for n := range d.Sentences {
				if subject := figureSubject(d, n, &s.styles[position+n]); subject != "" {
					counts[subject]++
				}
			}
			position += len(d.Sentences)
		}
		return counts
	})
	const short = 12
	isAmbiguous := counts[subject] > 1
	for n := max(0, i-scopeReach); n < i && !isAmbiguous && s.own.Sentences.Has(i); n++ {
		// "The dose is 10 mg" follows "The usual dose is 40 mg".
		isAmbiguous = s.cues[n].Numbers > 0 && s.hasRivalFigure(s.words(n)) && slices.ContainsFunc(s.words(n), func(t annotate.Token) bool { return t.Stem == subject })
	}
	if (!isAmbiguous || s.cues[i].Words > short) && s.depth < Introductions {
		return
	}
	nearest := -1 // the latest sentence passed over, which may be what the figure is for
	for n := s.neighbour(i, -1); n >= max(0, i-scopeReach) && !s.own.Sentences.Has(n); n = s.neighbour(n, -1) {
		words := s.words(n)
		named := hasName(words)
		if !named && (figureSubject(s.d, n, &s.cues[n]) != "" || s.cues[n].Has(style.Dependent)) {
			continue
		}
		// Where the figure is the only one, a sentence with no name adds nothing.
		if named || s.isKnownName(words[0]) || isAmbiguous && s.d.Sentences[n].Paragraph == s.d.Sentences[i].Paragraph {
			if nearest >= 0 {
				s.addEarlier(nearest)
			}
			s.addEarlier(n)
			return
		}
		nearest = max(nearest, n)
	}
}

// Bridge returns the sentence that must stand between two passages of a document
// for the second not to be read as going on about the first: the latest one between
// them that changes the subject. It reports false if there is no need of one.
func (r *Reader) Bridge(first, second annotate.Passage) (annotate.Passage, bool) {
	const widestGap = 4
	s, i := r.search(second, Subjects), second.Sentences.From
	if i-first.Sentences.To > widestGap || s.d.Sentences[i].Kind != annotate.Prose || s.cues[i].Speaker.Len() > 0 ||
		hasName(s.words(i)) {
		return annotate.Passage{}, false
	}
	for n := s.neighbour(i, -1); n >= first.Sentences.To; n = s.neighbour(n, -1) {
		words := s.words(n)
		opensOwnParagraph := s.d.Sentences[n].Paragraph == s.d.Sentences[i].Paragraph && s.d.Sentences[n-1].Paragraph != s.d.Sentences[n].Paragraph
		// "Its predecessor was less hardy", or "Custom orders are another matter".
		turnsAway := len(words) > 1 && lexis.Relative.Has(words[1].Fold) || hasWord(words, "another", "different")
		if opensOwnParagraph || turnsAway || hasName(words) && !s.cues[n].Has(style.Dependent) {
			return s.d.Passage(n), s.mayCaution(n)
		}
	}
	return annotate.Passage{}, false
}
