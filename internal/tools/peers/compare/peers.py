"""Times a Python peer, as package worker times a Go program.

usage: python peers.py DATA JOB INPUT
"""

import json
import runpy
import sys
import time
from pathlib import Path


def cpu_time(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def tfidf(data, texts):
    baseline = runpy.run_path(str(Path(data, "peers", "tfidf_mmr.py")))
    return min(baseline["cpu_time"](texts) for _ in range(7))


def rouge(_, texts):
    """The time for one pair, from a sample spread over all of them."""
    from rouge_score.rouge_scorer import RougeScorer

    scorer = RougeScorer(["rouge1", "rouge2", "rougeL", "rougeLsum"], use_stemmer=True)
    scorer.score("It warms up.", "It is warming up.")
    pairs = list(zip(texts[0::2], texts[1::2]))
    sample = pairs[:: max(1, len(texts[0].split()) // 50)][:2000]
    return cpu_time(lambda: [scorer.score(reference, candidate) for candidate, reference in sample]) / len(sample)


def spacy(_, texts):
    import spacy

    nlp = spacy.load("en_core_web_sm")
    nlp("Ana loads the models in Lima.")
    return cpu_time(lambda: sum(1 for _ in nlp.pipe(texts, batch_size=8)))


if __name__ == "__main__":
    data, job, path = sys.argv[1:]
    peer = {"tfidf": tfidf, "rouge": rouge, "spacy": spacy}[job]
    print(json.dumps({"cpu": peer(data, json.loads(Path(path).read_text(encoding="utf-8")))}))
