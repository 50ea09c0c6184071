// Package names lists names from around the world, which WordNet and the
// labelled corpora mostly lack. The lists are model-written, from general
// knowledge and no corpus. They are features for a trained model and a source of
// names to swap into its examples; none labels a word by itself.
package names

import (
	"embed"
	"strings"

	"github.com/epitome/epitome/annotate/english/internal/wordclass"
)

//go:embed *.txt
var files embed.FS

// All returns the names of each use.
func All() map[wordclass.Use][]string {
	all := map[wordclass.Use][]string{}
	for file, use := range map[string]wordclass.Use{
		"given": wordclass.GivenName, "family": wordclass.FamilyName, "titles": wordclass.Title,
		"places": wordclass.Place, "place-words": wordclass.PlaceWord,
		"organizations": wordclass.Organization, "organization-words": wordclass.OrganizationWord,
		"peoples": wordclass.People, "others": wordclass.OtherName,
	} {
		data, _ := files.ReadFile(file + ".txt") // embedded, so it is there
		for name := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == ',' || r == '\n' }) {
			all[use] = append(all[use], strings.TrimSpace(name))
		}
	}
	return all
}
