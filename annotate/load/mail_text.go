package load

import (
	"strings"

	"github.com/epitome/epitome/annotate"
)

// parseMailText reads a body in plain text. Lines quoted with '>' become
// quotations, and signatures are left out. Flowed text (RFC 3676) marks a line
// that goes on with a space at its end, which deleteSpace says is no part of it.
func parseMailText(text string, flowed, deleteSpace bool) annotate.Document {
	var (
		w         layout
		continues bool
		// signedAt is the depth of quotation of the signature that is being left out.
		signedAt = -1
	)
	for line := range strings.Lines(text) {
		depth, line := unquoteLine(strings.TrimSuffix(line, "\n"), len(w.open) > 0, flowed)
		if line == "-- " {
			signedAt = depth
		} else if depth != signedAt || startsHistory.MatchString(line) {
			signedAt = -1
		}
		if signedAt >= 0 {
			continue
		}
		w.endTo(min(depth, deepestPart))
		for len(w.open) < min(depth, deepestPart) {
			w.begin(annotate.QuotationBlock)
		}
		words := strings.TrimRight(line, " \t")
		switch {
		case words == "":
			w.endParagraph()
		case !continues:
			w.endLine()
		}
		w.writeVerbatim(words)
		continues = flowed && strings.HasSuffix(line, " ")
		if continues && (!deleteSpace || strings.HasSuffix(line, "  ")) {
			w.separate(spaceGap)
		}
	}
	return w.document()
}

// unquoteLine returns how deeply a line is quoted, and the rest of it.
func unquoteLine(line string, inQuotation, flowed bool) (int, string) {
	if strings.HasPrefix(line, ">From ") && !inQuotation {
		return 0, line[1:] // an mbox's escape
	}
	depth := 0
	for strings.HasPrefix(line, ">") {
		depth, line = depth+1, strings.TrimPrefix(line[1:], " ")
	}
	if flowed && depth == 0 {
		line = strings.TrimPrefix(line, " ")
	}
	return depth, line
}
