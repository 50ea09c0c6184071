package experiment

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/epitome/epitome/annotate"
)

const (
	corpusVersion = 1
	// maxLineBytes leaves room for the most text that a collection takes by default.
	maxLineBytes = 256 << 20
)

type clusterLine struct {
	Version   int            `json:"version"`
	ID        string         `json:"id"`
	Documents []documentLine `json:"documents"`
	Known     []documentLine `json:"known"`
	Topics    []Topic        `json:"topics"`
}

type documentLine struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	URL    string  `json:"url"`
	Text   *string `json:"text"`
	Date   string  `json:"date"`
	Weight float64 `json:"weight"`
}

// ReadJSONL reads a corpus that has one cluster on each line:
//
//	{"id": "...",
//	 "documents": [{"id": "...", "text": "...", "title": "...", "date": "2005-01-08"}],
//	 "topics": [{"id": "...", "query": "...", "words": 250, "references": ["..."]}]}
//
// The keys are the fields of [Cluster], [Topic] and [annotate.Document] in lower
// case, and others are ignored. A line may have a "version", which is 1, and may
// take up to 256 MiB. The corpus has no name.
func ReadJSONL(r io.Reader) (Corpus, error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineBytes)
	var corpus Corpus
	seen := map[string]bool{}
	number := 1
	for ; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		cluster, err := parseCluster(lines.Bytes())
		if err == nil {
			err = cluster.validate(seen)
		}
		if err != nil {
			return Corpus{}, fmt.Errorf("%w: line %d: %w", ErrInvalidCorpus, number, err)
		}
		corpus.Clusters = append(corpus.Clusters, cluster)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return Corpus{}, fmt.Errorf("%w: line %d is over 256 MiB; split the cluster", ErrInvalidCorpus, number)
	}
	if err := lines.Err(); err != nil {
		return Corpus{}, err
	}
	return corpus, corpus.Validate()
}

func parseCluster(text []byte) (Cluster, error) {
	// The decoder would put U+FFFD in place of such bytes and say nothing.
	if !utf8.Valid(text) {
		return Cluster{}, errors.New("it is not UTF-8; save the file as UTF-8")
	}
	var line clusterLine
	if err := json.Unmarshal(text, &line); err != nil {
		return Cluster{}, fmt.Errorf("%w; each line must be one JSON object that holds a whole cluster", err)
	}
	if line.Version != 0 && line.Version != corpusVersion {
		return Cluster{}, fmt.Errorf("it has version %d, and this program reads %d; update the program", line.Version, corpusVersion)
	}
	documents, documentsErr := parseDocuments(line.Documents)
	known, knownErr := parseDocuments(line.Known)
	return Cluster{ID: line.ID, Documents: documents, Known: known, Topics: line.Topics}, errors.Join(documentsErr, knownErr)
}

func parseDocuments(lines []documentLine) ([]annotate.Document, error) {
	var documents []annotate.Document
	for _, line := range lines {
		if line.Text == nil {
			return nil, fmt.Errorf(`document %q has no "text"`, line.ID)
		}
		d := annotate.Document{ID: line.ID, Title: line.Title, URL: line.URL, Text: *line.Text, Weight: line.Weight}
		if line.Date != "" {
			layout := time.RFC3339
			if len(line.Date) <= len(time.DateOnly) {
				layout = time.DateOnly
			}
			var err error
			if d.Date, err = time.Parse(layout, line.Date); err != nil {
				return nil, fmt.Errorf("document %q has the date %q; write it as 2005-01-08 or 2005-01-08T09:30:00Z", line.ID, line.Date)
			}
		}
		documents = append(documents, d)
	}
	return documents, nil
}
