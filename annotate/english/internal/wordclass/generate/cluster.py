"""Cluster the word vectors of spaCy's en_core_web_md.

Prints a line for each vector: its cluster at three sizes, how much it looks like
the name of a person, a place and an organization (0 to 5), and its words.

Usage: python cluster.py < NAMES
NAMES has a line for each word whose kind is known: P, L, O or - (a common word),
a tab, and the word.
"""

import collections
import sys

import numpy
import spacy
from sklearn.cluster import KMeans
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import normalize

vocab = spacy.load("en_core_web_md").vocab
vectors = normalize(vocab.vectors.data - vocab.vectors.data.mean(axis=0))

row_of = {}
for key, row in vocab.vectors.key2row.items():
    word = vocab.strings[key]
    if word[0].isalpha() and len(word) <= 20 and all(c.isalpha() or c in ".&" for c in word):
        row_of.setdefault(word.lower(), row)

clusters = [KMeans(k, n_init=1, max_iter=25, random_state=1).fit_predict(vectors) for k in (64, 256, 1024)]

known = [line.split() for line in sys.stdin]
known = [(kind, row_of[word]) for kind, word in known if word in row_of]
judge = MLPClassifier((64,), alpha=0.003, max_iter=15, random_state=1)
judge.fit(vectors[[row for _, row in known]] * 4, [kind for kind, _ in known])
chances = judge.predict_proba(vectors * 4)[:, [list(judge.classes_).index(kind) for kind in "PLO"]]
levels = numpy.digitize(chances, [0.02, 0.08, 0.2, 0.45, 0.75])

words = collections.defaultdict(list)
for word, row in row_of.items():
    words[row].append(word)
for row in sorted(words):
    print(*(c[row] for c in clusters), *levels[row], *words[row])
