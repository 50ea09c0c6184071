"""Chooses sentences with sumy, and with each paper's formula on dense matrices.

usage: python peer.py METHOD < JOBS
"""

import importlib
import json
import sys
import time
from typing import Any

# These are imported by name so that type checking needs neither of them installed.
np = importlib.import_module("numpy")
dom = importlib.import_module("sumy.models.dom")

SUMY = {"sumbasic": "sum_basic.SumBasic", "kl": "kl.KL", "textrank": "text_rank.TextRank", "lsa": "lsa.Lsa"}


class Given:
    """A tokenizer for sentences that are a number and then their stems."""

    def to_words(self, sentence: str) -> list[str]:
        return sentence.split()[1:]


def with_sumy(summarizer: Any, sentences: list[list[str]], count: int) -> list[int]:
    parsed = [dom.Sentence(" ".join([str(i), *stems]), Given()) for i, stems in enumerate(sentences)]
    chosen = summarizer(dom.ObjectDocumentModel([dom.Paragraph(parsed)]), count)
    return [int(str(sentence).split()[0]) for sentence in chosen]


def textrank(counts: Any) -> Any:
    holds, logs = (counts > 0).astype(float), np.log(np.maximum(counts.sum(1), 1))
    sums = logs[:, None] + logs
    weights = holds @ holds.T / np.where(sums > 0, sums, 1)
    np.fill_diagonal(weights, 0)
    steps = weights / np.maximum(weights.sum(0), 1e-12)
    return np.linalg.solve(np.eye(len(counts)) - 0.85 * steps, np.ones(len(counts)))


def lsa(counts: Any) -> Any:
    vectors, values, _ = np.linalg.svd(counts, full_matrices=False)
    kept = min(10, int((values >= values[0] / 2).sum()))
    return np.linalg.norm(vectors[:, :kept] * values[:kept], axis=1)


def with_formula(method: str, sentences: list[list[str]], count: int) -> list[int]:
    columns = {stem: i for i, stem in enumerate(sorted({stem for stems in sentences for stem in stems}))}
    counts = np.zeros((len(sentences), len(columns)))
    for row, stems in enumerate(sentences):
        np.add.at(counts[row], np.array([columns[stem] for stem in stems], dtype=int), 1)
    totals = np.unique(counts, axis=0).sum(0)
    probability = totals / totals.sum()
    chosen: list[int] = []
    for _ in range(count):
        if method == "sumbasic":
            highest = ((counts > 0) * probability).max(1)
            values = highest + 1e-8 * (counts @ probability) / np.maximum(counts.sum(1), 1)
        elif method == "kl":
            summaries = counts + counts[chosen].sum(0) + 0.01
            values = np.log(summaries / summaries.sum(1, keepdims=True)) @ probability
            values[counts.sum(1) == 0] = -np.inf
        else:
            values = {"textrank": textrank, "lsa": lsa}[method](counts)
        values[[any(stems == sentences[i] for i in chosen) for stems in sentences]] = -np.inf
        chosen.append(int(values.argmax()))
        if method == "sumbasic":
            probability = np.where(counts[chosen[-1]] > 0, probability**2, probability)
    return chosen


def main() -> None:
    method, jobs = sys.argv[1], json.load(sys.stdin)
    module, name = SUMY[method].split(".")
    summarizer = getattr(importlib.import_module("sumy.summarizers." + module), name + "Summarizer")()
    start = time.process_time()
    sumy = [with_sumy(summarizer, job["sentences"], job["count"]) for job in jobs]
    cpu = time.process_time() - start
    formula = [with_formula(method, job["sentences"], job["count"]) for job in jobs]
    json.dump({"sumy": sumy, "formula": formula, "cpu": cpu}, sys.stdout)


if __name__ == "__main__":
    main()
