package parser

import "github.com/epitome/epitome/annotate"

// treeOf returns a sentence's heads as the parser numbers words, with further
// roots hung from the first.
func treeOf(arcs []annotate.Arc, tokens annotate.Range) []int32 {
	heads := make([]int32, tokens.Len()+1)
	var root int32
	for i, arc := range arcs[tokens.From:tokens.To] {
		switch {
		case arc.Head != annotate.Root:
			heads[i+1] = int32(arc.Head - tokens.From + 1)
		case root == 0:
			root = int32(i + 1)
		default:
			heads[i+1] = root
		}
	}
	return heads
}

// uncross lifts arcs to their head's head until none crosses another, since the
// parser can build no other tree.
func uncross(heads []int32) {
	spansOnlyItsOwn := func(dependent int32) bool {
		head := heads[dependent]
		for i := min(head, dependent) + 1; i < max(head, dependent); i++ {
			ancestor := i
			for ancestor != head && ancestor != 0 {
				ancestor = heads[ancestor]
			}
			if ancestor != head {
				return false
			}
		}
		return true
	}
	for lifted := true; lifted; {
		lifted = false
		for i := int32(1); int(i) < len(heads); i++ {
			if !spansOnlyItsOwn(i) {
				heads[i], lifted = heads[heads[i]], true
			}
		}
	}
}

// movesTo returns the moves, after the first, that build an uncrossed tree.
func movesTo(heads []int32) []uint8 {
	waiting := make([]int, len(heads))
	for _, head := range heads[1:] {
		waiting[head]++
	}
	var path []uint8
	stack := []int32{1}
	for next := int32(2); len(stack) > 1 || int(next) < len(heads); {
		n := len(stack)
		switch {
		case n > 1 && heads[stack[n-2]] == stack[n-1]:
			waiting[stack[n-1]]--
			path, stack = append(path, leftArc), append(stack[:n-2], stack[n-1])
		case n > 1 && heads[stack[n-1]] == stack[n-2] && waiting[stack[n-1]] == 0:
			waiting[stack[n-2]]--
			path, stack = append(path, rightArc), stack[:n-1]
		default:
			path, stack = append(path, shift), append(stack, next)
			next++
		}
	}
	return path
}
