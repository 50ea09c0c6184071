package main

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// An evaluation is one system's summary of one topic, with the references.
type evaluation struct {
	name       string // "topic.system"
	format     format
	candidate  string
	references []string
}

// readConfiguration returns the evaluations of each system asked for.
func readConfiguration(o *options) (systems map[string][]evaluation, err error) {
	text, err := readText(o.path)
	if err != nil {
		return nil, err
	}
	if o.listFormat != "" {
		systems, err = parseList(text, o.listFormat, o.system)
	} else {
		systems, err = parseXML(text)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", o.path, err)
	case len(systems) == 0:
		return nil, fmt.Errorf("%s names no summary to score", o.path)
	case o.system == "":
		return systems, nil
	case systems[o.system] == nil:
		return nil, fmt.Errorf("%s has no system %q, only %q", o.path, o.system, slices.Sorted(maps.Keys(systems)))
	}
	return map[string][]evaluation{o.system: systems[o.system]}, nil
}

func parseList(text string, f format, system string) (map[string][]evaluation, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		return nil, errors.New("this is XML, not a list of paths: leave out -z")
	}
	systems := map[string][]evaluation{}
	for i, line := range strings.Split(text, "\n") {
		switch paths := strings.Fields(line); {
		case len(paths) == 0 || strings.HasPrefix(paths[0], "#"):
		case len(paths) == 1:
			return nil, fmt.Errorf("line %d has one path: give a candidate and then its references", i+1)
		default:
			name := fmt.Sprint(len(systems[system])+1, ".", system)
			systems[system] = append(systems[system], evaluation{name, f, paths[0], paths[1:]})
		}
	}
	return systems, nil
}

// An element is any XML element, since ROUGE-1.5.5 takes names in any case.
type element struct {
	XMLName  xml.Name
	ID       string    `xml:"ID,attr"`
	Type     string    `xml:"TYPE,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

func (e element) all(name string) (found []element) {
	for _, child := range e.Children {
		if strings.EqualFold(child.XMLName.Local, name) {
			found = append(found, child)
		}
	}
	return found
}

func (e element) first(name string) element { return append(e.all(name), element{})[0] }

func (e element) pathUnder(root element) string {
	return filepath.Join(strings.TrimSpace(root.Text), strings.TrimSpace(e.Text))
}

func parseXML(text string) (map[string][]evaluation, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already, whatever its declaration says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var root element
	if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
		return nil, errors.New("this is not XML: for a list of paths, use -z")
	} else if err != nil {
		return nil, err
	}
	systems, seen := map[string][]evaluation{}, map[string]bool{}
	for _, topic := range root.all("EVAL") {
		f, err := parseFormat(topic.first("INPUT-FORMAT").Type)
		if err != nil {
			return nil, fmt.Errorf("EVAL %q: %w", topic.ID, err)
		}
		peerRoot, modelRoot := topic.first("PEER-ROOT"), topic.first("MODEL-ROOT")
		var references []string
		models := map[string]bool{}
		for _, model := range topic.first("MODELS").all("M") {
			if models[model.ID] && model.ID != "" {
				return nil, fmt.Errorf("EVAL %q has model %q twice: give each its own ID", topic.ID, model.ID)
			}
			models[model.ID] = true
			references = append(references, model.pathUnder(modelRoot))
		}
		for _, peer := range topic.first("PEERS").all("P") {
			name := topic.ID + "." + peer.ID
			switch {
			case topic.ID == "" || peer.ID == "" || strings.ContainsFunc(name, unicode.IsControl):
				return nil, fmt.Errorf("EVAL %q, P %q: each needs a printable ID", topic.ID, peer.ID)
			case len(references) == 0:
				return nil, fmt.Errorf("EVAL %q has no reference: add an M to its MODELS", topic.ID)
			case seen[name]:
				return nil, fmt.Errorf("EVAL %q has system %q twice: give each its own ID", topic.ID, peer.ID)
			}
			seen[name] = true
			systems[peer.ID] = append(systems[peer.ID], evaluation{name, f, peer.pathUnder(peerRoot), references})
		}
	}
	return systems, nil
}
