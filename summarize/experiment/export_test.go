package experiment

// The defaults and the reader that [Load] and [Run] choose, for tests of each on its own.
var Answered, StandardScoring, ReadNIST = answeredMetric, standardScoring, readNIST
