// Package cases tests the whole product, from files to summary, on small inputs
// that once misled it.
package cases
