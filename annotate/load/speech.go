package load

import (
	"context"
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/sentence"
)

// speech is a stretch of a recording, which may start and end within a sentence.
type speech struct {
	start, end     time.Duration
	speaker, words string
	// newSpeaker is true if it is known that somebody else speaks, but not who.
	newSpeaker bool
}

// joinSpeech joins stretches into sentences. A turn starts with each sentence
// that starts in a later stretch than the one before, so its time is exact.
func joinSpeech(ctx context.Context, all []speech) (annotate.Document, error) {
	punctuated := slices.ContainsFunc(all, func(s speech) bool { return endsSentence(s.words) })
	var w layout
	for len(all) > 0 {
		if err := ctx.Err(); err != nil {
			return annotate.Document{}, err
		}
		n := 1
		for n < len(all) && all[n].continues(all[n-1], all[0].speaker, punctuated) {
			n++
		}
		w.speech(all[:n])
		all = all[n:]
	}
	return w.document(), nil
}

// continues reports whether s goes on from the stretch before it. A speaker's
// name holds for unnamed stretches only until the sentence ends. Where a sentence
// has no full stop, a pause ends it.
func (s speech) continues(before speech, speaker string, punctuated bool) bool {
	const pause = 2 * time.Second
	switch {
	case s.newSpeaker, s.speaker != speaker && (s.speaker != "" || endsSentence(before.words)):
		return false
	case s.start-before.end < pause:
		return true
	}
	return punctuated && (!unicode.IsUpper(char.First(s.words)) || strings.HasSuffix(before.words, ","))
}

// speech writes the stretches of one speaker.
func (l *layout) speech(run []speech) {
	var joined layout
	ends := make([]int, len(run))
	for i, s := range run {
		joined.separate(spaceGap)
		joined.writeVerbatim(s.words)
		ends[i] = len(joined.text)
	}
	text, start, at := string(joined.text), 0, run[0].start
	flush := func(end int) {
		l.turn(turn{run[0].speaker, playTime(at), annotate.Document{Text: strings.TrimSpace(text[start:end])}})
	}
	if len(run) > 1 {
		for _, s := range sentence.Split(text) {
			if next := run[min(sort.SearchInts(ends, s.Start+1), len(run)-1)].start; next != at {
				flush(s.Start)
				start, at = s.Start, next
			}
		}
	}
	flush(len(text))
}
