package coref

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// A calibration is a table, so that using it needs no arithmetic that differs
// between platforms. It has a row for each situation, and a column for each
// step of lead, in thousandths.
type calibration [situations][leadSteps]uint16

// situation sorts links by how far a lead can be trusted.
type situation uint8

const (
	onlyPerson  situation = iota
	rivalPerson           // another person nearby could be meant
	ofIt
	ofThey
	ofName
	situations
)

func situationOf(m *mention, joined *chain, candidates []*chain) situation {
	if m.form > she {
		return ofIt + situation(m.form-it)
	}
	const nearby = 2 // sentences
	if slices.ContainsFunc(candidates, func(c *chain) bool {
		return c != nil && c != joined && c.anchor != nil && c.anchor.kind == annotate.Person &&
			m.sentence-c.latest.sentence <= nearby && !c.hint.isAgainst(m.form) && c.pronouns[he+she-m.form] == 0
	}) {
		return rivalPerson
	}
	return onlyPerson
}

const (
	leadSteps = 128
	// leadStep is the width of a column, in updates of the perceptron.
	leadStep = 2
)

// confidence rates the link of a mention to a chain. A pronoun that follows another
// is only as sure of its name as that one was.
func (c *calibration) confidence(m *mention, joined *chain, candidates []*chain, lead float64) float64 {
	confidence := float64(c[situationOf(m, joined, candidates)][int(min(lead/leadStep, leadSteps-1))]) / 1000
	if m.form.isPronoun() && joined.latest.form.isPronoun() {
		return min(confidence, joined.latest.confidence)
	}
	return confidence
}

func openCalibration(file model.File) (*calibration, error) {
	data, err := file.Data(calibrationSection, revision)
	if err != nil {
		return nil, err
	}
	c := &calibration{}
	if _, err := binary.Decode(data, binary.LittleEndian, c); err != nil || slices.ContainsFunc(c[:], func(row [leadSteps]uint16) bool { return slices.Max(row[:]) > 1000 }) {
		return nil, fmt.Errorf("%w: its %s is not a table of confidences; train it again", model.ErrDamaged, calibrationSection)
	}
	return c, nil
}

// outcome is a link made in a document that the ranker had not seen.
type outcome struct {
	situation situation
	lead      float64
	right     bool
}

// calibrate fits a rising curve to the outcomes of each situation (isotonic
// regression), and returns it encoded.
func calibrate(outcomes []outcome) []byte {
	slices.SortStableFunc(outcomes, func(a, b outcome) int { return cmp.Compare(a.lead, b.lead) })
	var c calibration
	for f := range c {
		bins := risingBins(slices.DeleteFunc(slices.Clone(outcomes), func(o outcome) bool { return o.situation != situation(f) }))
		for step := range leadSteps {
			c[f][step] = uint16(math.Round(1000 * interpolate(bins, (float64(step)+0.5)*leadStep)))
		}
	}
	data, _ := binary.Append(nil, binary.LittleEndian, &c) // a fixed-size array cannot fail
	return data
}

type bin struct{ count, right, leads float64 }

// share is smoothed, so that few outcomes never make a link look sure.
func (b bin) share() float64 { return (b.right + 1) / (b.count + 2) }
func (b bin) lead() float64  { return b.leads / b.count }

func risingBins(sorted []outcome) []bin {
	const least = 40
	var bins []bin
	for chunk := range slices.Chunk(sorted, least) {
		b := bin{count: float64(len(chunk))}
		for _, o := range chunk {
			b.right, b.leads = b.right+float64(model.Bool(o.right)), b.leads+o.lead
		}
		for n := len(bins) - 1; n >= 0 && (bins[n].share() >= b.share() || b.count < least); n-- {
			b, bins = bin{b.count + bins[n].count, b.right + bins[n].right, b.leads + bins[n].leads}, bins[:n]
		}
		bins = append(bins, b)
	}
	return bins
}

func interpolate(bins []bin, lead float64) float64 {
	next := slices.IndexFunc(bins, func(b bin) bool { return b.lead() > lead })
	switch {
	case len(bins) == 0:
		return bin{}.share()
	case next == 0:
		return bins[0].share()
	case next < 0:
		return bins[len(bins)-1].share()
	}
	low, high := bins[next-1], bins[next]
	return low.share() + (high.share()-low.share())*(lead-low.lead())/(high.lead()-low.lead())
}
