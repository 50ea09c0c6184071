// Package pdf lets a [load.Loader] read PDF files:
//
//	documents, err := load.Loader{PDF: pdf.Text}.Paths(ctx, "report.pdf")
//
// It runs PDFium as WebAssembly, so it needs no cgo and no other program. It is a
// module of its own because PDFium is large, and takes seconds to compile when
// a process reads its first file.
package pdf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/epitome/epitome/annotate/load"
)

// compiled keeps PDFium's machine code from one file to the next.
var compiled = wazero.NewCompilationCache()

// memoryPages bounds PDFium's memory to 1 GiB, in pages of 64 KiB.
const memoryPages = 1 << 14

// Text returns the text of a PDF, with a blank line between paragraphs and a form
// feed after each page. It stops once it has more than limit bytes. It is safe for
// concurrent use.
//
// A scan, and a file that needs a password, give [load.ErrFormat], and a damaged
// file gives [load.ErrMalformed]. Where only some pages cannot be read, the error
// names them and comes with the text of the rest.
func Text(ctx context.Context, data []byte, limit int) (string, error) {
	// Each file gets a sandbox of its own, which sees none of the machine's files.
	pool, err := webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().WithCompilationCache(compiled).WithCloseOnContextDone(true).
			WithMemoryLimitPages(memoryPages).WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling),
	})
	text := ""
	if err == nil {
		defer pool.Close()
		var engine pdfium.Pdfium
		if engine, err = pool.GetInstanceWithContext(ctx); err == nil {
			text, err = readPages(ctx, engine, data, limit)
		}
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return text, err
}

func readPages(ctx context.Context, engine pdfium.Pdfium, data []byte, limit int) (string, error) {
	file, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdfiumerrors.ErrPassword) || errors.Is(err, pdfiumerrors.ErrSecurity) {
		return "", fmt.Errorf("%w: the PDF is locked; save a copy with no password", load.ErrFormat)
	} else if err != nil {
		return "", damaged(err)
	}
	pages, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: file.Document})
	if err != nil {
		return "", damaged(err)
	}
	var (
		text strings.Builder
		// unread has the numbers of the pages whose words are not there as text.
		unread  []string
		inARow  bool
		lastBad = -2
	)
	for i := 0; i < pages.PageCount && text.Len() <= limit && ctx.Err() == nil; i++ {
		words, readable, err := readPage(engine, requests.Page{ByIndex: &requests.PageByIndex{Document: file.Document, Index: i}})
		if err != nil {
			return "", damaged(fmt.Errorf("page %d: %w", i+1, err))
		}
		if readable {
			text.WriteString(words)
		} else {
			unread, inARow, lastBad = append(unread, strconv.Itoa(i+1)), inARow || lastBad == i-1, i
		}
		text.WriteByte('\f')
	}
	switch {
	case strings.TrimSpace(text.String()) == "":
		return "", fmt.Errorf("%w: the PDF has no text that can be read, so it is probably a scan; run OCR on it first, as ocrmypdf does", load.ErrFormat)
	// One picture among many pages of text is a cover or a plate.
	case inARow || 4*len(unread) > pages.PageCount:
		const mostNamed = 10
		if len(unread) > mostNamed {
			unread = append(unread[:mostNamed], "and others")
		}
		return text.String(), fmt.Errorf("%w: some pages (%s) are scans with no text; run OCR on the PDF first", load.ErrFormat, strings.Join(unread, ", "))
	}
	return text.String(), nil
}

func damaged(err error) error {
	return fmt.Errorf("%w: the PDF cannot be read (%w); download or export it again", load.ErrMalformed, err)
}
