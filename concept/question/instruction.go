package question

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	// commandVerbs give an instruction when they open a clause: "List the risks"
	// but not "the waiting list".
	commandVerbs = wordset.Of(`describe discuss explain list name identify give provide tell outline compare include specify
		mention cite condense write find`)
	// nounCommands do so only before a stop word: "State the law" but not "State law".
	nounCommands = wordset.Of(`note state detail review report present show sum make produce generate create want need like know`)
	// lengthUnits end a request for a length: "in three sentences".
	lengthUnits = wordset.Of(`word words sentence sentences paragraph paragraphs line lines bullet bullets`)
	// askingWords are about the asking wherever they stand.
	askingWords = wordset.Of(`summarize summarise summarized summarised summary summaries overview synopsis recap
		gist tldr rundown takeaway takeaways please kindly briefly concisely describe described
		happen happens happened happening discuss discusses discussed discussing say says said talk talks talked
		talking think thinks thought mentioned regarding concerning according throughout`)
	// textNouns name the documents themselves, after "the" or "this".
	textNouns = wordset.Of(`story stories text texts article articles document documents passage passages
		transcript transcripts page pages paper papers chapter book novel essay post posts thread file files
		sources content contents material notes narrative piece`)
	// occasionNouns name what the documents record, unless the query asks when,
	// where, who or why about them.
	occasionNouns = wordset.Of(`meeting meetings discussion discussions conversation debate interview call session
		report reports review reviews email emails news plot storyline speech lecture group team`)
	// scopeWords say how much of the documents to cover.
	scopeWords = wordset.Of(`main key major important whole entire overall general brief short quick concise full
		central basic point points idea ideas topic topics theme themes highlights new latest`)
	// aspectNouns are parts of any text: "the setting of the story".
	aspectNouns = wordset.Of(`setting settings conclusion conclusions purpose outcome outcomes events findings
		message subject facts details information`)
	determiners = (lexis.Article | lexis.Demonstrative).Set(`my our`)
	nounLeads   = wordset.Of(`the a my your his her their our`)
	factWords   = wordset.Of(`when where who whom whose why`)
	clauseLeads = wordset.Of(`please kindly briefly and also then you to i just`)
)

// Keywords returns the indexes of the tokens of a query's title or narrative
// that name its subject: its content words, less those that only give
// instructions. "Summarize the meeting" and "What is the plot of the story?"
// have none, and "Describe the bomb plot" has "bomb" and "plot".
func Keywords(part *annotate.Document) []int {
	if part == nil {
		return nil
	}
	var keywords []int
	for _, s := range part.Sentences {
		keywords = append(keywords, sentenceKeywords(part, s.Tokens)...)
	}
	if len(keywords) == 0 && isAllStopWords(part) {
		for i, token := range part.Tokens {
			if token.IsWord() {
				keywords = append(keywords, i)
			}
		}
	}
	return keywords
}

// isAllStopWords reports whether a query is a search for words such as "will" or
// "the who", and not a question such as "What is it about?".
func isAllStopWords(d *annotate.Document) bool {
	isQuestion := len(d.Tokens) > 1 && (whWords[d.Tokens[0].Fold] || d.Tokens[len(d.Tokens)-1].Fold == "?")
	return !isQuestion && !slices.ContainsFunc(d.Tokens, func(t annotate.Token) bool { return t.IsContent() || t.Fold == "everything" || t.Fold == "all" })
}

// isUsedAsName reports whether a stop word stands for a thing: "the will", "What is AI?".
func isUsedAsName(d *annotate.Document, i int) bool {
	word := d.Tokens[i]
	if i == 0 || word.Kind != annotate.Letters {
		return false
	}
	before := d.Tokens[i-1].Fold
	isAcronym := len(word.Text) > 1 && word.Text == strings.ToUpper(word.Text) && d.Text != strings.ToUpper(d.Text) &&
		!conjunctions[word.Fold] && !lexis.Negation.Has(word.Fold)
	return isAcronym || auxiliaries[word.Fold] && !copulas[word.Fold] && (nounLeads[before] || before == "'s") && d.Tokens[i-1].Text != "A"
}

func sentenceKeywords(d *annotate.Document, sentence annotate.Range) []int {
	fold := func(i int) string {
		if !sentence.Has(i) {
			return ""
		}
		return d.Tokens[i].Fold
	}
	isContent := func(i int) bool { return sentence.Has(i) && d.Tokens[i].IsContent() && !askingWords[fold(i)] }
	// "the whole meeting", but not "the budget meeting" or "the meeting room".
	standsAlone := func(i int) bool {
		before := i - 1
		for before > i-4 && (scopeWords[fold(before)] || occasionNouns[fold(before)]) {
			before--
		}
		// "What is a thread?" and "How do I delete the file?" ask about the thing.
		isThing := (fold(before) == "a" || fold(before) == "an") && (fold(before-1) == "is" || fold(before-1) == "'s") ||
			isContent(before-1) && !commandVerbs[fold(before-1)] && !nounCommands[fold(before-1)] && !textNouns[fold(before-1)]
		introduced := determiners[fold(before)] && !isThing || askingWords[fold(before)]
		return introduced && (!isContent(i+1) || occasionNouns[fold(i+1)] || scopeWords[fold(i+1)] || fold(i+1) == "take" || fold(i+1) == "cover")
	}
	isCommand := func(i int) bool {
		opensClause := i == sentence.From || clauseLeads[fold(i-1)] || !d.Tokens[i-1].IsWord()
		// "List prices" and "name changes" are keywords, where "List the prices" is not.
		return opensClause && i+1 < sentence.To &&
			(commandVerbs[fold(i)] && (!isContent(i+1) || sentence.Len() > 4) || nounCommands[fold(i)] && !isContent(i+1))
	}
	isLength := func(i int) bool {
		return (fold(i-1) == "in" || fold(i-1) == "under" || fold(i-1) == "within") && lengthUnits[fold(i+1)]
	}

	var keywords, occasions []int
	framed := false
	for i := sentence.From; i < sentence.To; i++ {
		switch word := fold(i); {
		case (word == "take" || word == "takes" || word == "took") && fold(i+1) == "place", isLength(i):
			i++
		case word == "tl" && (fold(i+1) == "dr" || fold(i+2) == "dr"), word == "dr" && (fold(i-1) == "tl" || fold(i-2) == "tl"), word == "tl;dr":
			framed = true
		case d.Tokens[i].Stop && isUsedAsName(d, i), askingWords[word] && fold(i-2) == "is" && (fold(i-1) == "a" || fold(i-1) == "an") && fold(i+1) == "?":
			keywords = append(keywords, i)
		case askingWords[word] || isCommand(i), textNouns[word] && standsAlone(i):
			framed = true
		case occasionNouns[word] && standsAlone(i):
			framed, occasions = true, append(occasions, i)
		case isContent(i):
			keywords = append(keywords, i)
		}
	}
	namesSubject := slices.ContainsFunc(keywords, func(i int) bool {
		isAspect := framed && (aspectNouns[fold(i)] || fold(i) == "cover")
		return !scopeWords[fold(i)] && !isAspect
	})
	switch {
	case namesSubject, sentence.Len() == 1:
		return keywords
	case factWords[fold(sentence.From)]:
		return slices.Sorted(slices.Values(append(keywords, occasions...)))
	}
	return nil
}
