// Package branchless helps the counting loops in which a branch would be mispredicted.
package branchless

// OneIf returns 1 if the condition holds, and otherwise 0. It compiles without a branch.
func OneIf(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}
