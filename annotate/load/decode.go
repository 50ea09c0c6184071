package load

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/epitome/epitome/internal/bom"
)

// decode returns data as UTF-8, from the named encoding unless it has a
// byte-order mark. UTF-8 comes back byte for byte.
func decode(data []byte, name string) (string, error) {
	from := unicode.UTF8
	if name != "" {
		var err error
		if from, err = htmlindex.Get(name); err != nil {
			return "", fmt.Errorf("%w: no encoding is called %q; set Loader.Encoding to a name such as windows-1252", ErrEncoding, name)
		}
	}
	isUTF16 := hasUTF16Mark(data)
	fault := -1
	if !isUTF16 && (from == unicode.UTF8 || bytes.HasPrefix(data, []byte(bom.Mark))) {
		if name = "UTF-8"; !utf8.Valid(data) {
			_, fault, _ = transform.Bytes(encoding.UTF8Validator, data)
		}
	} else {
		// A decoder does not fail: it writes U+FFFD for what it cannot read.
		decoded, _, _ := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data)
		if isUTF16 {
			name = "UTF-16"
		}
		if !isUTF16 || !bytes.Contains(data, []byte("\xFD\xFF")) && !bytes.Contains(data, []byte("\xFF\xFD")) {
			fault = bytes.Index(decoded, []byte("\ufffd"))
		}
		data = decoded
	}
	switch {
	case isBinary(data):
		return "", fmt.Errorf("%w: it is binary; convert it to text first, or for UTF-16 with no byte-order mark set Loader.Encoding to utf-16le or utf-16be", ErrFormat)
	case fault >= 0:
		line := 1 + bytes.Count(data[:fault], []byte("\n"))
		return "", fmt.Errorf("%w: line %d is not %s; set Loader.Encoding to the file's encoding, such as windows-1252", ErrEncoding, line, name)
	}
	return string(data), nil
}

// isBinary allows text a few stray control characters, and zeros at its end.
func isBinary(data []byte) bool {
	head := data[:min(len(data), headBytes)]
	if text := bytes.TrimRight(head, "\x00"); len(text) > 0 && len(head) == len(data) {
		head = text
	}
	controls := 0
	for _, c := range head {
		if c < '\a' || '\r' < c && c < '\x1a' {
			controls++
		}
	}
	return controls > 2+len(head)/50
}

func hasUTF16Mark(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xFF\xFE")) || bytes.HasPrefix(data, []byte("\xFE\xFF"))
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// forParsing drops the byte-order mark and makes every line end '\n'.
func forParsing(text string) string {
	text = strings.TrimRight(strings.TrimLeft(text, bom.Mark), "\x00\x1a")
	if strings.IndexByte(text, '\r') < 0 {
		return text
	}
	return lineEnds.Replace(text)
}
