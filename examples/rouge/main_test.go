package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/epitome/epitome/rouge"
)

// runIn runs the program in a new folder that holds these files.
func runIn(t *testing.T, files map[string]string, args string) (string, error) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	var out strings.Builder
	err := run(t.Context(), strings.Fields(args), &out)
	return out.String(), err
}

const twoSystems = `<?xml version="1.0" encoding="ISO-8859-1"?>
<ROUGE-EVAL version="1.0"><EVAL ID="7">
<PEER-ROOT>
  .
</PEER-ROOT><model-root>.</model-root><INPUT-FORMAT TYPE="SPL"></INPUT-FORMAT>
<PEERS><P ID="b">model</P><P ID="a"> peer </P></PEERS><MODELS><M ID="A">model</M></MODELS>
</EVAL></ROUGE-EVAL>`

func sample() map[string]string {
	return map[string]string{
		"config.xml": twoSystems,
		"list":       "# one topic\n\npeer model\n",
		"peer":       "Crews came.\nThe dam held.\n",
		"model":      "The dam held and crews left early today.\n",
	}
}

func TestOutput(t *testing.T) {
	out, err := runIn(t, sample(), "-e nowhere -n1 -xd -c 90 config.xml a")
	require.NoError(t, err)
	assert.Equal(t, `---------------------------------------------
a ROUGE-1 Average_R: 0.50000 (90%-conf.int. 0.50000 - 0.50000)
a ROUGE-1 Average_P: 0.80000 (90%-conf.int. 0.80000 - 0.80000)
a ROUGE-1 Average_F: 0.61538 (90%-conf.int. 0.61538 - 0.61538)
.............................................
a ROUGE-1 Eval 7.a R:0.50000 P:0.80000 F:0.61538
`, out)
}

func TestFlagsChooseTheLines(t *testing.T) {
	for args, want := range map[string]string{
		"-a config.xml":                    "a ROUGE-L,b ROUGE-L",
		"-n 2 -w 1.20 -2 4 config.xml b":   "b ROUGE-1,b ROUGE-2,b ROUGE-L,b ROUGE-W-1.20,b ROUGE-S4",
		"-x -2 4 -u -z SPL list":           "X ROUGE-SU4",
		"-x -2 4 -u -U -z SPL list":        "X ROUGE-SU4",
		"-x -2 -1 -U -z SPL -- list label": "label ROUGE-S*,label ROUGE-SU*",
	} {
		out, err := runIn(t, sample(), args)
		require.NoError(t, err)
		var labels []string
		for line := range strings.Lines(out) {
			if label, _, ok := strings.Cut(line, " Average_F"); ok {
				labels = append(labels, label)
			}
		}
		assert.Equal(t, want, strings.Join(labels, ","), args)
	}
}

func TestFlagsReachTheScore(t *testing.T) {
	files := map[string]string{
		"list": "peer long short", "peer": "the dams held", "long": "the dam broke at noon", "short": "held",
		"smart_common_words.txt": "the\r\nat\r\n",
	}
	for args, want := range map[string]string{
		"":        "R:0.33333 P:0.33333 F:0.33333",
		"-m":      "R:0.50000 P:0.50000 F:0.50000",
		"-s -e .": "R:0.25000 P:0.25000 F:0.25000",
		"-f B":    "R:1.00000 P:0.33333 F:0.50000",
		"-fB -p1": "R:1.00000 P:0.33333 F:0.33333",
		"-l 1":    "R:0.50000 P:0.50000 F:0.50000",
		"-b 7":    "R:0.66667 P:0.50000 F:0.57143",
	} {
		out, err := runIn(t, files, "-n 1 -x -d -z SPL "+args+" list")
		require.NoError(t, err)
		assert.Contains(t, out, want, args)
	}
}

func TestEveryFormOfAFileScoresTheSame(t *testing.T) {
	const args = "-n 2 -w 1.2 -b 20 -z %s list"
	want, err := runIn(t, sample(), fmt.Sprintf(args, "SPL"))
	require.NoError(t, err)
	marked := func(head, line string) func(string) string {
		return func(text string) string {
			out := head
			for i, sentence := range strings.Split(strings.TrimSpace(text), "\n") {
				out += fmt.Sprintf(line, i+1, sentence)
			}
			return out
		}
	}
	for name, save := range map[string]func(string) string{
		"SEE":       marked("<html>\n<head><title>dam</title></head>\n", `<a name="%[1]d">[%[1]d]</a> <a href="#%[1]d" id=%[1]d>%s</a>`+"\n"),
		"SEE sized": marked("", `<a size="9" name="%[1]d">[%[1]d]</a> <a href="#%[1]d" id=%[1]d>%s</a>`+"\r\n"),
		"ISI":       marked("<DOC>\n", `<S SNTNO="%d">%s</S>`+"\n"),
		"SPL CRLF":  strings.NewReplacer("\n", "\r\n").Replace,
		"SPL CR":    strings.NewReplacer("\n", "\r").Replace,
		"SPL BOM":   func(text string) string { return "\ufeff" + text },
		"SPL UTF-16": func(text string) string {
			text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			require.NoError(t, err)
			return text
		},
	} {
		files := sample()
		files["peer"], files["model"] = save(files["peer"]), save(files["model"])
		if name[:3] == "SPL" {
			files["list"] = save(files["list"])
		}
		got, err := runIn(t, files, fmt.Sprintf(args, name[:3]))
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestMarkupCountsOnlyAtTheStartOfALine(t *testing.T) {
	for format, line := range map[string]string{"SEE": `<a name="1">[1]</a> <a href="#1" id=1>%s</a>`, "ISI": `<S SNTNO="1">%s</S>`} {
		kept, skipped := fmt.Sprintf(line, "The dam burst."), fmt.Sprintf(line, "Schools closed.")
		files := map[string]string{"list": "peer model", "model": kept, "peer": kept + skipped + "\n " + skipped + "\n<p>" + skipped}
		out, err := runIn(t, files, "-z "+format+" list")
		require.NoError(t, err)
		assert.Contains(t, out, "Average_F: 1.00000", format)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	t.Setenv("ROUGE_EVAL_HOME", "")
	files := sample()
	files["short"], files["missing"], files["empty"] = "\npeer\n", "peer nowhere", "# nothing"
	files["binary"], files["isi"], files["mixed"] = "p\x00", `<S SNTNO="1">Dam.</S>`, "isi isi"
	files["twice.xml"] = strings.Replace(twoSystems, `ID="b"`, `ID="a"`, 1)
	files["bare.xml"] = strings.Replace(twoSystems, `<M ID="A">model</M>`, "", 1)
	files["nameless.xml"] = strings.Replace(twoSystems, ` ID="7"`, "", 1)
	files["models.xml"] = strings.Replace(twoSystems, `<M ID="A">model</M>`, `<M ID="A">model</M><M ID="A">peer</M>`, 1)
	files["cut.xml"] = twoSystems[:200]
	for args, want := range map[string]string{
		"-3 HM -a config.xml":     `"-3" is not supported`,
		"-av config.xml":          `"-v" is not supported`,
		"--stem -a config.xml":    `"--stem" is not supported`,
		"-t 1 -a config.xml":      `"-t 1" is not supported`,
		"-z SIMPLE list":          `"SIMPLE" is not supported`,
		"-n two -a config.xml":    `-n takes a number from 0 to 64, not "two"`,
		"-n 1.5 -a config.xml":    "-n takes",
		"-p NaN -a config.xml":    "-p takes",
		"-r 0 -a config.xml":      "-r takes",
		"-f C -a config.xml":      "-f takes A or B",
		"-a -n":                   "-n needs a value",
		"-l 5 -b 5 -a config.xml": "not both",
		"-x -a config.xml":        "nothing to compute",
		"-s -a config.xml":        "-s needs smart_common_words.txt",
		"-a":                      "name a configuration file",
		"config.xml":              "use -a",
		"-a config.xml -m":        "flags go before",
		"config.xml c":            `no system "c", only ["a" "b"]`,
		"-a list":                 "use -z",
		"-z SPL config.xml":       "leave out -z",
		"-z SPL short":            "line 2 has one path",
		"-z SPL missing":          `cannot read "nowhere"`,
		"-z SPL empty":            "names no summary",
		"-z SPL binary":           "save it as UTF-8",
		"-z SEE list":             "no SEE markup",
		"-z SEE mixed":            "this is ISI, not SEE",
		"-a twice.xml":            `system "a" twice`,
		"-a models.xml":           `model "A" twice`,
		"-w 0.5 -a config.xml":    "-w takes a number from 1 to 5",
		"-a bare.xml":             "no reference",
		"-a nameless.xml":         "needs a printable ID",
		"-a cut.xml":              "cut.xml: XML syntax error",
	} {
		out, err := runIn(t, files, args)
		require.ErrorContains(t, err, want, args)
		assert.Empty(t, out, args)
	}
}

func TestAveragesEqualROUGE155(t *testing.T) {
	data := os.Getenv("EPITOME_DATA")
	if data == "" {
		t.Skip("needs rouge/public.jsonl: set EPITOME_DATA to the folder of outside corpora")
	}
	if !filepath.IsAbs(data) {
		data = filepath.Join("..", "..", data) // from the root of the checkout
	}
	cases, err := os.ReadFile(filepath.Join(data, "rouge", "public.jsonl"))
	require.NoError(t, err)
	want, err := os.ReadFile(filepath.Join(data, "rouge", "public-averages.txt"))
	require.NoError(t, err)
	files := map[string]string{}
	add := func(text string) {
		name := fmt.Sprint(len(files))
		files[name] = text
		files["list"] += name + " "
	}
	for line := range strings.Lines(string(cases)) {
		var pair rouge.Pair
		require.NoError(t, json.Unmarshal([]byte(line), &pair))
		for _, text := range append([]string{pair.Candidate}, pair.References...) {
			add(text)
		}
		files["list"] += "\n"
	}
	out, err := runIn(t, files, "-n 4 -w 1.2 -m -2 4 -u -f A -p 0.5 -t 0 -c 95 -r 1000 -d -z SPL list 1")
	require.NoError(t, err)
	var averages strings.Builder
	for line := range strings.Lines(out) {
		if strings.Contains(line, "Average") {
			averages.WriteString(line)
		}
	}
	assert.Equal(t, string(want), averages.String())
	assert.Less(t, strings.Index(out, "Eval 9.1"), strings.Index(out, "Eval 10.1"))
}
