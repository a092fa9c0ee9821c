"""Converts Whisper as Hugging Face publishes it to CTranslate2's 8-bit form, with NumPy alone."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from brickparty3d.dictation.extra import importing_the_extra

Weights = dict[str, NDArray[Any]]

_TYPES = {"F32": "<f4", "F16": "<f2"}


def convert(source: Path, target: Path) -> None:
    with importing_the_extra():
        from ctranslate2.specs import WhisperSpec

    config = json.loads((source / "config.json").read_bytes())
    weights = read_weights(source / "model.safetensors")
    sizes = "encoder_layers", "encoder_attention_heads", "decoder_layers", "decoder_attention_heads"
    spec = WhisperSpec(*(config[size] for size in sizes))
    _fill_encoder(spec.encoder, _under(weights, "model.encoder"))
    _fill_decoder(spec.decoder, _under(weights, "model.decoder"))
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids, spec.config.alignment_heads = [], []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


def read_weights(path: Path) -> Weights:
    """Read a safetensors file: a header's length, the header in JSON, and then the numbers."""
    data = path.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    if start > len(data):
        raise ValueError(f"{path.name} has no header")
    header, body = json.loads(data[8:start]), memoryview(data)[start:]
    return {
        name: np.frombuffer(body[slice(*entry["data_offsets"])], _TYPES[entry["dtype"]])
        .reshape(entry["shape"])
        .astype(np.float32, copy=False)
        for name, entry in header.items()
        if name != "__metadata__"
    }


def _vocabulary(path: Path, size: int) -> list[str]:
    tokenizer = json.loads(path.read_bytes())
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    timestamps = [f"<|{n * 0.02:.2f}|>" for n in range(size - len(ids))]
    return [*sorted(ids, key=ids.get), *timestamps]


def _under(weights: Weights, prefix: str) -> Weights:
    start = prefix + "."
    return {name.removeprefix(start): w for name, w in weights.items() if name.startswith(start)}


def _fill_encoder(spec: Any, weights: Weights) -> None:
    _fill_linear(spec.conv1, weights, "conv1")
    _fill_linear(spec.conv2, weights, "conv2")
    _fill_stack(spec, weights)


def _fill_decoder(spec: Any, weights: Weights) -> None:
    # Quantising works in place, and the weights that were read cannot be written.
    spec.embeddings.weight = spec.projection.weight = weights["embed_tokens.weight"].copy()
    _fill_stack(spec, weights)
    for n, layer in enumerate(spec.layer):
        _fill_attention(layer.attention, weights, f"layers.{n}.encoder_attn", "q", "kv")


def _fill_stack(spec: Any, weights: Weights) -> None:
    spec.position_encodings.encodings = weights["embed_positions.weight"]
    _fill_norm(spec.layer_norm, weights, "layer_norm")
    for n, layer in enumerate(spec.layer):
        _fill_attention(layer.self_attention, weights, f"layers.{n}.self_attn", "qkv")
        _fill_linear(layer.ffn.linear_0, weights, f"layers.{n}.fc1")
        _fill_linear(layer.ffn.linear_1, weights, f"layers.{n}.fc2")
        _fill_norm(layer.ffn.layer_norm, weights, f"layers.{n}.final_layer_norm")


def _fill_attention(spec: Any, weights: Weights, name: str, *groups: str) -> None:
    """Each group names the projections, of query, key and value, that become one matrix."""
    for linear, group in zip(spec.linear, groups, strict=False):
        _fill_linear(linear, weights, *(f"{name}.{letter}_proj" for letter in group))
    _fill_linear(spec.linear[-1], weights, f"{name}.out_proj")
    _fill_norm(spec.layer_norm, weights, f"{name}_layer_norm")


def _fill_linear(spec: Any, weights: Weights, *names: str) -> None:
    matrices = [weights[f"{name}.weight"] for name in names]
    no_bias = np.zeros(len(matrices[0]), np.float32)  # A key's projection has none.
    spec.weight = np.concatenate(matrices)
    spec.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])


def _fill_norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
