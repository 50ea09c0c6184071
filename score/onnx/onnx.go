// Package onnx runs a Hugging Face model from a folder, to give a summarizer an
// embedding or a reranker:
//
//	model, err := onnx.Open("all-MiniLM-L6-v2", onnx.Options{})
//	...
//	defer model.Close()
//	embedding := &score.Embedding{Embed: model.Embed}
//
// It needs cgo and ONNX Runtime, which is why it is a module of its own.
// docs/summarizing.md says how to get the runtime and the models.
//
// # Limits
//
//   - A text is cut to the tokens that the model has positions for, usually 512.
//   - A text's vector is the mean of its tokens, or its first token if the folder's
//     1_Pooling/config.json says so.
//   - A model that wants a prefix such as "query: " needs a wrapper around Embed that
//     adds it, and another for score.Embedding.EmbedQuery.
//   - Only models with BERT's WordPiece tokenizer are tested. For all-MiniLM-L6-v2 and
//     ms-marco-MiniLM-L6-v2, each score and vector is within 0.001 of PyTorch's, on
//     texts with accents, other scripts and more than 512 tokens.
//
// In a clone, this runs that test:
//
//	eval "$(.ci/models)" && go -C score/onnx test ./...
package onnx

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	ort "github.com/yalue/onnxruntime_go"
)

// Options are the settings of [Open]. The zero value works.
type Options struct {
	// Runtime is the path of ONNX Runtime's shared library. Empty means that of the
	// environment variable ONNXRUNTIME_LIB. A program loads it once, at the first Open.
	Runtime string
	// Threads is how many cores one call may use. Zero means all.
	Threads int
}

// Model is a sentence encoder or a cross-encoder. It is safe for concurrent use.
type Model struct {
	encoder *encoder
	inputs  []string
	// reranks is true for a cross-encoder. Otherwise firstToken says whether a
	// text's vector is that of its first token, and not the mean of all.
	reranks, firstToken bool

	mu      sync.RWMutex // Close waits for the calls that are running
	session *ort.DynamicAdvancedSession
}

// Open loads a folder that holds tokenizer.json, and model.onnx or onnx/model.onnx.
func Open(folder string, options Options) (*Model, error) {
	m, err := open(folder, options)
	if err != nil {
		return nil, fmt.Errorf("opening the model in %s: %w", folder, err)
	}
	return m, nil
}

func open(folder string, options Options) (*Model, error) {
	path := filepath.Join(folder, "onnx", "model.onnx")
	if _, err := os.Stat(path); err != nil {
		path = filepath.Join(folder, "model.onnx")
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("it has no model.onnx or onnx/model.onnx; download one, or make one with export/export.py")
	}
	encoder, err := openEncoder(folder)
	if err != nil {
		return nil, err
	}
	var pooling struct {
		FirstToken bool `json:"pooling_mode_cls_token"`
	}
	if err := readOptional(filepath.Join(folder, "1_Pooling", "config.json"), &pooling); err != nil {
		return nil, err
	}
	if err := startRuntime(options.Runtime); err != nil {
		return nil, err
	}
	inputs, outputs, err := ort.GetInputOutputInfo(path)
	if err != nil {
		return nil, err
	}
	if len(outputs) == 0 {
		return nil, errors.New("the model has no output")
	}
	m := &Model{encoder: encoder, reranks: outputs[0].Name == "logits", firstToken: pooling.FirstToken}
	for _, input := range inputs {
		if !slices.Contains(inputNames[:], input.Name) {
			return nil, fmt.Errorf("the model wants the input %q; use a text encoder, which wants only %q", input.Name, inputNames)
		}
		m.inputs = append(m.inputs, input.Name)
	}
	settings, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	if err = settings.SetIntraOpNumThreads(options.Threads); err == nil {
		m.session, err = ort.NewDynamicAdvancedSession(path, m.inputs, []string{outputs[0].Name}, settings)
	}
	return m, errors.Join(err, settings.Destroy())
}

var runtimeLock sync.Mutex

func startRuntime(library string) error {
	runtimeLock.Lock()
	defer runtimeLock.Unlock()
	if ort.IsInitialized() {
		return nil
	}
	if library = cmp.Or(library, os.Getenv("ONNXRUNTIME_LIB")); library == "" {
		return errors.New("set ONNXRUNTIME_LIB or Options.Runtime to the path of ONNX Runtime's shared library")
	}
	ort.SetSharedLibraryPath(library)
	if err := ort.InitializeEnvironment(); err != nil {
		return fmt.Errorf("loading ONNX Runtime, which must be version 1.31 or later: %w", err)
	}
	return ort.DisableTelemetry()
}

// Close frees the model's memory.
func (m *Model) Close() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.session == nil {
		return nil
	}
	session := m.session
	m.session = nil
	return session.Destroy()
}

// Embed returns a vector for each text. It fits score.Embedding. The model reads
// only as much of a text as it has positions for.
func (m *Model) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if m.reranks {
		return nil, errors.New("this model is a cross-encoder; use Rerank, or open a sentence encoder")
	}
	return m.run(ctx, texts)
}

// Rerank returns how well each text answers a query, as a logit. It fits score.Ranker.
func (m *Model) Rerank(ctx context.Context, query string, texts []string) ([]float64, error) {
	if !m.reranks {
		return nil, errors.New("this model is a sentence encoder; use Embed, or open a cross-encoder")
	}
	logits, err := m.run(ctx, texts, query)
	if err != nil {
		return nil, err
	}
	scores := make([]float64, len(texts))
	for i, classes := range logits {
		if len(classes) != 1 {
			return nil, fmt.Errorf("this model gives %d scores for a text; use a cross-encoder that gives one", len(classes))
		}
		scores[i] = float64(classes[0])
	}
	return scores, nil
}
