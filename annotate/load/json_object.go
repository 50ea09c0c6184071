package load

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// object is a JSON object, with its keys as plainName writes them.
type object map[string]any

func objectOf(value any) object {
	fields, _ := value.(map[string]any)
	isPlain := true
	for key := range fields {
		isPlain = isPlain && key == plainName(key)
	}
	if isPlain {
		return fields
	}
	o := make(object, len(fields))
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if name := plainName(key); o[name] == nil || key == name {
			o[name] = fields[key]
		}
	}
	return o
}

// scalar returns the first string or number that is under one of the keys.
func (o object) scalar(keys ...string) string {
	for _, key := range keys {
		switch value := o[key].(type) {
		case string:
			if value = strings.TrimSpace(value); value != "" {
				return value
			}
		case json.Number:
			return value.String()
		}
	}
	return ""
}

// list returns the first array that is under one of the keys.
func (o object) list(keys ...string) ([]any, bool) {
	for _, key := range keys {
		if list, ok := o[key].([]any); ok {
			return list, true
		}
	}
	return nil, false
}

// text returns the record's text, and whether it has a key for one. A null is an
// empty text, which is how tables export an empty cell.
func (o object) text() (text string, present bool, err error) {
	for _, key := range textNames {
		value, ok := o[key]
		if !ok {
			continue
		}
		present = true
		if number, ok := value.(json.Number); ok {
			err = fmt.Errorf("%s cannot be a JSON number (%s); %s", key, number, jsonShape)
		} else if text = joinParts(value); text != "" {
			return text, true, nil
		}
	}
	return "", present, err
}

// joinParts returns a string, or the text of an object or of a list of parts, as
// Teams, Telegram and language models' chats have them.
func joinParts(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case map[string]any:
		text, _, _ := objectOf(value).text()
		return text
	case []any:
		// Pieces of a sentence come as strings and objects mixed. Others are paragraphs.
		parts, plain := make([]string, len(value)), 0
		for i, part := range value {
			if _, ok := part.(string); ok {
				plain++
			}
			parts[i] = joinParts(part)
		}
		if 0 < plain && plain < len(parts) {
			return strings.Join(parts, "")
		}
		return strings.TrimSpace(strings.Join(parts, "\n\n"))
	}
	return ""
}

// describe returns a document with all that the object says of it but its text.
func (o object) describe() (annotate.Document, error) {
	date := o.scalar("date")
	d := annotate.Document{ID: o.scalar("id"), Title: o.scalar("title"), URL: o.scalar("url"), Date: parseMoment(date)}
	if d.Date.IsZero() && date != "" {
		return d, fmt.Errorf("the date %q is unknown or ambiguous; write it as 2024-01-31", date)
	}
	metadata, _ := o["metadata"].(map[string]any)
	for key, value := range metadata {
		if text := object(metadata).scalar(key); text != "" || value == true || value == false {
			if d.Metadata == nil {
				d.Metadata = map[string]string{}
			}
			d.Metadata[key] = cmp.Or(text, fmt.Sprint(value))
		}
	}
	if weight := o.scalar("weight"); weight != "" {
		var err error
		if d.Weight, err = strconv.ParseFloat(weight, 64); err != nil || !(d.Weight >= 0) || math.IsInf(d.Weight, 0) {
			return annotate.Document{}, fmt.Errorf("the weight %q is not a positive number; write it as 1.5", weight)
		}
	}
	return d, nil
}
