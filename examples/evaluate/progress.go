package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// progressBar returns functions that draw a bar and wipe it, if w is a terminal.
func progressBar(w io.Writer) (draw func(done, total int), wipe func()) {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil, func() {}
	}
	const width, wipeLine = 30, "\r\x1b[K"
	var drawn time.Time
	return func(done, total int) {
		if time.Since(drawn) > 100*time.Millisecond {
			drawn = time.Now()
			filled := width * done / total
			fmt.Fprintf(w, "%s[%s%s] %d of %d summaries", wipeLine, strings.Repeat("#", filled), strings.Repeat(".", width-filled), done, total)
		}
	}, func() { fmt.Fprint(w, wipeLine) }
}
