package experiment

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// NIST's topic files have bare ampersands and no root, so no XML parser fits.
var (
	topicTag    = regexp.MustCompile(`(?i)<topic(\s[^<>]*)?>`)
	idAttribute = regexp.MustCompile(`(?i)\bid\s*=\s*["']?\s*([\w-]+)`)
	topicField  = regexp.MustCompile(`(?i)<(/?[a-z][\w-]*)(?:\s[^<>]*)?>`)
	updateTag   = regexp.MustCompile(`^(?:docs-|docset)([a-c])$`)
	topicNumber = regexp.MustCompile(`^D\d{3,4}[A-Z]?$`)
)

// statement is one topic of a topic file. Its ID is in upper case.
type statement struct {
	Topic
	// sets are the letters of its update sets, in order. A main task has none.
	sets []string
}

func parseStatements(text string) ([]statement, error) {
	var statements []statement
	bodies := topicTag.Split(text, -1)
	for i, tag := range topicTag.FindAllString(text, -1) {
		s := parseStatement(bodies[i+1])
		if id := idAttribute.FindStringSubmatch(tag); id != nil {
			s.ID = id[1]
		}
		if s.ID = strings.ToUpper(s.ID); !topicNumber.MatchString(s.ID) {
			return nil, fmt.Errorf("topic %d has the id %q, where NIST's are like D0601A", i+1, s.ID)
		}
		if s.Title == "" && s.Query == "" {
			return nil, fmt.Errorf("topic %s has no title or narrative", s.ID)
		}
		statements = append(statements, s)
	}
	return statements, nil
}

func parseStatement(body string) statement {
	var s statement
	texts := topicField.Split(body, -1)
	for i, tag := range topicField.FindAllStringSubmatch(body, -1) {
		text := strings.Join(strings.Fields(html.UnescapeString(texts[i+1])), " ")
		switch name := strings.ToLower(tag[1]); name {
		case "num":
			s.ID = text
		case "title":
			s.Title = text
		case "narr", "narrative":
			s.Query = text
		case "granularity":
			s.Granularity = map[string]annotate.Granularity{"general": annotate.General, "specific": annotate.Specific}[strings.ToLower(text)]
		default:
			if set := updateTag.FindStringSubmatch(name); set != nil {
				s.sets = append(s.sets, strings.ToUpper(set[1]))
			}
		}
	}
	slices.Sort(s.sets)
	s.sets = slices.Compact(s.sets)
	return s
}
