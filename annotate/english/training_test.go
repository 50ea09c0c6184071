package english_test

import (
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/internal/model"
	"github.com/epitome/epitome/internal/shareddata"
)

func trainedFile(tb testing.TB, training english.Training, documents ...annotate.Document) []byte {
	models, err := training.Train(tb.Context(), documents...)
	require.NoError(tb, err)
	var file bytes.Buffer
	_, err = models.WriteTo(&file)
	require.NoError(tb, err)
	return file.Bytes()
}

func TestTrainedModelsLearnTheCallersLabels(t *testing.T) {
	want := annotated(t, story, syntax)
	for i := range want.Tokens {
		want.Tags[i].Penn += "-own"
		if want.Arcs[i].Relation == "det" {
			want.Arcs[i].Relation = "article"
		}
	}
	want.Lemmas[1] = "stream"
	want.Frames[0].Arguments[0].Role = "RISER"

	path := filepath.Join(t.TempDir(), "own.model")
	require.NoError(t, os.WriteFile(path, trainedFile(t, english.Training{}, *want, *want, *want, *want), 0o600))
	models, err := english.LoadModels(path)
	require.NoError(t, err)
	assert.Equal(t, syntax, models.Layers())

	got := &annotate.Document{Text: story}
	require.NoError(t, english.Annotator{Models: models}.Annotate(t.Context(), got, syntax))
	assert.Equal(t, want, got)
}

func TestTrainingIsSeeded(t *testing.T) {
	d := *annotated(t, story, syntax)
	first := trainedFile(t, english.Training{Seed: 1}, d)
	assert.Equal(t, first, trainedFile(t, english.Training{Seed: 1}, d))
	assert.NotEqual(t, first, trainedFile(t, english.Training{Seed: 2}, d))
	assert.Equal(t, *annotated(t, story, syntax), d)
}

func TestTrainingErrors(t *testing.T) {
	tagged := *annotated(t, story, annotate.Tags)
	_, err := english.Training{}.Train(t.Context())
	require.ErrorIs(t, err, annotate.ErrMissingLayer)
	_, err = english.Training{Layers: annotate.Trees}.Train(t.Context(), tagged)
	require.ErrorIs(t, err, annotate.ErrMissingLayer)
	_, err = english.Training{Layers: annotate.Senses}.Train(t.Context(), tagged)
	require.ErrorContains(t, err, "Senses has no model")

	frameless := tagged
	frameless.Layers |= annotate.Frames
	_, err = english.Training{Layers: annotate.Frames}.Train(t.Context(), frameless)
	require.ErrorContains(t, err, "no frame has an argument")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = english.Training{}.Train(ctx, tagged)
	require.ErrorIs(t, err, context.Canceled)

	tagged.Tags = tagged.Tags[1:]
	_, err = english.Training{}.Train(t.Context(), tagged)
	require.ErrorIs(t, err, annotate.ErrInvalidAnnotation)
}

func TestBadModelFiles(t *testing.T) {
	data := trainedFile(t, english.Training{}, *annotated(t, story, annotate.Tags))
	_, err := english.ParseModels(data[:len(data)/2])
	require.ErrorIs(t, err, english.ErrDamagedModel)

	file, err := model.Decode(data)
	require.NoError(t, err)
	for name, section := range file {
		section.Revision++
		file[name] = section
	}
	_, err = english.ParseModels(file.Encode())
	require.ErrorIs(t, err, english.ErrModelVersion)

	_, err = english.LoadModels(filepath.Join(t.TempDir(), "absent.model"))
	require.ErrorIs(t, err, os.ErrNotExist)
}

// FuzzModels damages one section and mends the checksum, which would otherwise
// stop every input.
func FuzzModels(f *testing.F) {
	const text = "Ada Obi said in Lagos on Monday that she had not built it."
	const learned = syntax | annotate.Entities | annotate.Coreference
	file, err := model.Decode(trainedFile(f, english.Training{}, *annotated(f, text, learned)))
	require.NoError(f, err)
	for name := range file {
		f.Add(name, uint(4), []byte{2})
	}
	f.Fuzz(func(t *testing.T, name string, at uint, damage []byte) {
		damaged := maps.Clone(file)
		section := damaged[name]
		section.Data = bytes.Clone(section.Data)
		copy(section.Data[at%uint(len(section.Data)+1):], damage)
		damaged[name] = section
		models, err := english.ParseModels(damaged.Encode())
		if err != nil {
			require.ErrorContains(t, err, "train it again")
			return
		}
		d := &annotate.Document{Text: text}
		require.NoError(t, english.Annotator{Models: models}.Annotate(t.Context(), d, learned))
		require.NoError(t, d.Validate())
	})
}

// TestEmbeddedModelsKeepTheirAccuracy fails if the features, the word lists or
// the tokens' folding drift from those that the models were trained with.
func TestEmbeddedModelsKeepTheirAccuracy(t *testing.T) {
	documents, err := conllu.ReadFile(shareddata.Path(t, "nlp/train/ewt/en_ewt-ud-dev.conllu"))
	require.NoError(t, err)
	var tags, lemmas, arcs, all float64
	for _, gold := range documents {
		d := gold
		d.Layers &= annotate.Basic
		require.NoError(t, english.Annotator{}.Annotate(t.Context(), &d, syntax))
		for i, arc := range gold.Arcs {
			all++
			tags += float64(model.Bool(d.Tags[i].Penn == gold.Tags[i].Penn))
			lemmas += float64(model.Bool(d.Lemmas[i] == gold.Lemmas[i]))
			arcs += float64(model.Bool(d.Arcs[i].Head == arc.Head && d.Arcs[i].Base() == arc.Base()))
		}
	}
	assert.Greater(t, tags/all, 0.949)
	assert.Greater(t, lemmas/all, 0.973)
	assert.Greater(t, arcs/all, 0.831)
}
