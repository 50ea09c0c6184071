package rouge

// unknown is the id of every token and n-gram that no reference has. The
// others count from one.
const unknown = 0

// A sequence is a text as token ids.
type sequence struct {
	tokens []int32
	ends   []int32 // where each sentence ends in tokens; none is empty
}

func (s *sequence) reset() { s.tokens, s.ends = s.tokens[:0], s.ends[:0] }

func (s *sequence) endSentence() {
	if len(s.tokens) > s.start(len(s.ends)) {
		s.ends = append(s.ends, int32(len(s.tokens)))
	}
}

func (s *sequence) start(sentence int) int {
	if sentence == 0 {
		return 0
	}
	return int(s.ends[sentence-1])
}

func (s *sequence) sentence(i int) []int32 { return s.tokens[s.start(i):s.ends[i]] }

// squeeze makes s a copy of from with each run of unknown tokens cut to one.
// That changes no common subsequence, nor which of several is traced.
func (s *sequence) squeeze(from *sequence) {
	s.reset()
	s.tokens = resized(s.tokens, len(from.tokens))
	n := 0
	for i := range from.ends {
		previous := int32(1)
		for _, id := range from.sentence(i) {
			s.tokens[n] = id
			n += int(min(id|previous, 1))
			previous = id
		}
		s.ends = append(s.ends, int32(n))
	}
	s.tokens = s.tokens[:n]
}

// A summary is a candidate or a reference.
type summary struct {
	sequence
	// Under a byte limit ROUGE-1.5.5 finds subsequences in more of the text
	// than it counts tokens in. If that applies, uncut holds the longer text.
	uncut    sequence
	hasUncut bool
}

func (s *summary) reset() {
	s.sequence.reset()
	s.uncut.reset()
	s.hasUncut = false
}

// walked returns the sentences for summary-level subsequences.
func (s *summary) walked() *sequence {
	if s.hasUncut {
		return &s.uncut
	}
	return &s.sequence
}
