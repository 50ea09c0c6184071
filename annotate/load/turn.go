package load

import (
	"fmt"
	"time"

	"github.com/epitome/epitome/annotate"
)

// turn is what one person said or sent. The speaker and the time may be empty.
type turn struct {
	speaker, time string
	words         annotate.Document
}

// turn writes "Ana: words". A turn with no words is left out.
func (l *layout) turn(t turn) {
	if t.words.Text == "" {
		return
	}
	if t.speaker == "" && t.time == "" {
		l.endParagraph()
		l.embed(t.words)
		return
	}
	l.begin(annotate.TurnBlock).Time = t.time
	l.labelled(t.speaker, t.words)
	l.end()
}

// labelled writes a label as the head of the open block, and then a document.
func (l *layout) labelled(label string, d annotate.Document) {
	if label = collapse(label); label != "" {
		l.write(label)
		l.endHead()
		l.write(": ")
	}
	if len(d.Blocks) > 0 && d.Blocks[0].Start == 0 {
		l.endParagraph()
	}
	l.embed(d)
}

// clockTime writes a moment for a citation, in the zone that it was given in.
func clockTime(moment time.Time) string {
	if moment.IsZero() {
		return ""
	}
	return moment.Format("2006-01-02 15:04")
}

// playTime writes a place in a recording as players show it: 0:03 or 1:02:03.
func playTime(offset time.Duration) string {
	seconds := int64(offset / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
