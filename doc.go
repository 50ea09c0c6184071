// Package epitome is the front door of a library for query-focused
// multi-document summarization. It holds no code: start with package
// [github.com/epitome/epitome/summarize].
package epitome
