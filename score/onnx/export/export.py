"""Exports a Hugging Face cross-encoder or sentence encoder to a folder for package onnx.

    python export.py cross-encoder/ms-marco-MiniLM-L6-v2 reranker

It needs torch, transformers and onnx. With --check, it also records what PyTorch
gives for some texts, which the Go tests compare with.
"""

import argparse
import json
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, AutoTokenizer


class FirstOutput(torch.nn.Module):
    """Gives a model named inputs in a fixed order, and one output."""

    def __init__(self, model: torch.nn.Module, names: list[str]) -> None:
        super().__init__()
        self.model = model
        self.names = names

    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        output: torch.Tensor = self.model(**dict(zip(self.names, inputs, strict=True)))[0]
        return output


def export(name: str, folder: Path, check: Path | None) -> None:
    """Writes the model, its tokenizer and its configuration to a folder."""
    config = AutoConfig.from_pretrained(name)
    reranks = any(a.endswith("ForSequenceClassification") for a in config.architectures or [])
    loader = AutoModelForSequenceClassification if reranks else AutoModel
    tokenizer = AutoTokenizer.from_pretrained(name)
    # The example has padding, so that the traced graph reads the attention mask.
    example = tokenizer(["a question", "one that is longer"], padding=True, return_tensors="pt")
    names = list(example)
    model = FirstOutput(loader.from_pretrained(name, attn_implementation="eager"), names).eval()
    output = "logits" if reranks else "last_hidden_state"

    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    tokenizer.save_pretrained(folder)
    config.save_pretrained(folder)
    axes = {name: {0: "batch", 1: "tokens"} for name in names}
    axes[output] = {0: "batch"} if reranks else {0: "batch", 1: "tokens"}
    torch.onnx.export(
        model,
        tuple(example.values()),
        folder / "onnx" / "model.onnx",
        input_names=names,
        output_names=[output],
        dynamic_axes=axes,
        opset_version=17,
        dynamo=False,
    )
    if check is None:
        return

    expected: list[list[float]] = []
    for query, text in json.loads(check.read_text(encoding="utf-8")):
        parts = (query, text) if reranks else (text,)
        encoded = tokenizer(*parts, truncation=True, return_tensors="pt")
        with torch.no_grad():
            result = model(*(encoded[name] for name in names))[0]
        expected.append((result if reranks else result.mean(dim=0)).tolist())
    (folder / "pytorch.json").write_text(json.dumps(expected), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Export a Hugging Face model to ONNX.")
    parser.add_argument("model", help="a model's name on the hub, or its folder")
    parser.add_argument("folder", type=Path, help="where to write it")
    parser.add_argument("--check", type=Path, help="a JSON list of [query, text] to record PyTorch's output for")
    arguments = parser.parse_args()
    export(arguments.model, arguments.folder, arguments.check)


if __name__ == "__main__":
    main()
