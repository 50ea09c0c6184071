package train

// Label and its values let tests see how each candidate was labelled.
type Label = class

const Negative, Unjudged, Positive = negative, unjudged, positive

func (t Topic) Labels() []Label { return t.classes }
