// Package lexis defines the closed classes of English words that several
// packages look for, each once. Words are given as annotate.Word.Fold has them.
//
// The lists that a trained model was fitted with stay beside that model, since
// changing them would change its results.
package lexis

import (
	"strings"

	"github.com/epitome/epitome/internal/wordset"
)

// Class is a set of classes of word, combined with |.
type Class uint32

// The classes.
const (
	Negation      Class = 1 << iota // not, never, nobody
	Prohibition                     // avoid, banned, excluded
	Falsity                         // myth, false, hoax
	Doubt                           // alleged, rumour, draft
	Withdrawal                      // retracted, repealed
	Reply                           // yes, no
	Determiner                      // the, a, your
	Demonstrative                   // this, those
	HeOrShe
	Relative      // a noun for one person in relation to another
	Interrogative // who, how
	Denial        // denied, retracted
	Weekday
	Period      // day, month, summer
	RelativeDay // today, yesterday
)

var classes = func() (table wordset.Table[Class]) {
	for class, words := range map[Class]string{
		Negation: `not n't nt no never none nor neither nothing nobody nowhere cannot without`,
		Prohibition: `avoid avoided avoiding banned forbidden prohibited prohibitions unacceptable excluded excludes exclusion exclusions
			except exceptions exempt ineligible unsupported unsafe contraindicated contraindications don'ts donts mistake mistakes
			pitfalls antipattern antipatterns bad cons rejected declined`,
		Falsity: `myth myths misconception misconceptions false untrue wrong incorrect inaccurate fake hoax hoaxes lie lies
			misinformation misleading debunked unfounded baseless nonsense`,
		Doubt: `scam scams rumor rumors rumour rumours unproven unconfirmed unverified alleged allegation allegations accusation
			accusations claim claims advertisement sponsored satire fiction fictional hypothetical draft proposed proposal proposals`,
		Withdrawal: `retracted withdrawn repealed revoked superseded expired outdated obsolete deprecated removed discontinued
			cancelled canceled`,
		Reply:         `yes no yeah yep nope never absolutely correct`,
		Determiner:    `the a an your all each any every`,
		Demonstrative: `this that these those`,
		Interrogative: `who whom whose what which when where why how`,
		Relative: `wife husband partner father mother son daughter brother sister cousin uncle aunt nephew niece friend colleague
			neighbour neighbor lawyer attorney deputy assistant boss rival opponent predecessor successor`,
		HeOrShe:     `he him his she her hers`,
		Denial:      `deny denies denied denying dispute disputes disputed retracted retraction refuted disproved disagree disagrees disagreed`,
		Weekday:     `monday tuesday wednesday thursday friday saturday sunday`,
		Period:      `day days week weeks weekend month months quarter year years decade morning afternoon evening night season spring summer autumn winter`,
		RelativeDay: `today tonight yesterday tomorrow`,
	} {
		for word := range strings.FieldsSeq(words) {
			table.Set(word, table.Get(word)|class)
		}
	}
	return table
}()

// Reversing is the words that can turn round or withhold the claim of what stands under them.
const Reversing = Negation | Prohibition | Falsity | Doubt | Withdrawal | Denial

// Has reports whether a folded word is in any of the classes.
func (c Class) Has(fold string) bool { return classes.Get(fold)&c != 0 }
