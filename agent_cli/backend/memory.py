"""Picks the window for a model. The same model on the same machine always gets the same one."""

import os
import re
import shutil
import subprocess

from agent_cli.core.messages import Json

_SIZES = (65536, 32768, 16384, 8192)
_SMALLEST = 4096
_REMOTE = 32768  # the memory of another machine is unknown


def choose_window(shown: Json, wanted: int | None, weights: int, memory: int | None) -> int:
    """`shown` is the answer of /api/show."""
    info = shown.get("model_info") or {}
    facts = {
        key.partition(".")[2]: value
        for key, value in info.items()
        if key.startswith(f"{info.get('general.architecture')}.")
    }
    trained = int(facts.get("context_length") or wanted or 8192)
    modelfile = re.search(r"(?m)^num_ctx\s+(\d+)", shown.get("parameters") or "")
    if wanted := wanted or (int(modelfile[1]) if modelfile else None):
        return min(wanted, trained)
    if memory is None:
        return min(_REMOTE, trained)
    return min(
        next((size for size in _SIZES if weights + size * _per_token(facts) <= memory), _SMALLEST), trained
    )


def _per_token(facts: Json) -> float:
    """Bytes for the key-value cache, and for attention scores over a batch of 512."""
    layers, heads = facts.get("block_count") or 32, facts.get("attention.head_count") or 32
    heads = max(heads) if isinstance(heads, list) else heads
    width = facts.get("attention.key_length") or (facts.get("embedding_length") or 4096) / heads
    shared = facts.get("attention.head_count_kv") or min(heads, 8)
    cached = (
        sum(shared)
        if isinstance(shared, list)
        else shared * layers / (facts.get("full_attention_interval") or 1)
    )
    return float(cached * width * 2 * 2 + heads * 512 * 4)


def usable_memory(weights: int) -> int:
    """A GPU's memory if the model fits there, else half the machine's. Totals, since free memory varies."""
    if shutil.which("nvidia-smi"):
        query = ["nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits"]
        answer = subprocess.run(query, capture_output=True, text=True).stdout
        if (video := sum(int(mib) << 20 for mib in answer.split() if mib.isdigit()) * 0.85) > weights:
            return int(video)
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
