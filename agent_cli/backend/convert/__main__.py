"""Writes a GGUF file for a model that Ollama runs but cannot convert.

Runs as its own process, with a weights folder or a Hugging Face name, and the file to write.
"""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
from safetensors import safe_open

from agent_cli.backend.convert import roberta, smollm3

_KINDS = {"SmolLM3ForCausalLM": smollm3, "XLMRobertaModel": roberta}


def _weights(source: Path) -> Iterator[tuple[str, np.ndarray]]:
    for shard in sorted(source.glob("*.safetensors")):
        with safe_open(shard, "numpy") as tensors:
            for name in tensors.keys():  # noqa: SIM118  (it is no dict)
                yield name, tensors.get_tensor(name).astype(np.float32)


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    model = _KINDS[config["architectures"][0]]
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[model.ARCH])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    model.describe(writer, config, json.loads((source / "tokenizer.json").read_bytes()))
    names = gguf.get_tensor_name_map(model.ARCH, config["num_hidden_layers"])
    for name, weight in model.arranged(_weights(source), config):
        stem, _, part = name.rpartition(".")
        small = weight.ndim == 1 or names[stem] in ("position_embd", "token_types")
        kind = gguf.GGMLQuantizationType.F32 if small else gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor(f"{names[stem]}.{part}", gguf.quantize(weight, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file(progress=True)
    writer.close()


def main(source: str, target: Path) -> None:
    os.environ |= {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1"}
    from huggingface_hub import snapshot_download

    # Said first, since the download leaves its progress bars open.
    print("Once the weights are here, converting them can take a minute or two.", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=target.parent) as weights:
        if not os.path.isdir(source):
            snapshot_download(source, local_dir=weights, allow_patterns=["*.json", "*.safetensors"])
            source = weights
        convert(Path(source), target)


if __name__ == "__main__":
    try:
        main(sys.argv[1], Path(sys.argv[2]))
    except (Exception, KeyboardInterrupt) as error:
        sys.exit(f"Cannot get the model from {sys.argv[1]}: {type(error).__name__}: {error}")
