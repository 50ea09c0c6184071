package question

import (
	"strings"
	"sync"

	"github.com/epitome/epitome/internal/wordset"
)

// nounTypes gives the answer that each common head noun wants. A lexicon adds
// the rare ones, through taxonomyTypes.
var nounTypes = sync.OnceValue(func() map[string]AnswerType {
	types := map[string]AnswerType{}
	for _, group := range []struct {
		AnswerType
		nouns string
	}{
		{aPerson, `person people man woman boy girl child kid lady gentleman guy individual human someone baby
			king queen prince princess emperor empress monarch ruler pharaoh tsar czar sultan pope saint prophet
			president leader dictator premier minister chancellor governor senator congressman mayor politician
			secretary general admiral commander officer soldier captain chief judge justice lawyer attorney official
			candidate nominee ambassador spy detective sleuth criminal killer murderer assassin outlaw gangster pirate
			victim suspect witness actor actress star celebrity comedian comedienne singer musician composer rapper
			drummer guitarist vocalist performer entertainer dancer host anchor director producer artist painter
			sculptor architect designer photographer author writer poet playwright novelist journalist reporter editor
			critic scientist inventor explorer astronaut pilot engineer doctor physician surgeon philosopher professor
			teacher student founder owner creator ceo chairman executive manager coach player athlete golfer boxer
			pitcher quarterback wrestler swimmer runner driver jockey champion winner recipient laureate member
			character hero heroine superhero villain god goddess deity wife husband spouse mother father parent son
			daughter brother sister uncle aunt cousin twin friend partner lover successor predecessor speaker
			participant attendee resident citizen native voter cast model cowboy apostle disciple personality
			name first_name last_name surname nickname pseudonym identity american`},
		{AnswerType{Class: Human}, `profession occupation job career`},
		{anOrganization, `company corporation firm business manufacturer maker airline bank publisher retailer store chain
			organization organisation agency department ministry bureau institution institute association union
			society committee council commission party government administration army navy team club league franchise
			group band orchestra university college school tribe dynasty family network studio charity foundation
			station provider supplier vendor sponsor competitor carrier automaker conglomerate gang`},
		{aPlace, `place location site spot area region territory zone district neighborhood neighbourhood country nation
			state province county canton republic kingdom empire colony continent hemisphere city town village capital
			metropolis suburb borough port seaport harbor harbour birthplace hometown homeland home residence
			headquarters destination venue river lake sea ocean bay gulf strait canal channel_of_water body_of_water
			waterway waterfall fall tributary mountain peak volcano mountain_range hill valley canyon desert forest
			island isle peninsula coast beach cave glacier park street avenue road highway square bridge dam tunnel
			building tower skyscraper castle palace temple cathedral church monument landmark museum library hotel
			restaurant hospital prison airport stadium arena mall attraction resort planet constellation galaxy
			address website web_site homepage page url direction border nationality point part_of_world home_page island_group
			brightest_star closest_star nearest_star`},
		{aDate, `date day year month week century decade time hour season birthday birthdate anniversary deadline`},
		{aSum, `cost price fee fare salary wage income revenue profit budget worth value tax debt gdp rent fine money`},
		{aQuantity, `number amount quantity count total sum population percentage percent proportion fraction share ratio
			rate frequency probability chance odds average score toll age lifespan life_span expectancy duration period
			length height width depth distance altitude elevation diameter radius circumference wingspan size volume
			capacity acreage weight mass density speed velocity temperature boiling_point melting_point freezing_point
			pressure voltage horsepower latitude longitude code zip iq limit dose dosage magnitude dimension
			rating half-life statistic record unemployment chapter`},
		{aDescription, `definition meaning origin history difference distinction similarity relationship relation connection
			reason cause purpose function role use importance significance effect impact influence consequence result
			outcome benefit advantage disadvantage drawback risk danger problem issue challenge explanation
			description nature characteristic property feature requirement condition rule law policy principle theory
			philosophy idea concept opinion view reaction response attitude motto slogan lyric story plot theme
			moral message mystery secret fact information detail background status situation contribution strength weakness proof state_of_affair
			development progress trend step procedure process etymology derivation claim_to_fame excuse
			argument evidence conclusion setting summary goal aim mission responsibility duty pro con symptom verdict`},
		{anAbbreviation, `abbreviation acronym full_form`},
		{aThing, `animal creature mammal bird fish insect snake dog cat horse species breed plant tree flower fruit vegetable
			crop food dish meal drink beverage beer wine cocktail cereal cheese ingredient flavor color colour
			film movie book novel poem play musical opera song album hit show series sitcom program programme episode
			cartoon comic strip magazine newspaper painting sculpture work tale sequel game sport race event war battle
			holiday festival disaster award prize medal trophy title disease illness disorder cancer drug medicine
			medication vaccine vitamin treatment therapy cure fear phobia organ bone muscle gland part element metal
			mineral gas chemical substance material gem stone fuel product brand device machine tool instrument weapon
			computer software system car vehicle ship boat plane aircraft spacecraft language word term letter
			symbol sign phrase expression synonym currency religion way method technique approach thing item object
			kind type sort variety form style genre category class example shape unit format suit card piece toy
			stage tip brand_name state_bird common_name scientific_name another_name other_name`},
	} {
		for noun := range strings.FieldsSeq(group.nouns) {
			types[strings.ReplaceAll(noun, "_", " ")] = group.AnswerType
		}
	}
	return types
})

// taxonomyTypes gives the answer for everything under a word's first sense.
var taxonomyTypes = map[string]AnswerType{
	"person": aPerson, "spiritual being": aPerson, "imaginary being": aPerson, "people": aPerson,
	"organization": anOrganization, "social group": anOrganization,
	"location": aPlace, "body of water": aPlace, "geological formation": aPlace, "dry land": aPlace,
	"building": aPlace, "celestial body": aPlace, "road": aPlace, "facility": aPlace, "political unit": aPlace,
	"time period": aDate, "time unit": aDate, "cost": aSum, "monetary value": aSum,
	"magnitude": aQuantity, "magnitude relation": aQuantity, "definite quantity": aQuantity,
	"animal": aThing, "plant life": aThing, "artifact": aThing, "food": aThing, "substance": aThing,
	"matter": aThing, "body part": aThing, "disease": aThing, "social event": aThing,
}

var (
	// namingNouns and kindNouns pass the question on to the noun after "of".
	namingNouns = wordset.Of(`name nickname title`)
	kindNouns   = wordset.Of(`kind type sort variety form breed species brand class category example style make piece group`)
	// relationalNouns want an answer even as a keyword in the singular.
	relationalNouns = wordset.Of(`capital birthplace location address headquarters author founder inventor president
		director owner cast winner wife husband ceo`)
	personSuffixes   = []string{"ist", "ian", "man", "ess", "eer", "ier"}
	unmarkedPlurals  = wordset.Of(`people fish sheep deer cattle police staff aircraft`)
	irregularPlurals = wordset.Of(`children mice geese teeth feet oxen wives wolves knives thieves bacteria fungi criteria phenomena`)

	degreeWords = wordset.Of(`much long far old tall high big large small wide deep fast heavy hot cold often
		frequently short close thick expensive loud late early soon quickly`)
	// explainingVerbs follow "what" in a question that wants an account.
	explainingVerbs = wordset.Of(`causes caused cause makes made make happens happened happen led leads prompted explains
		determines distinguishes became went goes occurred if`)
	// describingVerbs do so after "what does X".
	describingVerbs = wordset.Of(`mean means do say believe think feel happen signify represent symbolize indicate
		imply entail involve suggest propose recommend decide conclude discuss tell know learn need like dislike deal`)

	selectingWords = wordset.Of(`first second third last only most least best worst top main chief leading official
		another other current next original favorite favourite real oldest two three four five six seven eight nine ten`)
	notSuperlatives  = wordset.Of(`forest interest harvest contest protest request conquest arrest priest midwest northwest southwest everest budapest`)
	commonAdjectives = wordset.Of(`famous famed great new old big small large little good bad popular common major former
		young modern ancient national international fictional legendary black white red green blue future late early`)
	adverbs   = wordset.Of(`once first also often never ever always still almost now then just today currently usually best most`)
	pastForms = wordset.Of(`won wrote written sang sung made took taken gave given got went came became began begun led
		held ran saw seen said sold bought brought built fought found kept left lost met paid sent shot spent stood
		told thought taught flew drew drove grew grown knew known threw wore broke chose fell rose spoke spoken stole
		struck sank beat put born ate rode swam caught bore died used`)
)
