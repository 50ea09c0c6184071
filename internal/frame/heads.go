package frame

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
)

// addHeads adds the heads of the blocks around a sentence, headings aside.
func (s *search) addHeads(i int) {
	quoted := false
	for b := range s.d.BlocksAt(s.d.Sentences[i].Start) {
		switch b.Kind {
		case annotate.TurnBlock:
			// The words that a turn quotes, or forwards, are not its speaker's.
			if !quoted {
				s.addLabel(b.Head)
			}
			quoted = true
		case annotate.FieldBlock:
			s.addLabel(b.Head)
			s.addRecordKey(b, i)
		case annotate.RowBlock, annotate.TableBlock:
			s.addLabel(b.Head)
		case annotate.QuotationBlock:
			quoted = true
			s.addHead(b)
		case annotate.CodeBlock:
			s.addHead(b)
		case annotate.ListBlock:
			s.addHead(b)
			s.addShortList(b)
		case annotate.AnswerBlock:
			s.addQuestion(b, i)
		}
	}
}

// addRecordKey adds the first line of a record, where several records have the
// field's label: "Dose: 5 mg" comes with "Drug: Warfarin".
func (s *search) addRecordKey(field *annotate.Block, i int) {
	const reach, longestRecord = 4096, 12
	label, text := s.d.Text[field.Head.Start:field.Head.End]+":", s.d.Text
	if !strings.Contains(text[max(0, field.Start-reach):field.Start], label) && !strings.Contains(text[field.End:min(field.End+reach, len(text))], label) {
		return
	}
	key := i
	for key > max(0, i-longestRecord) && strings.Count(text[s.d.Sentences[key-1].End:s.d.Sentences[key].Start], "\n") < 2 {
		key--
	}
	if first := s.d.Enclosing(s.d.Sentences[key].Start, annotate.FieldBlock); key > i-longestRecord && first != nil && first != field && s.d.Enclosing(field.Start, annotate.AnswerBlock) == nil {
		// With no blank line between records, the nearest line with the first label is the key.
		for n, name := i-1, text[first.Head.Start:first.Head.End]+":"; n > key; n-- {
			if strings.HasPrefix(text[s.d.Sentences[n].Start:], name) {
				key = n
			}
		}
		if !strings.HasPrefix(text[s.d.Sentences[key].Start:], label) {
			s.addSentence(key)
		}
	}
}

// addHead adds a head that is a sentence, or the last two of a longer one.
func (s *search) addHead(b *annotate.Block) {
	if b.Head.Len() > 0 {
		last := s.d.SentenceAt(b.Head.End - 1)
		for i := max(s.d.SentenceAt(b.Head.Start), last-1); i <= last && i < len(s.cues); i++ {
			s.addSentence(i)
		}
	}
}

// sentencesOf returns the sentences of a block after its head.
func (s *search) sentencesOf(b *annotate.Block) annotate.Range {
	return annotate.Range{From: s.d.SentenceAt(max(b.Start, b.Head.End)), To: min(s.d.SentenceAt(b.End-1)+1, len(s.cues))}
}

// addShortList adds all the items of a short list, since one alone may be taken
// for the whole. Conditions that must all hold come together whatever their length.
func (s *search) addShortList(list *annotate.Block) {
	const mostBytes, mostItems = 300, 12
	if list.Head.Len() == 0 || (s.depth < Completions || list.Len() > mostBytes) && !s.listsConditions(list) {
		return
	}
	if items := s.sentencesOf(list); items.Len() <= mostItems && s.d.Enclosing(list.Start, annotate.ItemBlock) != nil {
		for i := items.From; i < items.To; i++ {
			s.addSentence(i)
		}
	}
}

// listsConditions holds for "You qualify if:" above items that "and" joins, and for
// "if all of these are true:".
func (s *search) listsConditions(list *annotate.Block) bool {
	const longest = 1000
	lead := s.d.TokensOf(s.d.TokensIn(list.Head))
	end := lead[max(0, len(lead)-10):]
	if list.Len() > longest || hasWord(end, "any", "either") || !hasWord(end, "if", "unless", "provided", "must", "when", "where") {
		return false
	}
	items := s.d.Text[list.Start:list.End]
	joined := strings.Contains(items, " and\n") || strings.Contains(items, " and\r") || strings.Contains(items, "; and ") || strings.Contains(items, " AND")
	return hasWord(end, "all", "both") || joined && !hasWord(end, "not", "never")
}

// addQuestion adds the question that a sentence answers. In a conversation, only
// a reply that cannot stand alone needs it.
func (s *search) addQuestion(answer *annotate.Block, i int) {
	first := s.sentencesOf(answer).From
	if first < len(s.cues) && s.d.Sentences[first].Kind == annotate.Heading {
		first++
	}
	if answer.Head.Len() == 0 || first > i {
		return
	}
	asked := s.d.SentenceAt(answer.Head.End - 1)
	inTalk := s.cues[i].Speaker.Len() > 0 && s.cues[asked].Speaker.Len() > 0
	switch {
	case i == first && s.isReply(i):
	case inTalk || s.depth < Subjects || s.mentions(s.d.TokensOf(s.d.TokensIn(answer.Head))):
		return
	case s.isReply(first):
		// What follows "No." could otherwise be read as a yes.
		s.addSentence(first)
	}
	s.addHead(answer)
}

// isReply reports whether a sentence says little but yes, no or the thing asked for.
func (s *search) isReply(i int) bool {
	const fewContentWords = 2
	words := s.words(i)
	if s.d.Sentences[i].Kind == annotate.Prose && len(words) > 2 && words[1].Fold == ":" {
		words = words[2:] // "A: No."
	} else if len(words) > 1 && words[0].Fold == "a." {
		words = words[1:]
	}
	isYesOrNo := lexis.Reply.Has(words[0].Fold) && (len(words) == 1 || !words[1].IsContent())
	return isYesOrNo || s.cues[i].Content <= fewContentWords && !s.cues[i].Has(style.Question)
}

// addBody adds what the passage introduces or asks for, which it is useless without.
func (s *search) addBody(last int) {
	next := s.neighbour(last, 1)
	if next < 0 {
		return
	}
	for b := range s.d.BlocksAt(s.d.Sentences[next].Start) {
		switch {
		case !b.Head.Overlaps(s.d.Sentences[last].Span):
		case b.Kind == annotate.AnswerBlock, b.Kind == annotate.CodeBlock && s.depth >= Completions,
			b.Kind == annotate.SectionBlock && s.cues[last].Has(style.Question):
			s.addSentence(next)
		case b.Kind == annotate.ListBlock || b.Kind == annotate.CodeBlock || b.Kind == annotate.QuotationBlock:
			if s.cues[last].Has(style.Interrupted | style.Unfinished) {
				s.addSentence(next)
			}
		}
	}
}
