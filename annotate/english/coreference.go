package english

// Confident is the lowest [annotate.Mention.Confidence] at which a coreference
// link can be relied on. A pronoun's confidence is the probability that it refers
// to the latest earlier mention in its chain that is not a pronoun.
const Confident = 0.8
