#!/usr/bin/env python3
"""Times Google's rouge-score on the pairs that BenchmarkPairs in rouge/ scores.

usage: EPITOME_DATA=... rouge_score_speed.py. Needs the rouge-score package.
Prints CPU time per pair for ROUGE-1, 2, L and Lsum with stemming.
"""
import json
import os
import time
from pathlib import Path

from rouge_score.rouge_scorer import RougeScorer

CORPUS = Path(os.environ["EPITOME_DATA"], "corpora", "squality.train.jsonl")
PAIRS_BY_LENGTH = {25: 3000, 250: 200, 2500: 4}


def passages(words, length):
    for start in range(0, len(words) - length + 1, length):
        yield "".join(w + ("\n" if w[-1] in ".?!" else " ") for w in words[start : start + length])


def main():
    with open(CORPUS, encoding="utf-8") as lines:
        documents = dict.fromkeys(d["text"] for line in lines for d in json.loads(line)["documents"])
    words = " ".join(documents).split()
    scorer = RougeScorer(["rouge1", "rouge2", "rougeL", "rougeLsum"], use_stemmer=True)
    for length, count in PAIRS_BY_LENGTH.items():
        texts = list(passages(words, length))
        pairs = list(zip(texts[0::2], texts[1::2]))
        sample = pairs[:: len(pairs) // count][:count]
        start = time.process_time()
        for candidate, reference in sample:
            scorer.score(reference, candidate)
        each = (time.process_time() - start) / len(sample)
        print(f"{length:5} words: {each * 1e6:9.0f} µs a pair, on {len(sample)} of {len(pairs)} pairs")


if __name__ == "__main__":
    main()
