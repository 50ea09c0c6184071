package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/mapping"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize/answer"
)

const (
	// passageSentences is the most sentences in one indexed passage.
	passageSentences = 5
	// An index records the layout of its passages under versionKey.
	versionKey, version = "epitome-passages", "1"
)

// index is an [answer.Retriever] over passages on disk.
type index struct{ bleve.Index }

// passage is what bleve stores. Only Text is searched.
type passage struct {
	Document string  `json:"document"`
	Offset   float64 `json:"offset"`
	Text     string  `json:"text"`
}

func layout() mapping.IndexMapping {
	text, document, offset := bleve.NewTextFieldMapping(), bleve.NewKeywordFieldMapping(), bleve.NewNumericFieldMapping()
	text.Analyzer, text.IncludeTermVectors = en.AnalyzerName, false
	document.Index, offset.Index = false, false
	fields := bleve.NewDocumentStaticMapping()
	for name, field := range map[string]*mapping.FieldMapping{"text": text, "document": document, "offset": offset} {
		field.IncludeInAll, field.DocValues = false, false
		fields.AddFieldMappingsAt(name, field)
	}
	m := bleve.NewIndexMapping()
	m.DefaultMapping, m.ScoringModel = fields, "bm25"
	return m
}

func createIndex(path string) (index, error) {
	created, err := bleve.New(path, layout())
	if err != nil {
		return index{}, fmt.Errorf("%s: %w; name a new folder, or leave out the paths to ask the index that is there", path, err)
	}
	return index{created}, nil
}

// finish marks the index as whole, so that one whose making was cut short is refused.
func (x index) finish() error { return x.SetInternal([]byte(versionKey), []byte(version)) }

func openIndex(path string) (index, error) {
	opened, err := bleve.OpenUsing(path, map[string]any{"read_only": true})
	if err != nil {
		return index{}, fmt.Errorf("%s: %w; make an index first, by naming the files to put in it", path, err)
	}
	if stored, err := opened.GetInternal([]byte(versionKey)); err != nil || string(stored) != version {
		opened.Close()
		return index{}, fmt.Errorf("%s is not a finished index of version %s; make a new one", path, version)
	}
	return index{opened}, nil
}

// add cuts a document into passages of whole sentences, and adds them to a batch.
func add(ctx context.Context, batch *bleve.Batch, rules *annotate.Rules, d annotate.Document) error {
	if err := rules.Annotate(ctx, &d, annotate.Basic); err != nil {
		return err
	}
	for first := 0; first < len(d.Sentences); first += passageSentences {
		start, end := d.Sentences[first].Start, d.Sentences[min(first+passageSentences, len(d.Sentences))-1].End
		if err := batch.Index(d.ID+"@"+strconv.Itoa(start), passage{d.ID, float64(start), d.Text[start:end]}); err != nil {
			return err
		}
	}
	return nil
}

// Retrieve implements [answer.Retriever].
func (x index) Retrieve(ctx context.Context, keywords string, sentences int) ([]answer.Hit, error) {
	match := bleve.NewMatchQuery(keywords)
	match.SetField("text")
	request := bleve.NewSearchRequestOptions(match, (sentences+passageSentences-1)/passageSentences, 0, false)
	if keywords == "" {
		request.Query = bleve.NewMatchAllQuery()
	}
	request.Fields = []string{"document", "offset", "text"}
	request.SortBy([]string{"-_score", "_id"})
	result, err := x.SearchInContext(ctx, request)
	if err != nil {
		return nil, err
	}
	hits := make([]answer.Hit, len(result.Hits))
	for i, found := range result.Hits {
		offset, _ := found.Fields["offset"].(float64)
		hits[i].Offset = int(offset)
		hits[i].Passage.ID, _ = found.Fields["document"].(string)
		hits[i].Passage.Text, _ = found.Fields["text"].(string)
	}
	return hits, nil
}
