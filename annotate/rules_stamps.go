package annotate

import (
	"context"
	"regexp"
	"strings"
	"sync"

	"github.com/epitome/epitome/internal/char"
)

// stampForms match the start of a turn as chat and meeting programs save it.
var stampForms = sync.OnceValue(func() []*regexp.Regexp {
	const (
		stamp = `(?P<time>(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d)?(?:\.\d+)?(?:\pZ?[AaPp][Mm])?)`
		name  = `(?P<name>\p{Lu}[\pL\d.'’-]*(?:,? [\pL\d.'’()-]+){0,4}?)`
	)
	return []*regexp.Regexp{
		// [20:09] <ann> words
		regexp.MustCompile(`^(?:\[?` + stamp + `\]?\s+)?<[ @+]?(?P<name>[\pL_][^<>\s/]{0,30})>\s`),
		// 10:01:03 From Ana Ruiz to Everyone: words, and 3/1/24, 10:01 - Ana: words
		regexp.MustCompile(`^[\[(]?` + stamp + `[\])]?\s+(?:- |From\s+)?(?P<name>[\pL_][^:!?]{0,40}?)(?:\s+[Tt]o\s+[^:]{1,40})?\s?:(?:\s|$)`),
		// Ana Ruiz (0:03): words
		regexp.MustCompile(`^` + name + `\s+[\[(]` + stamp + `[\])]:\s`),
		// Ana Ruiz   0:03, and [Ana Ruiz] 10:01:03, with the words below
		regexp.MustCompile(`^\[?` + name + `(?:\]\s+|\s\s+|\t|\s[\[(]|\s[—–] (?:Today at |Yesterday at )?)[\[(]?` + stamp + `[\])]?:?$`),
		regexp.MustCompile(`^(?P<name>\p{Lu}[\pL.'’-]*(?: \p{Lu}[\pL.'’-]*| \d){1,3}) ` + stamp + `$`),
		// [10:01 AM] Ana Ruiz, with the words below
		regexp.MustCompile(`^\[` + stamp + `\] (?P<name>\p{Lu}[\pL.'’-]*(?:,? \p{Lu}[\pL.'’-]*){0,3})$`),
	}
})

// mayBeStamped is a quick test that spares most lines the regular expressions.
func mayBeStamped(text string) bool {
	const longestLabel = 72
	n := strings.IndexByte(text[:min(len(text), longestLabel)], ':')
	if text[0] == '<' || n <= 0 || !char.IsDigit(text[n-1]) || !char.IsDigit(char.At(text, n+1)) {
		return text[0] == '<'
	}
	// A stamp starts its line, ends it or is in brackets, unlike a time in a sentence.
	rest := strings.TrimLeft(strings.TrimSpace(strings.TrimLeft(text[n:], "0123456789:.")), "AaPpMm")
	return char.IsDigit(text[0]) || text[0] == '[' || text[0] == '(' || rest == "" || rest == ":" || rest[0] == ')' || rest[0] == ']'
}

// stampedTurns finds the turns of a log that gives a time or "<name>" with each
// speaker. It also returns their labels. One such line alone is not a log.
func (d *Document) stampedTurns(ctx context.Context, lines []line) (turns []Block, labels []Span) {
	open := false
	for i, l := range lines {
		if stopped(ctx, i) {
			return nil, nil
		}
		text := d.textAt(l.Span)
		if mayBeStamped(text) {
			if turn, label := stampedTurn(text, l.Span); label.Len() > 0 {
				turns, labels, open = append(turns, turn), append(labels, label), true
				continue
			}
			// A line such as "[20:15] *** bob has quit" belongs to nobody.
			open = open && !char.IsDigit(char.At(strings.TrimPrefix(text, "["), 0))
		}
		// Where the words follow the label on its line, a blank line ends them.
		if n := len(turns) - 1; open && strings.HasPrefix(strings.TrimLeft(text, "#"), " ") {
			open = false // a heading
		} else if open {
			if open = !l.afterBlank || strings.ContainsAny(d.Text[labels[n].End:min(labels[n].End+3, len(d.Text))], "\r\n"); open {
				turns[n].End = l.End
			}
		}
	}
	spoken := 0
	for i, turn := range turns {
		if turn.End > labels[i].End {
			spoken++
		}
	}
	if spoken < 2 {
		return nil, nil
	}
	return turns, labels
}

func stampedTurn(text string, at Span) (turn Block, label Span) {
	const longestLabel = 140
	for _, form := range stampForms() {
		m := form.FindStringSubmatchIndex(text[:min(len(text), longestLabel)])
		if m == nil {
			continue
		}
		name, time := m[2*form.SubexpIndex("name"):], m[2*form.SubexpIndex("time"):]
		turn = Block{Span: at, Kind: TurnBlock, Head: Span{at.Start + name[0], at.Start + name[1]}}
		if time[0] >= 0 {
			turn.Time = text[time[0]:time[1]]
		}
		return turn, Span{at.Start, at.Start + len(strings.TrimSpace(text[:m[1]]))}
	}
	return Block{}, Span{}
}
