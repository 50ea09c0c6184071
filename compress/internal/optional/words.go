package optional

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// No cut holds one of these words.
var (
	limiting = wordset.Of(`not n't no never nor neither none nothing nobody nowhere cannot without hardly barely scarcely
		rarely seldom few only except excluding if unless until till whether when whenever provided providing assuming
		supposing depending pending barring otherwise may might maybe perhaps possibly possible probably probable likely
		unlikely apparently seemingly supposedly allegedly alleged reportedly presumably purportedly seem seems seemed
		appear appears appeared deny denies denied denying doubt doubts doubted false falsely wrongly mistakenly untrue
		unproven unconfirmed disputed disputes suspected fail fails failed failing unable refused almost nearly`)
	contrasting = wordset.Of(`but although though albeit whereas despite yet instead rather unlike least pretending
		pretended joking joked lying lied fake vain retracted withdrawn withdrew overturned rejected rejects reversed
		discredited debunked acquitted wrong incorrect mistaken myth hoax lie pseudonym anonymous anonymity normal harmless rare`)
	numbers = wordset.Of(`two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred hundreds
		thousand thousands million millions billion billions dozen dozens half twice percent % double triple`)
	attributing = stemsOf(`say tell ask add reply claim allege according report state announce argue insist suggest warn
		believe think suspect accuse admit confirm cite quote write estimate predict declare contend maintain testify
		explain note opinion view source spokesman spokeswoman spokesperson rumor rumour hope fear assert demand urge`)
)

// These open or head the phrases that can be cut.
var (
	relatives    = wordset.Of(`which who whom whose where`)
	glossOpeners = wordset.Of(`a an the also called known see i.e. i.e which who pronounced pictured formerly`)
	naming       = wordset.Of(`called known also named nicknamed`)
	dashes       = wordset.Of(`-- --- — –`)
	settings     = wordset.Of(`after during following with behind beside inside outside across along above below beneath overhead`)
	outcomes     = wordset.Of(`making causing leading resulting allowing leaving creating giving helping`)
	days         = wordset.Of(`monday tuesday wednesday thursday friday saturday sunday today yesterday`)
	intensifiers = wordset.Of(`really truly totally absolutely utterly incredibly`)
	emptyAdverbs = wordset.Of(`actually basically really`)
	// pausedFillers are fillers only between commas. An underscore joins two words.
	pausedFillers = wordset.Of(`you_know i_mean of_course in_fact in_turn after_all well okay ok oh like anyway
		actually basically frankly honestly indeed however moreover`)
	manners = wordset.Of(`slowly quickly swiftly suddenly abruptly softly quietly gently carefully hastily
		hurriedly briskly grimly wearily eagerly calmly silently thoughtfully impatiently nervously
		angrily cheerfully savagely promptly instantly loudly`)
)

// These stop a cut that would otherwise be made.
var (
	// governing participles work as prepositions.
	governing = wordset.Of(`based compared given considering following regarding concerning including using taken used
		combined judging speaking starting beginning ranging meaning being`)
	// framing words make a phrase say in what sense the rest holds.
	framing = wordset.Of(`dream dreams theory paper average principle hindsight exception luck respect regard mind
		imagination story film novel rehearsal simulation trial trials test tests study studies`)
	// states last a while, so they may have been so only in the circumstances given.
	states = wordset.Of(`had held owned lived worked stayed remained kept felt looked liked loved hated wanted needed knew
		meant cost used allowed banned required considered`)
	totals       = wordset.Of(`all every each everyone everything always first last any`)
	anticipating = wordset.Of(`both either between following such respectively sooner`)
	connectives  = wordset.Of(`however therefore also then so thus too`)
	indefinite   = wordset.Of(`some several many various certain numerous variety range number`)
	// preludes promise that a first conjunct is not the end of the story.
	preludes = wordset.Of(`first initially originally briefly once previously`)
	// sequels show that a second conjunct builds on the first.
	sequels = wordset.Of(`then also too again so thus therefore later still even now soon same other others another back
		likewise followed did finally`)
	personal       = wordset.Of(`he him his she her hers himself herself`)
	backward       = wordset.Of(`it its they them their theirs this these those there such both latter former one ones another other others`)
	people         = wordset.Of(`man woman boy girl child father mother son daughter wife husband brother sister friend doctor officer captain`)
	plainlyEnglish = wordset.Of(`the and of to that with which who were is are from has have had his her their it`)
)

func stemsOf(list string) wordset.Set {
	stems := wordset.Set{}
	for word := range wordset.Of(list) {
		stems[annotate.EnglishStem(word)] = true
	}
	return stems
}
