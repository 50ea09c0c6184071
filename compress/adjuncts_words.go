package compress

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	timeWords = wordset.Of(`time times moment moments second seconds minute minutes hour hours day days night nights week weeks
		weekend month months year years decade decades century centuries morning afternoon evening noon midnight
		today tonight yesterday tomorrow now then later earlier early late ago soon recently previously currently
		initially eventually subsequently immediately already meantime past future a.m. p.m. am pm
		spring summer autumn winter monday tuesday wednesday thursday friday saturday sunday
		january february march april may june july august september october november december`)
	timeModifiers  = wordset.Of(`last next this that just two three four five six several some`)
	timeOpeners    = wordset.Of(`after before during throughout`)
	discourseWords = wordset.Of(`and but so yet also too however moreover furthermore nevertheless nonetheless meanwhile
		therefore thus hence indeed anyway besides likewise similarly finally consequently additionally well oh
		in addition fact for example instance of course`)
)

// looksLikeItsRole checks a label against the words, since a wrong one would cut
// a sentence's subject or object.
func looksLikeItsRole(d *annotate.Document, a annotate.Argument) bool {
	words, tags := d.TokensOf(a.Tokens), d.Tags[a.Tokens.From:a.Tokens.To]
	switch a.Role {
	case discourseRole:
		return tags[len(tags)-1].Universal != annotate.Adposition &&
			!slices.ContainsFunc(words, func(t annotate.Token) bool { return t.IsWord() && !discourseWords[t.Fold] })
	case timeRole:
		return tellsTime(words, tags)
	}
	return true
}

func tellsTime(words []annotate.Token, tags []annotate.Tag) bool {
	opener := words[0].Fold
	if timeOpeners[opener] {
		return len(words) > 1
	}
	if tags[0].Universal != annotate.Adposition && !timeModifiers[opener] && (!timeWords[opener] || opener == "time") && words[0].Kind != annotate.Number {
		return false
	}
	timed := false
	for i, t := range words {
		isYear := t.Kind == annotate.Number && len(t.Text) == 4 && (t.Text[0] == '1' || t.Text[0] == '2')
		switch {
		case timeWords[t.Fold] || isYear:
			timed = true
		case timed && t.Fold == "of":
			return true // "on the day of the flood"
		case tags[i].Universal == annotate.Noun || tags[i].Universal == annotate.ProperNoun:
			return false
		}
	}
	return timed
}
