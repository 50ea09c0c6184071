// Package conllu reads and writes CoNLL-U, the format of Universal Dependencies.
package conllu
