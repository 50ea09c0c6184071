package sentence

import (
	"github.com/epitome/epitome/internal/anycase"

	"github.com/epitome/epitome/internal/lexis"
)

// abbreviationLists has a capital on those that count only with one. Initials,
// such as "J." and "U.S.", are known by their shape.
var abbreviationLists = map[abbreviation]string{
	leading: `mr mrs Ms Mx messrs prof Gov Sen Sens Rep Reps Gen Lt Col Maj Capt Cmdr Sgt Cpl Pvt Adm Brig
		Rev Hon Pres Supt Det Insp Amb Atty Msgr Fr Mt vs v.s e.g eg i.e ie cf viz approx incl esp
		Mme Mlle Mgr Sra Srta Dra Hr bzw vgl ggf inkl evtl sog z.b d.h
		ул проф акад им тов напр т.е т.к св डॉ प्रो`,
	general: `dr drs st ste ft jr sr esq inc corp co ltd llc plc bros dept univ assn assoc inst govt intl natl
		ave blvd rd hwy apt Sq Ln bldg al ca est ibid Ed eds ph.d
		jan feb Mar apr Jun jul aug sep sept oct nov dec Mon tue tues Wed thu thur thurs fri Sat
		Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind Kan Kans Ky La Md Mass Mich Minn Miss Mo Mont Neb Nev
		Okla Ore Pa Tenn Tex Va Vt Wash Wis Wyo Ont Que
		attn misc mgmt mfg avg dist spp subsp var syn trans asst
		mio mrd str u.a av env
		гг вв руб коп тыс млн млрд обл стр см`,
	trailing: `etc lb lbs oz yd yds hr hrs mins secs yr yrs tsp tbsp qt sq usw т.д т.п др`,
	numbered: `no nos nr num fig figs vol vols pp pg ch chap sec sect art para eq eqs ref refs tab ex ext tel op
		ver pt pts min max abs abb bd рис табл гл`,
}

var (
	prepositions = anycase.Of(lexis.Preposition.Words("onto"))
	honorifics   = anycase.Of(lexis.Honorific.Words(`dr`))

	// starters have a capital only at the start of a sentence, as a rule.
	starters = anycase.Of((lexis.Preposition | lexis.Honorific | lexis.Article | lexis.Demonstrative | lexis.SubjectPronoun | lexis.Possessive | lexis.Coordinator | lexis.Subordinator | lexis.Condition | lexis.Be | lexis.Have | lexis.Do).Words(
		`onto dr there here who what when where why how which once can could would should let please however meanwhile
		then now also still thus therefore instead later today yesterday despite according some many most all both
		each every no not none other others another such one several few only even yes der die das ein eine er sie es
		wir ich le la les il elle nous je el los он она они мы это в на но`))

	// danglers cannot end a sentence or a heading, so their line goes on.
	danglers = anycase.Of((lexis.Article | lexis.Be).Words(
		`and or but nor of to for from with at by into onto than as between its their our your my whose that which`))

	// afterName follow a name such as "http.Client", and seldom a sentence's first word.
	afterName = anycase.Of(`and or to with as for from instead method function`)

	// shortWords often end a sentence, and are no abbreviations.
	shortWords = anycase.Of(`it me us you him her them up out off on in at to for of too so no not all one two
		is am are was be do did go had has can will this that here now then well good bad day days time year way
		use work home more much back down away over room food nice best ever else lot job help know like life
		car new old big end yet own get see say said done fine true fun ok okay yes area week free easy fast`)

	speechVerbs = anycase.Of(`said says asked asks replied answered cried shouted yelled yelped called whispered
		muttered murmured exclaimed demanded snapped gasped screamed roared added continued inquired enquired
		repeated echoed wondered thought told growled snarled barked protested insisted shrieked breathed
		interrupted retorted queried sneered snorted groaned begged pleaded warned ordered wrote agreed`)

	exclaimedNames = anycase.Of(`yahoo jeopardy`)

	// labelNouns take a letter that is no initial: "vitamin D."
	labelNouns = anycase.Of(`vitamin vitamins hepatitis type plan group class grade appendix figure table
		option phase stage part point exhibit war factor protein influenza complex degrees`)

	// suffixes follow the period of a file or host name.
	suffixes = anycase.Of(`com org net edu gov io co uk de html pdf doc docx txt xls js py exe`)

	// German writes ordinal numbers with a period: "am 3. Oktober".
	ordinalArticles = anycase.Of(`am im vom zum zur beim der dem den des das seinem ihrem`)
	ordinalNouns    = anycase.Of(`januar februar märz mai juni juli oktober dezember jahrhundert jahrhunderts`)
)
