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
	Negation    Class = 1 << iota // not, never, nobody
	Prohibition                   // avoid, banned, excluded
	Doubt                         // myth, false, alleged
	Denial                        // denied, retracted
	Weekday
	Period      // day, month, summer
	RelativeDay // today, yesterday
)

var classes = func() (table wordset.Table[Class]) {
	for class, words := range map[Class]string{
		Negation: `not n't nt no never none nor neither nothing nobody nowhere cannot without`,
		Prohibition: `avoid avoided avoiding banned forbidden prohibited prohibitions unacceptable excluded excludes exclusion exclusions
			except exceptions exempt ineligible unsupported unsafe deprecated obsolete removed discontinued contraindicated
			contraindications don'ts donts mistake mistakes pitfalls antipattern antipatterns bad cons rejected declined cancelled
			canceled withdrawn repealed revoked superseded expired outdated`,
		Doubt: `myth myths misconception misconceptions false falsely untrue wrong incorrect inaccurate fake hoax hoaxes lie lies scam
			scams rumor rumors rumour rumours misinformation misleading debunked unproven unconfirmed unverified unfounded baseless
			alleged allegation allegations claim claims satire fiction fictional hypothetical draft proposed proposal proposals`,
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
const Reversing = Negation | Prohibition | Doubt | Denial

// Has reports whether a folded word is in any of the classes.
func (c Class) Has(fold string) bool { return classes.Get(fold)&c != 0 }
