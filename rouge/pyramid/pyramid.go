package pyramid

import (
	"errors"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
)

var errInvalid = errors.New("pyramid: invalid input")

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errInvalid, fmt.Sprintf(format, args...))
}

func tooLarge(format string, args ...any) error {
	return fmt.Errorf("%w: %s", annotate.ErrTooLarge, fmt.Sprintf(format, args...))
}

// Pyramid is the weighted content of a topic's reference summaries. To build one
// by hand, set References and each SCU's UID and Weight.
type Pyramid struct {
	// Text holds all the references, each after its header.
	Text string
	// References holds the position of each reference in Text, without its header.
	// Scoring needs only their number. If a file has no startDocumentRegEx, the
	// spans are empty and there are as many as the heaviest SCU has contributors;
	// replace them if you know that there were more references.
	References []annotate.Span
	SCUs       []SCU
}

// SCU is a summary content unit: one fact, however it is worded.
type SCU struct {
	// UID is above 0, and unique within a pyramid.
	UID   int
	Label string
	// Weight is the number of references that express it.
	Weight int
	// Contributors lists the pieces of text that express the SCU. It is empty for an
	// SCU in a [Line].
	Contributors []Contributor
}

// Contributor is a piece of text that expresses an SCU.
type Contributor struct {
	Label string
	// Parts are byte ranges in the text of the pyramid or the peer. A contributor
	// has several parts if other words interrupt it.
	Parts []annotate.Span
}

// Peer is a summary whose content was matched against a pyramid.
type Peer struct {
	// Name identifies the summary in [Line.Summaries]. A file does not hold it.
	Name    string
	Text    string
	Pyramid *Pyramid
	// SCUs lists the SCUs that the summary expresses. Their contributors refer to
	// the summary's Text.
	SCUs []SCU
	// Unmatched has a contributor for each content unit that the pyramid lacks.
	Unmatched []Contributor
}

// Content lists the content units that a summary expresses.
type Content struct {
	// UIDs name the SCUs that the summary expresses, once for each time that it
	// does. As in DUCView, a repeat adds no weight but counts as a content unit.
	UIDs []int
	// Unmatched counts the summary's content units that match no SCU.
	Unmatched int
}

// Content returns the peer's content units, for [Pyramid.Score].
func (p *Peer) Content() Content {
	content := Content{Unmatched: len(p.Unmatched)}
	for _, scu := range p.SCUs {
		content.UIDs = append(content.UIDs, slices.Repeat([]int{scu.UID}, max(len(scu.Contributors), 1))...)
	}
	return content
}

// Scores are a summary's pyramid scores.
type Scores struct {
	// Weight is the total weight of the SCUs that the summary expresses.
	Weight int
	// Original is Weight divided by the highest weight possible for a summary with
	// as many content units, repeated and unmatched ones included. It is like
	// precision, and runs from 0 to 1.
	Original float64
	// Modified is Weight divided by the highest weight possible for the references'
	// mean number of SCUs. It is like recall, and exceeds 1 for a summary that says
	// more than a reference has room for. The mean is rounded up, whereas DUCView
	// rounds it down and so can give a higher score.
	Modified float64
}

// Score returns the scores of a summary's content.
func (p *Pyramid) Score(content Content) (Scores, error) {
	byUID, err := p.index()
	if err != nil {
		return Scores{}, err
	}
	if content.Unmatched < 0 {
		return Scores{}, invalid("Content.Unmatched is %d; it is a count", content.Unmatched)
	}
	var scores Scores
	uids := slices.Compact(slices.Sorted(slices.Values(content.UIDs)))
	for _, uid := range uids {
		scu, ok := byUID[uid]
		if !ok {
			return Scores{}, invalid("the pyramid has no SCU %d; count content that it lacks in Content.Unmatched", uid)
		}
		scores.Weight += scu.Weight
	}
	if scores.Weight > 0 {
		scores.Original = float64(scores.Weight) / float64(p.maxWeight(len(content.UIDs)+min(content.Unmatched, len(p.SCUs))))
		scores.Modified = float64(scores.Weight) / float64(p.maxWeight(p.meanSCUs()))
	}
	return scores, nil
}

// maxWeight returns the summed weight of the n heaviest SCUs.
func (p *Pyramid) maxWeight(n int) int {
	weights := make([]int, len(p.SCUs))
	for i, scu := range p.SCUs {
		weights[i] = scu.Weight
	}
	slices.Sort(weights)
	sum := 0
	for _, weight := range weights[len(weights)-min(max(n, 0), len(weights)):] {
		sum += weight
	}
	return sum
}

// meanSCUs rounds up. Each reference adds 1 to the weight of each of its SCUs.
func (p *Pyramid) meanSCUs() int {
	return (p.maxWeight(len(p.SCUs)) + len(p.References) - 1) / len(p.References)
}

// index checks the pyramid and returns its SCUs by UID.
func (p *Pyramid) index() (map[int]SCU, error) {
	if p == nil || len(p.References) == 0 {
		return nil, invalid("the pyramid has no references; give References an element for each")
	}
	byUID := make(map[int]SCU, len(p.SCUs))
	for _, scu := range p.SCUs {
		if _, repeated := byUID[scu.UID]; repeated || scu.UID <= 0 {
			return nil, invalid("an SCU has the uid %d; each needs its own, above 0", scu.UID)
		}
		if scu.Weight < 0 || scu.Weight > len(p.References) {
			return nil, invalid("SCU %d weighs %d, but there are %d references", scu.UID, scu.Weight, len(p.References))
		}
		byUID[scu.UID] = scu
	}
	return byUID, nil
}
