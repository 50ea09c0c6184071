package model_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/model"
)

func newTrainer(tb testing.TB, classes int) *model.Trainer {
	names := make([]string, classes)
	for i := range names {
		names[i] = strconv.Itoa(i)
	}
	trainer, err := model.NewTrainer(names)
	require.NoError(tb, err)
	return trainer
}

func encode(trainer *model.Trainer) []byte {
	return model.File{"m": {Revision: 1, Data: trainer.Encode(model.Pruning{})}}.Encode()
}

func open(data []byte) (*model.Classifier, error) {
	file, err := model.Decode(data)
	if err != nil {
		return nil, err
	}
	return file.Classifier("m", 1)
}

// withRows gives feature i a weight of 1 or -1 for each of i%(classes+1) classes,
// so that every way of storing a row is used.
func withRows(tb testing.TB, classes, count int) (*model.Trainer, []model.Feature) {
	random := rand.New(rand.NewPCG(1, 2))
	trainer := newTrainer(tb, classes)
	features := make([]model.Feature, count)
	for i := range features {
		features[i] = model.Feature(1).With(model.Feature(i))
		for _, class := range random.Perm(classes)[:i%(classes+1)] {
			trainer.Update(features[i:i+1], class, 2*random.Int32N(2)-1)
		}
	}
	for range 10_000 {
		trainer.Step()
	}
	return trainer, features
}

func TestClassifierScoresAsItsTrainerDid(t *testing.T) {
	for _, classes := range []int{1, 2, 3, 4, 9, 50, model.MaxClasses} {
		trainer, features := withRows(t, classes, 700)
		c, err := open(encode(trainer))
		require.NoError(t, err)
		require.Len(t, c.Classes, classes)
		for _, n := range []int{0, 1, 7, 128, 129, 700} {
			want := trainer.Score(features[:n], new(model.Scores))
			for i := range want {
				want[i] *= int32(c.Unit)
			}
			assert.Equal(t, want, c.Score(features[:n], new(model.Scores)), "%d classes, %d features", classes, n)
		}
	}
}

func TestLearnsASeparableTask(t *testing.T) {
	example := func(i int) []model.Feature {
		return []model.Feature{1, model.Feature(2).With(model.Feature(i % 20)), model.Feature(3).With(model.Feature(i % 7))}
	}
	train := func() []byte {
		trainer := newTrainer(t, 5)
		trainer.Margin = 2
		require.NoError(t, model.Epochs(t.Context(), 5, 100, 1, func(i int) { trainer.Learn(example(i), i%5) }))
		return encode(trainer)
	}
	data := train()
	assert.Equal(t, data, train())
	c, err := open(data)
	require.NoError(t, err)
	for i := 100; i < 200; i++ {
		assert.Equal(t, i%5, model.Best(c.Score(example(i), new(model.Scores))))
	}
}

func TestTableHoldsItsEntries(t *testing.T) {
	for _, size := range []int{0, 1, 5, 20_000} {
		entries := map[model.Feature]uint64{}
		for i := range size {
			entries[model.Hash(strconv.Itoa(i))] = 1<<47 + uint64(i)
		}
		table, err := model.File{"t": {Data: model.EncodeTable(entries)}}.Table("t", 0)
		require.NoError(t, err)
		for key, value := range entries {
			require.Equal(t, value, table.Get(key))
		}
		assert.Zero(t, table.Get(model.Hash("absent")))
	}
}

func TestEveryDamageIsAnError(t *testing.T) {
	trainer, _ := withRows(t, 9, 12)
	data := encode(trainer)
	for i := range data {
		_, err := open(data[:i])
		require.ErrorIs(t, err, model.ErrDamaged)
		data[i] ^= 0x10
		_, err = open(data)
		if 8 <= i && i < 12 {
			require.ErrorIs(t, err, model.ErrVersion)
		} else {
			require.ErrorIs(t, err, model.ErrDamaged)
		}
		data[i] ^= 0x10
	}
	file, err := model.Decode(data)
	require.NoError(t, err)
	_, err = file.Classifier("m", 2)
	assert.ErrorIs(t, err, model.ErrVersion)
}

// FuzzSection gets past the checksum, which would stop nearly every input.
func FuzzSection(f *testing.F) {
	var features []model.Feature
	for _, classes := range []int{2, 9, 40} {
		var trainer *model.Trainer
		trainer, features = withRows(f, classes, 12)
		f.Add(trainer.Encode(model.Pruning{}))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file := model.File{"m": {Revision: 1, Data: data}}
		if c, err := open(file.Encode()); err != nil {
			require.ErrorIs(t, err, model.ErrDamaged)
		} else {
			require.Len(t, c.Score(features, new(model.Scores)), len(c.Classes))
		}
		if table, err := file.Table("m", 1); err == nil {
			require.Less(t, table.Get(features[1]), uint64(1)<<48)
		}
	})
}

func TestBestTakesTheFirstOfTheHighest(t *testing.T) {
	for want, scores := range [][]int32{{math.MinInt32, math.MinInt32}, {-1, 0, 0, math.MinInt32}, {1, 1, math.MaxInt32}, {-5, -4, -3, -2, -2}} {
		assert.Equal(t, want, model.Best(scores))
	}
}
