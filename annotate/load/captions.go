package load

import (
	"context"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/bom"
	"github.com/epitome/epitome/internal/char"
)

const timestamp = `((?:\d{1,4}:)?\d{1,2}:\d{1,2}(?:[.,:]\d{1,9})?)`

var (
	cueTiming = regexp.MustCompile(`^\s*` + timestamp + `\s*-->\s*` + timestamp)
	voiceTag  = regexp.MustCompile(`<v(?:\.[\w.-]+)?\s+([^<>]*)>`)
	// Any other text between angle brackets is what somebody said.
	cueMarkup = regexp.MustCompile(`(?i)</?(?:[biucv]|ruby|lang|font|span)(?:[.\s][^<>]*)?>|<rt>[^<]*(?:</rt>)?|<[\d:.]{5,}>|\{\\[^{}]*\}`)
	// A sound, such as "[Music]", is nobody's words.
	soundCue = regexp.MustCompile(`^(?:\[[^\[\]]*\]|[♪♫ ]+)$`)
)

// cue is the lines that are on the screen for a while.
type cue struct {
	start, end time.Duration
	lines      []string
}

// parseCaptions reads WebVTT and SRT.
func parseCaptions(ctx context.Context, text string) (annotate.Document, error) {
	cues, err := splitCues(ctx, text)
	if err != nil {
		return annotate.Document{}, err
	}
	if len(cues) == 0 && strings.TrimSpace(text) != "" {
		return annotate.Document{}, fmt.Errorf("%w: it has no line such as 00:00:01.000 --> 00:00:03.000; set Loader.Format if it is not captions", ErrMalformed)
	}
	unroll(cues)
	return joinSpeech(ctx, speechOf(cues))
}

func splitCues(ctx context.Context, text string) ([]cue, error) {
	var (
		cues []cue
		// paragraph holds the lines since the last blank line or timing.
		paragraph  []string
		afterBlank bool
	)
	flush := func() {
		if len(cues) > 0 && len(paragraph) > 0 && (!afterBlank || !isCueComment(paragraph[0])) {
			cues[len(cues)-1].lines = append(cues[len(cues)-1].lines, paragraph...)
		}
		paragraph = paragraph[:0]
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(bom.Trim(line))
		var timing []string
		if strings.Contains(line, "-->") {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if timing = cueTiming.FindStringSubmatch(line); timing == nil && char.IsDigit(line[0]) && strings.Count(line, ":") > 1 {
				return nil, fmt.Errorf("%w: line %d: the timing cannot be read; write it as 00:00:01.000 --> 00:00:03.000", ErrMalformed, number)
			}
		}
		switch n := len(paragraph); {
		case timing != nil:
			// The line above a timing may be the cue's name or number.
			if n == 1 && afterBlank || n > 1 && char.SkipDigits(paragraph[n-1], 0) == len(paragraph[n-1]) {
				paragraph = paragraph[:n-1]
			}
			flush()
			cues, afterBlank = append(cues, cue{start: parseOffset(timing[1]), end: parseOffset(timing[2])}), false
		case line == "":
			flush()
			afterBlank = true
		default:
			paragraph = append(paragraph, line)
		}
	}
	flush()
	return cues, nil
}

func isCueComment(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	return word == "NOTE" || word == "STYLE" || word == "REGION" || word == "WEBVTT"
}

// parseOffset reads a place in a recording, such as 1:02:03.5 or 63.5.
func parseOffset(text string) time.Duration {
	fields := strings.Split(strings.Replace(text, ",", ".", 1), ":")
	seconds := 0.0
	for _, field := range fields[:min(len(fields), 3)] {
		n, _ := strconv.ParseFloat(field, 64)
		seconds = 60*seconds + n
	}
	return time.Duration(seconds * float64(time.Second))
}

func cueWords(line string) string {
	if strings.ContainsAny(line, "<{") {
		line = cueMarkup.ReplaceAllString(line, "")
	}
	return collapse(html.UnescapeString(line))
}

// unroll leaves each line once where captions roll, which is where a cue shows
// the end of the one before it again. A speaker may repeat a line too, so it
// changes nothing unless many cues do that and then go on.
func unroll(cues []cue) {
	const mostRows = 4
	fresh, rolled := make([][]string, len(cues)), 0
	var before []string
	for i, c := range cues {
		shown := make([]string, len(c.lines))
		for j, line := range c.lines {
			shown[j] = cueWords(line)
		}
		n := min(len(before), len(shown), mostRows)
		for n > 0 && !showsAgain(shown[:n], before[len(before)-n:]) {
			n--
		}
		fresh[i] = c.lines
		if n > 0 && c.start <= cues[i-1].end+time.Second {
			fresh[i] = c.lines[n:]
			if added := shown[n-1][len(before[len(before)-1]):]; added != "" {
				fresh[i] = append([]string{html.EscapeString(added)}, fresh[i]...)
			}
			if len(fresh[i]) > 0 {
				rolled++
			}
		}
		before = shown
	}
	if 4*rolled >= len(cues) {
		for i := range cues {
			cues[i].lines = fresh[i]
		}
	}
}

// showsAgain reports whether lines are the earlier ones, of which the last may have grown.
func showsAgain(lines, earlier []string) bool {
	last := len(lines) - 1
	return slices.Equal(lines[:last], earlier[:last]) && strings.HasPrefix(lines[last]+" ", earlier[last]+" ")
}

var (
	speakerLabel = regexp.MustCompile(`^([^:.?!]{1,60}(?:\. [^:.?!]{1,30})?): +`)
	properName   = sync.OnceValue(func() *regexp.Regexp {
		// It is compiled on first use, because that takes half a millisecond.
		return regexp.MustCompile(`^\p{Lu}[\pL.'’-]*(?: [\p{Lu}\d][\pL\d.'’-]*){0,3}$`)
	})
	// Captions mark a new speaker with ">>", and subtitles with a dash.
	speakerChange = regexp.MustCompile(`^(?:>>+ *|[-–] +|-(\p{Lu}))`)
)

// speechOf finds who speaks each line, from a voice tag or a name before a colon.
func speechOf(cues []cue) []speech {
	// Zoom starts every cue with a name, which may be anything that a guest typed.
	labelled := 0
	for _, c := range cues {
		if len(c.lines) > 0 && strings.Contains(c.lines[0], ": ") && speakerLabel.MatchString(c.lines[0]) {
			labelled++
		}
	}
	anyName := labelled > 1 && 4*labelled >= 3*len(cues)

	var all []speech
	for _, c := range cues {
		voice := ""
		for i, line := range c.lines {
			for _, part := range splitVoices(line) {
				if tag := voiceTag.FindStringSubmatch(part); tag != nil {
					voice = cueWords(tag[1])
				}
				s := speech{start: c.start, end: c.end, speaker: voice, words: cueWords(part)}
				if mark := speakerChange.FindStringSubmatch(s.words); mark != nil {
					s.words, s.newSpeaker = mark[1]+s.words[len(mark[0]):], true
				}
				if voice == "" && strings.Contains(s.words, ": ") {
					opens := s.newSpeaker || len(all) == 0 || endsSentence(all[len(all)-1].words)
					if label := speakerLabel.FindStringSubmatch(s.words); label != nil &&
						(anyName && i == 0 || properName().MatchString(label[1]) && (opens || label[1] == strings.ToUpper(label[1]))) {
						s.speaker, s.words = label[1], s.words[len(label[0]):]
					}
				}
				if s.speaker == "" && i > 0 && !s.newSpeaker && len(all) > 0 && all[len(all)-1].start == c.start {
					s.speaker = all[len(all)-1].speaker
				}
				if s.words != "" && !soundCue.MatchString(s.words) {
					all = append(all, s)
				}
			}
		}
	}
	return all
}

// splitVoices cuts a line before each voice tag.
func splitVoices(line string) []string {
	var parts []string
	start := 0
	for _, tag := range voiceTag.FindAllStringIndex(line, -1) {
		parts, start = append(parts, line[start:tag[0]]), tag[0]
	}
	return append(parts, line[start:])
}
