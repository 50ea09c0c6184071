package onnx

import (
	"context"
	"errors"
	"fmt"
	"slices"

	ort "github.com/yalue/onnxruntime_go"
)

var inputNames = [...]string{"input_ids", "token_type_ids", "attention_mask"}

// run returns the model's output for each text, which follows the query if there is one.
func (m *Model) run(ctx context.Context, texts []string, query ...string) ([][]float32, error) {
	// Small batches keep memory low and a cancelled call short, and are no slower on a CPU.
	const tokensPerBatch = 512
	sequences, err := m.encoder.encode(ctx, texts, query)
	if err != nil {
		return nil, err
	}
	// Texts of like length need little padding.
	slices.SortStableFunc(sequences, func(a, b sequence) int { return len(b.ids) - len(a.ids) })
	results := make([][]float32, len(texts))
	for len(sequences) > 0 && ctx.Err() == nil {
		size := min(max(tokensPerBatch/max(len(sequences[0].ids), 1), 1), len(sequences))
		if err := m.runBatch(sequences[:size], results); err != nil {
			return nil, err
		}
		sequences = sequences[size:]
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return results, nil
}

// runBatch fills in the results of some sequences, of which the first is the longest.
func (m *Model) runBatch(batch []sequence, results [][]float32) (err error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if m.session == nil {
		return errors.New("the model is closed")
	}
	var inputs []ort.Value
	outputs, width := []ort.Value{nil}, len(batch[0].ids)
	defer func() {
		for _, tensor := range append(inputs, outputs[0]) {
			if tensor != nil {
				err = errors.Join(err, tensor.Destroy())
			}
		}
	}()
	for _, name := range m.inputs {
		data := make([]int64, len(batch)*width)
		for row, s := range batch {
			for i := range s.ids {
				data[row*width+i] = int64([...]int{s.ids[i], s.types[i], 1}[slices.Index(inputNames[:], name)])
			}
		}
		tensor, err := ort.NewTensor(ort.NewShape(int64(len(batch)), int64(width)), data)
		if err != nil {
			return err
		}
		inputs = append(inputs, tensor)
	}
	if err := m.session.Run(inputs, outputs); err != nil {
		return err
	}
	output, ok := outputs[0].(*ort.Tensor[float32])
	if !ok {
		return fmt.Errorf("the model gives a %T; use one whose output is 32-bit floats", outputs[0])
	}
	shape, data := output.GetShape(), output.GetData()
	for row, s := range batch {
		tokens := len(s.ids)
		if len(shape) < 3 || m.firstToken {
			tokens = 1
		}
		results[s.index] = meanOf(data[row*len(data)/len(batch):], tokens, int(shape[len(shape)-1]))
	}
	return nil
}

// meanOf returns the mean of the first vectors of some that lie end to end.
func meanOf(data []float32, vectors, length int) []float32 {
	mean := make([]float32, length)
	for vector := range slices.Chunk(data[:vectors*length], length) {
		for i, value := range vector {
			mean[i] += value / float32(vectors)
		}
	}
	return mean
}
