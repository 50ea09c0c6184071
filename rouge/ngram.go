package rouge

// A frequency says how often a token or n-gram occurs in a reference, and
// where it does first.
type frequency struct{ id, count, first int32 }

// frequencies lists the distinct ids. It needs seen zero, and leaves it so.
func frequencies(dst []frequency, ids, seen []int32) []frequency {
	dst = resized(dst, len(ids))
	n := 0
	for i, id := range ids {
		dst[n] = frequency{id: id, first: int32(i)}
		n += 1 - int(min(seen[id], 1))
		seen[id]++
	}
	dst = dst[:n]
	for i := range dst {
		dst[i].count, seen[dst[i].id] = seen[dst[i].id], 0
	}
	return dst
}

// overlap counts the hits, each id no more often than either side has it.
func overlap(reference []frequency, inCandidate []int32) int {
	hits := 0
	for _, f := range reference {
		hits += int(min(f.count, inCandidate[f.id]))
	}
	return hits
}

// A gramIndex holds the references' n-grams of one order.
type gramIndex struct {
	ids        table
	references [][]frequency
}

func (g *gramIndex) build(w *workspace, references []reference, n int) {
	total := 0
	for i := range references {
		total += len(references[i].tokens)
	}
	g.ids.reset(min(total*(n-1), 1<<14))
	g.references = resized(g.references, len(references))
	for i := range references {
		w.grams = g.number(w.grams, references[i].tokens, n, true)
		w.counts = resized(w.counts, len(g.ids.keys)+1)
		g.references[i] = frequencies(g.references[i], w.grams, w.counts)
	}
}

// number returns the id of each n-gram. A gram is keyed by the id of its prefix
// and its last token, so ids are exact for any n.
func (g *gramIndex) number(grams, tokens []int32, n int, add bool) []int32 {
	grams = append(grams[:0], tokens...)
	for k := 1; k < n && len(grams) > 0; k++ {
		grams = grams[:len(grams)-1]
		for i, last := range tokens[k:] {
			if min(grams[i], last) == unknown {
				grams[i] = unknown
			} else {
				grams[i] = g.ids.id(key{uint64(grams[i])<<32 | uint64(last), uint64(k)}, add)
			}
		}
	}
	return grams
}

func (g *gramIndex) tally(w *workspace, references []reference, candidate []int32, n int) {
	w.grams = g.number(w.grams, candidate, n, false)
	w.counts = resized(w.counts, len(g.ids.keys)+1)
	for _, id := range w.grams {
		w.counts[id]++
	}
	for i, grams := range g.references {
		w.tallies[i] = counted(overlap(grams, w.counts), max(len(references[i].tokens)-n+1, 0), len(w.grams))
	}
	for _, id := range w.grams {
		w.counts[id] = 0
	}
}
