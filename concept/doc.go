// Package concept finds the units of meaning in annotated documents, and their
// statistics. Each is computed on first use and shared through the memo of the
// collection or the topic.
package concept
