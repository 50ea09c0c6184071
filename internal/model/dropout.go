package model

// Dropout hides features from a trainer at random, so that it does not lean on
// a few that new text may lack.
type Dropout struct {
	// Percent is the share of features hidden.
	Percent int
	draw    Feature
}

// Draw chooses afresh which features are hidden. Call it once for each example:
// the right and the wrong answer must lose the same ones, or what they share
// would not cancel out.
func (d *Dropout) Draw() { d.draw = d.draw.With(1) }

// Thin removes the hidden features in place.
func (d *Dropout) Thin(features []Feature) []Feature {
	kept := 0
	for _, f := range features {
		features[kept] = f
		kept += int(Bool(reduce(scramble(d.draw.With(f)), 100) >= d.Percent))
	}
	return features[:kept]
}
