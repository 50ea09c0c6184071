package load

import (
	"cmp"
	"context"
	"html"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/epitome/epitome/annotate"
)

// conversation collects the messages of a chat, or the stretches of a recording,
// that a program exported as JSON.
type conversation struct {
	// listed is true if the export says that these are messages.
	listed   bool
	messages []chatMessage
	speech   []speech
	// names has the name for each of Slack's user ids.
	names map[string]string
}

type chatMessage struct {
	speaker, time, text string
	blocks              []annotate.Block
	sent                time.Time
	fromSlack           bool
}

// authorNames name the writer of an article as often as that of a message.
var authorNames = []string{"userprofile", "author", "username", "user", "nick", "name"}

// isMessage reports whether an object that stands by itself is part of a
// conversation. One with its own id, title, address or weight is a document.
func (o object) isMessage() bool {
	_, hasText, _ := o.text()
	switch {
	case o.isSlack():
		return true
	case o.scalar("id", "title", "url", "weight") != "":
		return false
	case o.name(speakerNames...) != "":
		return hasText || !o.sent().IsZero()
	case o["start"] != nil:
		return hasText && o.scalar("end", "duration") != ""
	}
	return hasText && o.name(authorNames...) != "" && o.scalar("timestamp", "time", "ts", "message") != ""
}

func (o object) isSlack() bool { return o["ts"] != nil && o["type"] == "message" }

// name returns the first name under one of the keys, where a person may be an object.
func (o object) name(keys ...string) string {
	for _, key := range keys {
		name := o.scalar(key)
		if person, ok := o[key].(map[string]any); ok {
			name = objectOf(person).name("realname", "displayname", "nickname", "name", "username", "user", "application", "emailaddress")
		}
		if name != "" {
			return name
		}
	}
	return ""
}

func (o object) sent() time.Time {
	return parseMoment(o.scalar("ts", "timestampms", "timestamp", "createddatetime", "createdat", "date", "time"))
}

// add takes in a message. One with no words, such as a photograph, is left out.
func (c *conversation) add(r *jsonReader, o object, text string) error {
	r.sentences++
	speaker := cmp.Or(o.name(speakerNames...), o.name(authorNames...))
	if o["userprofile"] != nil {
		if c.names == nil {
			c.names = map[string]string{}
		}
		c.names[o.scalar("user")] = speaker
	}
	if subtype := o.scalar("subtype"); strings.HasPrefix(subtype, "channel_") || strings.HasPrefix(subtype, "group_") {
		return nil // Slack's notice that somebody joined or left
	}
	if o["timestampms"] != nil {
		speaker, text = undoLatin1(speaker), undoLatin1(text)
	}
	if start := o.scalar("startoffset", "start", "starttime"); start != "" && strings.Trim(start, "0123456789:.,") == "" {
		s := speech{start: parseOffset(start), speaker: speaker, words: collapse(text)}
		s.end = max(parseOffset(o.scalar("endoffset", "end", "endtime")), s.start+parseOffset(o.scalar("duration")))
		if s.words != "" {
			c.speech = append(c.speech, s)
		}
		return nil
	}
	m := chatMessage{speaker: speaker, sent: o.sent(), fromSlack: o.isSlack()}
	m.time = cmp.Or(clockTime(m.sent), o.scalar("timestamp", "time", "ts"))
	var (
		words annotate.Document
		err   error
	)
	switch text = strings.TrimSpace(text); {
	case m.fromSlack:
		words.Text = text
	case objectOf(o["body"])["contenttype"] == "html":
		words, err = r.parseFragment(r.ctx, forParsing(text))
	default:
		words, err = r.parseValue(r.ctx, text)
	}
	if m.text, m.blocks = words.Text, words.Blocks; err == nil {
		c.messages = append(c.messages, m)
	}
	return err
}

// undoLatin1 mends Facebook's exports, which write each byte of UTF-8 as a character.
func undoLatin1(text string) string {
	if raw, err := charmap.ISO8859_1.NewEncoder().String(text); err == nil && utf8.ValidString(raw) {
		return raw
	}
	return text
}

// document writes the turns, oldest first, as some programs export the newest first.
func (c *conversation) document(ctx context.Context) (annotate.Document, error) {
	spoken, err := joinSpeech(ctx, c.speech)
	if err != nil || len(c.messages) == 0 {
		return spoken, err
	}
	if !slices.ContainsFunc(c.messages, func(m chatMessage) bool { return m.sent.IsZero() }) {
		slices.SortStableFunc(c.messages, func(a, b chatMessage) int { return a.sent.Compare(b.sent) })
	}
	var w layout
	w.embed(spoken)
	for _, m := range c.messages {
		if m.fromSlack {
			m.speaker, m.text = cmp.Or(c.names[m.speaker], m.speaker), c.plainSlack(m.text)
		}
		w.turn(turn{m.speaker, m.time, annotate.Document{Text: m.text, Blocks: m.blocks}})
	}
	d := w.document()
	d.Date = c.messages[0].sent
	return d, nil
}

var (
	slackLink     = regexp.MustCompile(`<([^<>|]*)\|?([^<>]*)>`)
	slackEmphasis = regexp.MustCompile(`(^|[\s(])(?:\*(\pL[^*\n]*[^*\s])\*|_(\pL[^_\n]*[^_\s])_)($|[\s).,:;!?])`)
)

// plainSlack writes Slack's links, mentions and emphasis as a reader sees them.
func (c *conversation) plainSlack(text string) string {
	text = slackLink.ReplaceAllStringFunc(text, func(link string) string {
		target, label, _ := strings.Cut(link[1:len(link)-1], "|")
		switch {
		case strings.HasPrefix(target, "@"), strings.HasPrefix(target, "!"):
			return "@" + strings.TrimPrefix(cmp.Or(label, c.names[target[1:]], target[1:]), "@")
		case strings.HasPrefix(target, "#"):
			return "#" + cmp.Or(label, target[1:])
		}
		return cmp.Or(label, target)
	})
	return html.UnescapeString(slackEmphasis.ReplaceAllString(text, "$1$2$3$4"))
}
