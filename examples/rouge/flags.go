package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/epitome/epitome/rouge"
)

const usage = `usage: rouge [flags] CONFIG [SYSTEM]

  -a        score every system in CONFIG, not only SYSTEM
  -z FORMAT CONFIG is a list, each line a candidate's path and its references'
            paths; FORMAT is SPL, SEE or ISI, and SYSTEM a label (default X)
  -n N      ROUGE-1 to ROUGE-N
  -x        no ROUGE-L
  -w W      ROUGE-W with weight W from 1 to 5, such as 1.2
  -2 GAP    ROUGE-S with at most GAP words between a pair, -1 for any number
  -u        ROUGE-SU in place of ROUGE-S
  -U        both ROUGE-S and ROUGE-SU, unless -u is given too
  -m        stem
  -s        drop the words of smart_common_words.txt in the data folder
  -e DIR    the data folder (default $ROUGE_EVAL_HOME); only -s reads it
  -l N      keep the first N words of each summary
  -b N      keep the first N bytes of each summary
  -f A|B    pool the references (A, the default) or take the best (B)
  -p ALPHA  the weight of precision in F, from 0 to 1 (default 0.5)
  -c LEVEL  the confidence level, as a percentage (default 95)
  -r N      the number of bootstrap samples (default 1000)
  -t 0      average over evaluations, which is the default
  -d        print each evaluation's scores too
  -h        print this help
`

var errHelp = errors.New("help requested")

type options struct {
	config        rouge.Config
	metricNames   []string
	bootstrap     rouge.Bootstrap
	confidence    string // as typed, which is how it is printed
	dropStopWords bool
	dataFolder    string
	perEvaluation bool
	path          string
	listFormat    format // empty for an XML configuration
	system        string // empty for all
}

// flags maps the letters given to their values.
type flags map[rune]string

// getopt reads flags as Perl's Getopt::Std does. Package flag cannot, since
// scripts write -n2 and -amu.
func getopt(args []string) (flags, []string, error) {
	given := flags{}
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		word := args[0]
		if args = args[1:]; word == "--" {
			break
		}
	letters:
		for i, letter := range word[1:] {
			switch rest := word[i+2:]; {
			case letter == 'h' || letter == 'H' || word == "--help":
				return nil, nil, errHelp
			case letter == '-':
				return nil, nil, fmt.Errorf("flag %q is not supported: -h lists those that are", word)
			case strings.ContainsRune("admsuUx", letter):
				given[letter] = ""
			case !strings.ContainsRune("2bceflnprtwz", letter):
				return nil, nil, fmt.Errorf("flag %q is not supported: -h lists those that are", "-"+string(letter))
			case rest != "":
				given[letter] = rest
				break letters
			case len(args) == 0:
				return nil, nil, fmt.Errorf("flag -%c needs a value", letter)
			default:
				given[letter], args = args[0], args[1:]
			}
		}
	}
	return given, args, nil
}

func (f flags) has(letter rune) bool {
	_, ok := f[letter]
	return ok
}

// number stores a flag's value, if the flag was given.
func number[T int | float64](f flags, letter rune, least, most T, into *T) error {
	if !f.has(letter) {
		return nil
	}
	x, err := strconv.ParseFloat(f[letter], 64)
	if *into = T(x); err != nil || float64(*into) != x || *into < least || *into > most {
		return fmt.Errorf("flag -%c takes a number from %v to %v, not %q", letter, least, most, f[letter])
	}
	return nil
}

func parseFlags(args []string) (*options, error) {
	f, args, err := getopt(args)
	if err != nil {
		return nil, err
	}
	o := &options{
		config:        rouge.Config{Preset: rouge.Perl, Stem: f.has('m'), Alpha: new(0.5)},
		bootstrap:     rouge.Bootstrap{Preset: rouge.Perl},
		confidence:    cmp.Or(f['c'], "95"),
		dropStopWords: f.has('s'),
		dataFolder:    cmp.Or(f['e'], os.Getenv("ROUGE_EVAL_HOME")),
		perEvaluation: f.has('d'),
	}
	if f.has('t') && f['t'] != "0" {
		return nil, fmt.Errorf("flag %q is not supported: only -t 0 is", "-t "+f['t'])
	}
	if f['f'] == "B" {
		o.config.Pooling = rouge.BestRecall
	} else if f.has('f') && f['f'] != "A" {
		return nil, fmt.Errorf("flag -f takes A or B, not %q", f['f'])
	}
	return o, cmp.Or(
		number(f, 'l', 0, unlimited, &o.config.MaxWords),
		number(f, 'b', 0, unlimited, &o.config.MaxBytes),
		number(f, 'p', 0, 1, o.config.Alpha),
		number(f, 'c', 1, 100, &o.bootstrap.Confidence),
		number(f, 'r', 1, 1_000_000, &o.bootstrap.Samples),
		o.chooseMetrics(f),
		o.chooseInput(f, args),
	)
}

const unlimited = 1_000_000_000

func (o *options) chooseMetrics(f flags) error {
	var n, gap int
	var weight float64
	if err := cmp.Or(number(f, 'n', 0, 64, &n), number(f, '2', -unlimited, unlimited, &gap), number(f, 'w', 1, 5, &weight)); err != nil {
		return err
	}
	add := func(wanted bool, m rouge.Metric, name string) {
		if wanted {
			o.config.Metrics, o.metricNames = append(o.config.Metrics, m), append(o.metricNames, cmp.Or(name, m.String()))
		}
	}
	for i := range n {
		add(true, rouge.N(i+1), "")
	}
	add(!f.has('x'), rouge.SummaryL(), "ROUGE-L")
	add(f.has('w'), rouge.W(weight), "ROUGE-W-"+f['w'])
	add(f.has('2') && !f.has('u'), rouge.S(gap), "")
	add(f.has('2') && (f.has('U') || f.has('u')), rouge.SU(gap), "")
	if len(o.metricNames) == 0 {
		return errors.New("-x leaves nothing to compute: add -n, -w or -2")
	}
	return nil
}

func (o *options) chooseInput(f flags, args []string) (err error) {
	switch {
	case len(args) == 0:
		return errors.New("name a configuration file; -h prints the usage")
	case len(args) > 2 || len(args) == 2 && strings.HasPrefix(args[1], "-"):
		return fmt.Errorf("unexpected %q: flags go before the configuration file", args[1:])
	}
	o.path = args[0]
	if len(args) == 2 && (f.has('z') || !f.has('a')) {
		o.system = args[1]
	}
	if f.has('z') {
		o.system = cmp.Or(o.system, "X")
		o.listFormat, err = parseFormat(f['z'])
	} else if o.system == "" && !f.has('a') {
		err = errors.New("name a system after the configuration file, or use -a for all")
	}
	return err
}
