package compress

import "github.com/epitome/epitome/internal/wordset"

var timeWords = wordset.Of(`time times moment moments second seconds minute minutes hour hours day days night nights week weeks
		weekend month months year years decade decades century centuries morning afternoon evening noon midnight
		today tonight yesterday tomorrow now then later earlier early late ago soon recently previously currently
		initially eventually subsequently immediately already meantime past future a.m. p.m. am pm
		spring summer autumn winter monday tuesday wednesday thursday friday saturday sunday
		january february march april may june july august september october november december`)
