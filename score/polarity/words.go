package polarity

import "github.com/epitome/epitome/internal/wordset"

var (
	negations    = wordset.Of(`not n't no never without hardly barely cannot nothing none neither nor dont didnt doesnt isnt wasnt cant wont less`)
	notNegated   = wordset.Of(`only just beat doubt wait matter than`)
	contrasts    = wordset.Of(`but however although though yet except`)
	clauseEnds   = wordset.Of(`, . ; : ! ? ( ) -- and while because`)
	wishes       = wordset.Of(`wish wished should could if expected expect expecting hoped hoping supposed`)
	intensifiers = wordset.Of(`very really extremely so absolutely incredibly totally super most truly exceptionally`)
)

// leaning is what a word says of a thing when it stands alone.
type leaning uint8

const (
	neutral leaning = iota
	praising
	blaming
)

// The rated sentences use many opinion words once or never. These lists, which a
// language model wrote, give such words a shared feature. Its weight is learned.
var (
	praise = wordset.Of(`accurate admirable admire admired adorable adore affordable amazed amazing amazingly appealing
		appreciate appreciated attentive attractive awesome bargain beautiful beautifully beneficial benefit best better
		bright brilliant capable charming cheerful clean clear clever comfortable comfortably comfy commend commended
		competent convenient conveniently cosy courteous cozy crisp delicious delight delighted delightful dependable
		durable easier easily easy effective efficient effortless elegant enjoy enjoyable enjoyed enjoying enjoys
		excellent exceptional exciting exquisite fabulous fantastic fast faster favorite favourite fine flawless
		flawlessly fresh friendly fun generous genius glad good gorgeous gracious great greatest handy happy heroic helpful
		honest ideal immaculate impeccable impressed impressive improved improvement incredible inexpensive inspiring
		intuitive kindness liked love loved lovely loves luxurious magnificent marvellous marvelous masterpiece neat nice
		nicely nicer outstanding peaceful perfect perfectly phenomenal pleasant pleasantly pleased pleasure polite praise
		praised precise professional prompt proud quick quiet reasonable recommend recommended refreshing relaxing
		reliable remarkable responsive robust roomy safe satisfied satisfying sharp sleek smart smooth smoothly snappy solid
		spacious spectacular speedy splendid spotless stable stellar stunning sturdy stylish success successful superb
		superior supportive tasty terrific thankful thoughtful thrilled trustworthy unbeatable useful valuable versatile
		vibrant welcomed welcoming wonderful wonderfully worth worthwhile`)
	blame = wordset.Of(`abysmal ache aches angry annoyance annoyed annoying appalling arrogant atrocious awful awkward bad badly
		blamed bland blurry boring broke broken buggy careless cheaply clumsy clunky complain complained complaint
		complaints condemned confusing corrupt costly cramped crap crappy crash crashed crashes criticised criticized
		cumbersome damaged dangerous dated defect defective died difficult dingy dirty disappoint disappointed
		disappointing disappointment disaster discomfort disgusting dishonest dislike disliked dismal dissatisfied
		distorted downside drawback dreadful dull error errors excessive exorbitant expensive fail failed fails failure
		faulty filthy flaw flawed flaws flimsy freezes frustrated frustrating frustration garbage glitch glitches gripe
		harmful harsh hassle hate hated hates horrible horribly hurt hurts ignored inaccurate inadequate inattentive
		incompetent inconsistent inconvenient incorrect indifferent inferior insulting irritating issue issues junk lack
		lacked lacking lacks leaked leaks lousy mediocre mess misleading mistake moldy nasty negative nightmare noisy
		outdated outrageous overpriced overrated pain painful pathetic poor poorly pricey problem problems regret
		ridiculous ridiculously ripoff rude rudely ruined scam shabby shame shoddy slow slower sluggish smelled smelly stained
		stale stupid subpar sucked sucks tasteless tedious terrible terribly trouble ugly unacceptable uncomfortable
		unfair unfortunately unfriendly unhappy unhelpful unimpressed unpleasant unprofessional unreliable unresponsive
		unsafe unstable unusable upset useless waste wasted weak worn worse worst worthless wrong`)
)

func leaningOf(word string) leaning {
	switch {
	case praise[word]:
		return praising
	case blame[word]:
		return blaming
	}
	return neutral
}
