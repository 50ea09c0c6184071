package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate/english/internal/wordclass"
)

// WordNet's lexicographer files.
const (
	groupFile    = 14
	locationFile = 15
	objectFile   = 17
	personFile   = 18
)

func (f facts) addWordNet(folder string) error {
	files := map[string]int{} // by synset offset and word
	for _, part := range []string{"noun", "verb", "adj", "adv"} {
		data, err := os.ReadFile(filepath.Join(folder, "data."+part))
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(data)) {
			if line[0] == ' ' {
				continue
			}
			line, _, _ = strings.Cut(line, "|")
			fields := strings.Fields(line)
			file, _ := strconv.Atoi(fields[1])
			count, _ := strconv.ParseInt(fields[3], 16, 0)
			for i := range int(count) {
				word, _, _ := strings.Cut(fields[4+2*i], "(")
				switch {
				case word != strings.ToLower(word):
					f.addName(word, part, file, slices.Contains(fields, "@i"))
				case !strings.ContainsAny(word, "_-0123456789"):
					f.add(word, wordclass.Common)
					if part == "noun" {
						files[fields[0]+word] = file
					}
				}
			}
		}
	}
	index, err := os.ReadFile(filepath.Join(folder, "index.noun"))
	for line := range strings.Lines(string(index)) {
		// The line ends with the word's synsets, most frequent first.
		fields := strings.Fields(line)
		if i := slices.IndexFunc(fields, func(offset string) bool { return files[offset+fields[0]] != 0 }); i >= 0 {
			f.of(fields[0]).file = files[fields[i]+fields[0]]
		}
	}
	return err
}

func (f facts) addName(name, part string, file int, isInstance bool) {
	words := strings.Split(name, "_")
	if !unicode.IsUpper(rune(name[0])) || strings.ContainsAny(name, "0123456789") {
		return
	}
	switch capitalized := unicode.IsUpper(rune(words[len(words)-1][0])); {
	case !capitalized:
	case part != "noun" || file == personFile && !isInstance:
		f.add(name, wordclass.People)
	case file == personFile && len(words) == 1:
		f.add(name, wordclass.FamilyName)
	case file == personFile:
		f.add(name, wordclass.Person)
		if f.of(words[0]).use&wordclass.Title == 0 {
			f.add(words[0], wordclass.GivenName)
		}
	case file == locationFile || file == objectFile && isInstance:
		f.add(name, wordclass.Place)
	case file == groupFile:
		f.add(name, wordclass.Organization)
	default:
		f.add(name, wordclass.OtherName)
	}
}
