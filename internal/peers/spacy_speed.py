#!/usr/bin/env python3
"""Times spaCy's en_core_web_sm on the texts that BenchmarkRawText in prose/ reads.

usage: EPITOME_DATA=... spacy_speed.py. Needs spaCy and en_core_web_sm.
Prints words per second of CPU time for the whole pipeline, on one thread.
"""
import json
import os
import time
from pathlib import Path

# These are read when the libraries load.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import spacy  # noqa: E402


def texts_of(corpus):
    with open(Path(os.environ["EPITOME_DATA"], "corpora", corpus), encoding="utf-8") as lines:
        return [d["text"] for line in lines for d in json.loads(line)["documents"]]


def main():
    nlp = spacy.load("en_core_web_sm")
    nlp("Ana loads the models in Lima.")
    for name, texts in ("small", texts_of("multiling.dev.jsonl")), ("large", texts_of("squality.train.jsonl")[:34]):
        start = time.process_time()
        for _ in nlp.pipe(texts, batch_size=8):
            pass
        seconds = time.process_time() - start
        print(f"{name}: {sum(len(text.split()) for text in texts) / seconds:.0f} words/s")


if __name__ == "__main__":
    main()
