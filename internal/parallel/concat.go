package parallel

import "context"

// Concat joins what jobs returned, on every core and until ctx is done. Like
// slices.Concat it returns nil for no elements, but it may return the only part.
func Concat[E any](ctx context.Context, parts [][]E) ([]E, error) {
	starts := make([]int, len(parts)+1)
	for i, part := range parts {
		starts[i+1] = starts[i] + len(part)
	}
	switch {
	case starts[len(parts)] == 0:
		return nil, nil
	case len(parts) == 1:
		return parts[0], nil
	}
	all := make([]E, starts[len(parts)])
	return all, For(ctx, len(parts), func(i int) error {
		copy(all[starts[i]:], parts[i])
		return nil
	})
}
