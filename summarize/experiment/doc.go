// Package experiment measures summarizers on corpora with reference summaries.
package experiment
