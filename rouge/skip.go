package rouge

// positions chains the occurrences of each token. An entry is a position plus
// one, which is where the words after it begin, and zero ends a chain.
type positions struct {
	first []int32 // by token
	next  []int32 // by position
}

// link returns the next of a positions and fills its first, which must be zero.
func link(next, tokens, first []int32) []int32 {
	next = resized(next, len(tokens))
	for i := len(tokens) - 1; i >= 0; i-- {
		next[i], first[tokens[i]] = first[tokens[i]], int32(i+1)
	}
	return next
}

// reach is how many of the words after a word can pair with it.
func (m Metric) reach(length int) int {
	if m.size == AnyGap || m.size >= length-1 {
		return max(length-1, 0)
	}
	return m.size + 1
}

// pairs counts the skip-bigrams of a text.
func (m Metric) pairs(length int) float64 {
	reach := float64(m.reach(length))
	return reach*float64(length) - reach*(reach+1)/2
}

// tallySkips takes the pairs by their first word, counting the second words in
// an array. So no pair is stored, and memory is linear even with no gap limit.
func (w *workspace) tallySkips(r *reference, candidate []int32, m Metric, preset Preset) tally {
	seconds, next := w.counts, w.positions.next
	reach, referenceReach := m.reach(len(candidate)), m.reach(len(r.tokens))
	hits := 0
	for _, u := range r.unigrams {
		first := w.positions.first[u.id]
		if first == 0 {
			continue
		}
		for p := first; p != 0; p = next[p-1] {
			for _, id := range following(candidate, p, reach) {
				seconds[id]++
			}
		}
		for p := u.first + 1; p != 0; p = r.next[p-1] {
			for _, id := range following(r.tokens, p, referenceReach) {
				hit := min(seconds[id], 1)
				seconds[id] -= hit
				hits += int(hit)
			}
		}
		for p := first; p != 0; p = next[p-1] {
			for _, id := range following(candidate, p, reach) {
				seconds[id] = 0
			}
		}
	}
	var singles tally
	if m.kind == skipUnigram {
		singles = w.tallySingles(r, candidate, preset)
	}
	return newTally(float64(hits)+singles.hits,
		m.pairs(len(r.tokens))+singles.inReference, m.pairs(len(candidate))+singles.inCandidate)
}

func following(tokens []int32, start int32, reach int) []int32 {
	tokens = tokens[start:]
	return tokens[:min(reach, len(tokens))]
}

// tallySingles is the U of SU. ROUGE-1.5.5 forgets each text's last token.
func (w *workspace) tallySingles(r *reference, candidate []int32, preset Preset) tally {
	if preset != Perl {
		return counted(overlap(r.unigrams, w.frequency), len(r.tokens), len(candidate))
	}
	hits := 0
	if len(r.tokens) > 0 && len(candidate) > 0 {
		last, referenceLast := candidate[len(candidate)-1], r.tokens[len(r.tokens)-1]
		w.frequency[last]--
		for _, u := range r.unigrams {
			if u.id == referenceLast {
				u.count--
			}
			hits += int(min(u.count, w.frequency[u.id]))
		}
		w.frequency[last]++
	}
	return counted(hits, max(len(r.tokens)-1, 0), max(len(candidate)-1, 0))
}
