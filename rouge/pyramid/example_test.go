package pyramid_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge/pyramid"
)

func floodPeer() *pyramid.Peer {
	file, err := os.Open("testdata/flood.pan")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	peer, err := pyramid.Reader{}.Peer(file)
	if err != nil {
		log.Fatal(err)
	}
	peer.Name = "15"
	return peer
}

func Example() {
	peer := floodPeer()
	scores, err := peer.Pyramid.Score(peer.Content())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("weight %d, original %.3f, modified %.3f\n", scores.Weight, scores.Original, scores.Modified)
	// Output: weight 4, original 0.571, modified 0.500
}

func ExampleLinker_Mark() {
	ctx := context.Background()
	documents, err := annotate.Preparer{}.Prepare(ctx, annotate.Document{ID: "wire", Text: "The dam above the town burst on Monday after a week of rain. " +
		"Nobody was hurt. Tourists were fond of the lake."})
	if err != nil {
		log.Fatal(err)
	}
	corpus := pyramid.NewCorpus("D0001", documents)
	if _, err := (pyramid.Linker{}).Mark(ctx, corpus, floodPeer()); err != nil {
		log.Fatal(err)
	}
	if _, err := corpus.WriteTo(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// <?xml version="1.0" encoding="UTF-8"?>
	// <collection name="D0001" version="1">
	//  <document name="wire">
	//   <line>The dam above the town burst on Monday after a week of rain.
	//    <annotation scu-count="1" sum-count="1" sums="15">
	//     <scu uid="1" label="The dam burst" weight="3"></scu>
	//    </annotation>
	//   </line>
	//   <line>Nobody was hurt.</line>
	//   <line>Tourists were fond of the lake.
	//    <annotation scu-count="0" sum-count="1" sums="15"></annotation>
	//   </line>
	//  </document>
	// </collection>
}

func ExampleCorrelate() {
	modified := []float64{0.21, 0.35, 0.30, 0.42, 0.18}
	judged := []float64{2.4, 2.9, 3.0, 3.3, 2.1}
	c, err := pyramid.Correlate(modified, judged)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f %.2f %.2f\n", c.Pearson, c.Spearman, c.Kendall)
	// Output: 0.96 0.90 0.80
}
