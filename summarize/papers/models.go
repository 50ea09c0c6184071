package papers

import (
	"embed"

	"github.com/epitome/epitome/score/learn"
)

//go:generate go run ../../internal/tools/papers -out models models
//go:embed models/*.json
var models embed.FS

// shipped returns a copy of an embedded model. Were one unreadable, which the
// tests rule out, its scorer would fail for want of a model.
func shipped(name string) *learn.Model {
	file, err := models.Open("models/" + name + ".json")
	if err != nil {
		return nil
	}
	defer file.Close()
	model, _ := learn.ReadModel(file)
	return model
}
