package experiment

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/bom"
)

const (
	// linesVersion is that of corpora and of files of outputs.
	linesVersion = 1
	// maxLineBytes leaves room for the most text that a collection takes by default.
	maxLineBytes = 256 << 20
)

type clusterLine struct {
	Version   int            `json:"version"`
	ID        string         `json:"id"`
	Documents []documentLine `json:"documents"`
	Known     []documentLine `json:"known"`
	Folder    string         `json:"folder"`
	Package   string         `json:"package"`
	Topics    []struct {
		Topic
		Kind string `json:"kind"`
	} `json:"topics"`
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
// take up to 256 MiB. The corpus has no name. Clusters that have a "folder" in
// place of "documents" need [LoadUnder].
func ReadJSONL(r io.Reader) (Corpus, error) {
	return readJSONL(r, func(line clusterLine) ([]annotate.Document, error) {
		return nil, fmt.Errorf(`cluster %q has a "folder" of documents; read the corpus with LoadUnder`, line.ID)
	})
}

func readJSONL(r io.Reader, readFolder func(clusterLine) ([]annotate.Document, error)) (Corpus, error) {
	var corpus Corpus
	seen := map[string]bool{}
	err := eachLine(r, func(text []byte) error {
		cluster, err := parseCluster(text, readFolder)
		if err != nil {
			return err
		}
		corpus.Clusters = append(corpus.Clusters, cluster)
		return cluster.validate(seen)
	})
	if errors.As(err, new(lineError)) {
		err = fmt.Errorf("%w: %w", ErrInvalidCorpus, err)
	}
	if err != nil {
		return Corpus{}, err
	}
	return corpus, corpus.Validate()
}

// lineError is a fault in what a line holds, as opposed to a failure to read it.
type lineError struct{ error }

func (e lineError) Unwrap() error { return e.error }

// eachLine calls parse on each line that is not blank, and stops at the first error.
func eachLine(r io.Reader, parse func([]byte) error) error {
	lines := bufio.NewScanner(bom.NewReader(r))
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan(); number++ {
		var err error
		// The JSON decoder would silently put U+FFFD in place of invalid bytes.
		if !utf8.Valid(lines.Bytes()) {
			err = errors.New("it is not UTF-8; save the file as UTF-8")
		} else if len(bytes.TrimSpace(lines.Bytes())) > 0 {
			err = parse(lines.Bytes())
		}
		if err != nil {
			return lineError{fmt.Errorf("line %d: %w", number, err)}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return lineError{fmt.Errorf("line %d is over 256 MiB; split it", number)}
	}
	return lines.Err()
}

func checkVersion(version int) error {
	if version != 0 && version != linesVersion {
		return fmt.Errorf("it has version %d, and this program reads %d; update the program", version, linesVersion)
	}
	return nil
}

func parseCluster(text []byte, readFolder func(clusterLine) ([]annotate.Document, error)) (Cluster, error) {
	var line clusterLine
	if err := json.Unmarshal(text, &line); err != nil {
		return Cluster{}, fmt.Errorf("%w; each line must be one JSON object that holds a whole cluster", err)
	}
	if err := checkVersion(line.Version); err != nil {
		return Cluster{}, err
	}
	cluster := Cluster{ID: line.ID}
	for _, topic := range line.Topics {
		topic.Type = cmp.Or(topic.Type, topic.Kind)
		cluster.Topics = append(cluster.Topics, topic.Topic)
	}
	var documentsErr, knownErr error
	if line.Folder != "" && len(line.Documents) == 0 {
		cluster.Documents, documentsErr = readFolder(line)
	} else {
		cluster.Documents, documentsErr = parseDocuments(line.Documents)
	}
	cluster.Known, knownErr = parseDocuments(line.Known)
	return cluster, errors.Join(documentsErr, knownErr)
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
