package load_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"github.com/epitome/epitome/annotate/load"
)

func ExampleLoader_Read() {
	page := `<title>Harbour reopens</title><meta name="date" content="2024-03-01">
		<nav><a href="/">Home</a></nav><p>Ships returned on <b>Monday</b>.</p>`
	documents, err := load.Loader{}.Read(context.Background(), strings.NewReader(page), "harbour.html")
	if err != nil {
		log.Fatal(err)
	}
	d := documents[0]
	fmt.Println(d.ID, "|", d.Title, "|", d.Date.Format("2 January 2006"), "|", d.Text)
	// Output: harbour.html | Harbour reopens | 1 March 2024 | Ships returned on Monday.
}

func ExampleLoader_FS() {
	folder := fstest.MapFS{
		"notes.md": {Data: []byte("The dam *held*.")},
		"scan.pdf": {Data: []byte("%PDF-1.7")},
	}
	loader := load.Loader{Skip: func(err error) { fmt.Println("skipped", err) }}
	documents, err := loader.FS(context.Background(), folder)
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range documents {
		fmt.Println(d.ID, "|", d.Text)
	}
	// Output:
	// skipped file "scan.pdf": not a format that can be read: it is a PDF; convert it with pdftotext, or set Loader.PDF from the module annotate/load/pdf
	// notes.md | The dam held.
}
