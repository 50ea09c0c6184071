// Package bucket is the hash that the table of irregular forms and its
// generator agree on.
package bucket

// Count is the number of buckets.
const Count = 4096

// Of returns the bucket of a word, by FNV-1a.
func Of(word string) uint32 {
	h := uint32(2166136261)
	for i := range len(word) {
		h = (h ^ uint32(word[i])) * 16777619
	}
	return (h ^ h>>16) % Count
}
