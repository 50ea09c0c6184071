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
type Class uint64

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

	Not // the negations of a verb alone
	Article
	Quantifier     // some, every
	Possessive     // my, their
	SubjectPronoun // I, they
	ObjectPronoun  // me, them
	ItOrThey       // in any case
	Preposition    // the common ones
	Coordinator    // and, but
	Subordinator   // because, although
	Condition      // if, unless
	Be             // is, were: the finite forms that a third person takes
	Have
	Do
	Modal
	Honorific // mr, mrs, ms
	Courtesy  // the other titles that tell a person's sex
	Rank      // dr, senator, general
	Saying    // say and tell, in any form
	Reporting // argue, announce and the like, in any form; they have other senses too
)

var lists = map[Class]string{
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

	Not:            `not n't never`,
	Article:        `a an the`,
	Quantifier:     `some any all each every`,
	Possessive:     `my your his her its our their`,
	SubjectPronoun: `i you he she it we they`,
	ObjectPronoun:  `me you him her it us them`,
	ItOrThey:       `it its they them their theirs`,
	Preposition: `at in on by for from with to of into about after before since until during under over
		between among through against without within near around than as per`,
	Coordinator:  `and or but so yet`,
	Subordinator: `although though because while`,
	Condition:    `if unless`,
	Be:           `is are was were`,
	Have:         `has have had`,
	Do:           `do does did`,
	Modal:        `can could will would shall should may might must`,
	Honorific:    `mr mrs ms`,
	Courtesy:     `miss mister madam sir dame lord lady`,
	Rank: `dr doctor prof professor president senator sen rep representative gov governor mayor
		gen general col colonel capt captain lt sgt judge justice rev reverend minister prime vice chancellor secretary`,
	Saying: `say says said tell tells told`,
	Reporting: `add adds added announce announces announced argue argues argued claim claims claimed state states stated
		report reports reported note notes noted explain explains explained insist insists insisted warn warns
		warned declare declares declared admit admits admitted reply replies replied write writes wrote comment
		comments commented remark remarks remarked allege alleges alleged assert asserts asserted asked suggest
		suggests suggested recall recalls recalled`,
}

var classes = func() (table wordset.Table[Class]) {
	for class, words := range lists {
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

// Words returns the words of the classes and some further ones, with white space
// between them. A rule that needs a class and a few words more builds its set of this.
func (c Class) Words(further string) string {
	for class := Class(1); class != 0; class <<= 1 {
		if c&class != 0 {
			further += " " + lists[class]
		}
	}
	return further
}

// Set returns [Class.Words] as a set.
func (c Class) Set(further string) wordset.Set { return wordset.Of(c.Words(further)) }
