package onnx

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/sugarme/tokenizer"
	"github.com/sugarme/tokenizer/normalizer"
	"github.com/sugarme/tokenizer/pretrained"
	"golang.org/x/text/unicode/norm"
)

// encoder turns texts into a model's token numbers. It does two steps itself that
// the tokenizer library does differently from Hugging Face: BERT's normalization,
// and truncation.
type encoder struct {
	mu        sync.Mutex // some of the library's models keep a cache
	tokenizer *tokenizer.Tokenizer
	bert      *normalizer.BertNormalizer
	maxTokens int
}

// sequence is one input of the model, and the index of the text that it came from.
type sequence struct {
	index      int
	ids, types []int
}

func openEncoder(folder string) (_ *encoder, err error) {
	defer failOnPanic(&err)
	// A tokenizer with no limit of its own gives an enormous one.
	const usualTokens, mostTokens = 512, 8192
	settings := struct {
		MaxTokens float64 `json:"model_max_length"`
	}{usualTokens}
	if err := readOptional(filepath.Join(folder, "tokenizer_config.json"), &settings); err != nil {
		return nil, err
	}
	e := &encoder{maxTokens: usualTokens}
	if settings.MaxTokens >= 8 && settings.MaxTokens <= mostTokens {
		e.maxTokens = int(settings.MaxTokens)
	}
	if e.tokenizer, err = pretrained.FromFile(filepath.Join(folder, "tokenizer.json")); err != nil {
		return nil, fmt.Errorf("tokenizer.json: %w", err)
	}
	e.tokenizer.WithPadding(nil)
	e.tokenizer.WithTruncation(nil)
	if bert, isBert := e.tokenizer.GetNormalizer().(*normalizer.BertNormalizer); isBert {
		e.bert = bert
		e.tokenizer.WithNormalizer(nil)
	}
	return e, nil
}

// readOptional reads a JSON file, if there is one.
func readOptional[T any](path string, into *T) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// failOnPanic is deferred round the tokenizer library, which panics on what it does not support.
func failOnPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the tokenizer failed (%v); use a model with BERT's WordPiece tokenizer", cause)
	}
}

// encode returns a sequence for each text, which follows the query if there is one.
func (e *encoder) encode(ctx context.Context, texts, query []string) (_ []sequence, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	defer failOnPanic(&err)
	var asked *tokenizer.Encoding
	if len(query) > 0 {
		if asked, err = e.tokenize(query[0], 0); err != nil {
			return nil, err
		}
	}
	room := e.maxTokens
	if processor := e.tokenizer.GetPostProcessor(); processor != nil {
		room -= processor.AddedTokens(asked != nil)
	}
	sequences := make([]sequence, len(texts))
	for i, text := range texts {
		whole, err := e.tokenize(text, len(query))
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		if asked == nil {
			whole = e.tokenizer.PostProcess(truncated(whole, room), nil, true)
		} else {
			// The longer of the two gives way first.
			first := truncated(asked, max(room/2, room-whole.Len()))
			whole = e.tokenizer.PostProcess(first, truncated(whole, room-first.Len()), true)
		}
		sequences[i] = sequence{i, whole.Ids, whole.TypeIds}
	}
	return sequences, nil
}

func (e *encoder) tokenize(text string, typeID int) (*tokenizer.Encoding, error) {
	// The library takes quadratic time, so it is not given what the model could never read.
	const mostBytesPerToken = 16
	text = strings.ToValidUTF8(text[:min(len(text), mostBytesPerToken*e.maxTokens)], "")
	if e.bert != nil {
		text = e.normalize(text)
	}
	if strings.TrimSpace(text) == "" {
		return tokenizer.DefaultEncoding(), nil
	}
	return e.tokenizer.EncodeSingleSequence(tokenizer.NewInputSequence(text), typeID, tokenizer.Byte)
}

// normalize is BERT's normalization. A model that ignores case ignores accents too.
func (e *encoder) normalize(text string) string {
	stripAccents := e.bert.StripAccents || e.bert.Lowercase
	if stripAccents {
		text = norm.NFD.String(text)
	}
	var normal strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			normal.WriteByte(' ')
		case r == unicode.ReplacementChar, unicode.Is(unicode.C, r), stripAccents && unicode.Is(unicode.Mn, r):
		case e.bert.HandleChineseChars && unicode.Is(unicode.Ideographic, r):
			normal.WriteString(" " + string(r) + " ")
		case e.bert.Lowercase:
			normal.WriteRune(unicode.ToLower(r))
		default:
			normal.WriteRune(r)
		}
	}
	return normal.String()
}

// truncated returns a copy of the first tokens of an encoding.
func truncated(whole *tokenizer.Encoding, tokens int) *tokenizer.Encoding {
	n := min(tokens, whole.Len())
	return tokenizer.NewEncoding(whole.Ids[:n:n], whole.TypeIds[:n:n], whole.Tokens[:n:n], whole.Offsets[:n:n],
		whole.SpecialTokenMask[:n:n], whole.AttentionMask[:n:n], nil)
}
