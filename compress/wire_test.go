package compress_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestWireService(t *testing.T) {
	for text, want := range map[string][]string{
		"``The levee held,'' she said.":                           {`"The levee held," she said.`},
		"The levee _ built in 1950 _ held.":                       {"The levee — built in 1950 — held."},
		"The levee held (END OPTIONAL TRIM) all night.":           {"The levee held all night."},
		"(Reporting by Ines Okafor; Editing by Jon Lund)":         {},
		"OSLO, May 3 (Wire) - The levee held all night.":          {"The levee held all night."},
		"RETRACTED - The levee held all night.":                   {"RETRACTED - The levee held all night."},
		"Eds: Updates with new toll.":                             {},
		"Copyright 2005 The Coast Wire. All rights reserved.":     {},
		"Copyright law changed in 2005.":                          {"Copyright law changed in 2005."},
		"The Associated Press (AP) sued over max_size (a limit).": {"The Associated Press (AP) sued over max_size (a limit)."},
		"He is 6'2'' tall.":                                       {"He is 6'2'' tall."},
	} {
		assert.Equal(t, want, offered(t, compress.WireService{}, text), text)
	}
	summarytest.Kit{Cases: 6}.CheckCompressor(t, compress.WireService{})
}

func ExampleWireService() {
	ctx := context.Background()
	documents, err := annotate.Preparer{}.Prepare(ctx, annotate.Document{Text: "``It held,'' said Okafor _ an engineer."})
	if err != nil {
		panic(err)
	}
	fmt.Println(compress.WireService{}.Compress(ctx, &annotate.Topic{Documents: documents}, documents.Passages()[0]))
	// Output: ["It held," said Okafor — an engineer.] <nil>
}
