package english

// Confident is the [annotate.Mention.Confidence] from which a link can be relied
// on. A pronoun's confidence is the chance that it refers to what its chain last
// named, which is the latest earlier mention that is no pronoun.
const Confident = 0.8
