// Package limits tests and times every system on extreme input.
package limits
