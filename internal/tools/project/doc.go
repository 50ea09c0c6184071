// Package project tests the repository as a whole: its import rules and its manual.
package project
