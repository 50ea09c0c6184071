// Package question works out what a query asks: which of its words name the
// subject and which only give instructions, its sub-questions, the type of
// answer that it wants, and its focus.
package question
