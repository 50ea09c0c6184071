package load_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/load"
)

const reviews = "id,rating,date,title,review\nr1,5,2024-03-01,Quick,The kettle boils fast.\nr2,2,2024-03-14,,\"The lid leaks, and it gets \"\"hot\"\".\"\n"

func TestARowIsADocument(t *testing.T) {
	documents := read(t, "a.csv", reviews)
	assert.Equal(t, []string{"turn{The kettle boils fast.}¶field{«rating»: 5}", "turn{The lid leaks, and it gets \"hot\".}¶field{«rating»: 2}"}, sketches(documents))
	assert.Equal(t, []string{"r1", "r2"}, ids(documents))
	assert.Equal(t, "Quick", documents[0].Title)
	assert.Equal(t, day(2024, 3, 1), documents[0].Date)
	assert.Equal(t, map[string]string{"rating": "5"}, documents[0].Metadata)

	with := func(separator string) string {
		return strings.NewReplacer(", ", ", ", ",", separator).Replace(reviews)
	}
	for _, saved := range []string{
		with(";"), with("\t"), with("|"), with(", "), "sep=;\n" + with(";"), "\ufeff" + strings.ReplaceAll(reviews, "\n", ",\r\n") + ",,,,\n  \n",
		"```csv\n" + reviews + "```\n", strings.Replace(reviews, "\n", "\n,-,,,\n", 1), strings.Replace(reviews, "2024-03-01", "45352", 1),
		"Kettle reviews,,,,\nExported by,Ana\n\n" + reviews, strings.NewReplacer("2024-03-01", "1/3/2024", "2024-03-14", "14/3/2024").Replace(reviews),
	} {
		assert.Equal(t, documents, read(t, "a.csv", saved), saved)
	}
}

func TestRows(t *testing.T) {
	for content, want := range map[string][]string{
		"Pros,Cons\nIt boils in a minute,The lid\n":                {"field{«Pros»: It boils in a minute}¶field{«Cons»: The lid}"},
		"5,The kettle boils fast.\n2,It leaks.\n":                  {"5¶The kettle boils fast.", "2¶It leaks."},
		"review\nGood, but slow.\nQuiet.\nLight.\n":                {"turn{Good, but slow.}", "turn{Quiet.}", "turn{Light.}"},
		"text\tn\n\"Great\" kettle\t1\n\"Open quote\t2\nLast\t3\n": {"turn{\"Great\" kettle}¶field{«n»: 1}", "turn{\"Open quote}¶field{«n»: 2}", "turn{Last}¶field{«n»: 3}"},
		"text,size\nA 5\" nail,\"a, b\"\n":                         {"turn{A 5\" nail}¶field{«size»: a, b}"},
		"date,text\n01/02/2024,Rain.<br />Snow.\n":                 {"turn{Rain.\nSnow.}¶field{«date»: 01/02/2024}"},
		"speaker,text\nAna,I agree.\n":                             {"turn{«Ana»: I agree.}"},
		"id,text\n1,One.\n1,Two.\n":                                {"turn{One.}", "turn{Two.}¶field{«id»: 1}"},
		"Plan,Price\nBasic,5\nTeam plan,12\n":                      {"table{«Plan | Price»\nrow{«Basic» | 5}\nrow{«Team plan» | 12}}"},
	} {
		assert.Equal(t, want, sketches(read(t, "a.csv", content)), content)
	}
}

func TestATableWithNoWordsIsRefused(t *testing.T) {
	for _, content := range []string{"1,2\n3,4e5\n", "when,level\n2024-03-01T10:00:00Z,NaN\n", "id,review\n"} {
		err := failure(load.Loader{}, "gauge.csv", content)
		require.ErrorIs(t, err, load.ErrFormat, content)
		require.ErrorContains(t, err, "gauge.csv")
	}
}
