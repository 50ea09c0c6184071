package terminal

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"
)

// JSONEncoder returns an encoder whose output is safe to print, and still decodes
// to exactly what was encoded. A plain one leaves DEL, the C1 controls and the
// bidirectional ones as they are.
func JSONEncoder(w io.Writer) *json.Encoder { return json.NewEncoder(escaper{w}) }

// escaper relies on an encoder's writing each value whole.
type escaper struct{ w io.Writer }

func (e escaper) Write(encoded []byte) (int, error) {
	escaped := make([]byte, 0, len(encoded))
	for _, r := range string(encoded) {
		if Unsafe(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	if _, err := e.w.Write(escaped); err != nil {
		return 0, err
	}
	return len(encoded), nil
}
