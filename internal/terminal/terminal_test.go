package terminal_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/internal/terminal"
)

func TestSafe(t *testing.T) {
	for text, want := range map[string]string{
		"plain\n\tcafé":             "plain\n\tcafé",
		"a\r\nb\rc\fd\u2028e":       "a\nb\nc\nd\ne",
		"\x1b[2Jgone\a":             "\ufffd[2Jgone\ufffd",
		"\u009b2J\x7f\x00":          "\ufffd2J\ufffd\ufffd",
		"raw \x9b byte":             "raw \ufffd byte",
		"\u202eexe.txt\u2066\u2069": "exe.txt",
		"می\u200cروم\u200f":         "می\u200cروم\u200f",
	} {
		assert.Equal(t, want, terminal.Safe(text), "%q", text)
	}
}

func TestLine(t *testing.T) {
	assert.Equal(t, "a title [2] forged", terminal.Line(" a\ttitle\r\n[2] forged\n"))
}
