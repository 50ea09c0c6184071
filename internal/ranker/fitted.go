package ranker

var weights = Vector64{}

type Vector64 = [featureCount]float64

var seldomRepeated = map[string]float64{}
var confidenceWeights = [signalCount]float64{}
