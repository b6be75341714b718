"""Picks the window for a model. The same model on the same machine always gets the same one."""

import os
import re
import shutil
import subprocess

from agent_cli.core.messages import Json
from agent_cli.core.model import Profile

_SIZES = (65536, 32768, 16384, 8192)
_SMALLEST = 4096
_REMOTE = 32768  # the memory of another machine is unknown


def numbers(shown: Json) -> dict[str, float]:
    """From the answer of /api/show, which gives a value that differs by layer as null."""
    info = shown.get("model_info") or {}
    return {
        key.removeprefix(f"{info.get('general.architecture')}."): value
        for key, value in info.items()
        if isinstance(value, int | float) and value > 0
    }


def choose_window(shown: Json, profile: Profile, wanted: int | None, room: float | None) -> int:
    """`room` is the memory beside the weights, if it is known."""
    facts = numbers(shown)
    trained = int(facts.get("context_length") or wanted or 8192)
    modelfile = re.search(r"(?m)^num_ctx\s+(\d+)", shown.get("parameters") or "")
    if wanted := wanted or (int(modelfile[1]) if modelfile else None):
        return min(wanted, trained)
    if room is None:
        return min(_REMOTE, trained)
    return min(
        next((size for size in _SIZES if size * per_token(facts, profile) <= room), _SMALLEST), trained
    )


def per_token(facts: dict[str, float], profile: Profile) -> float:
    """Bytes for the key-value cache, and for attention scores or their mask over a batch of 512."""
    heads = facts.get("attention.head_count", 32)
    width = facts.get("attention.key_length") or facts.get("embedding_length", 4096) / heads
    layers = facts.get("block_count", 32) - facts.get("attention.shared_kv_layers", 0)
    growing = layers * profile.growing_layers / facts.get("full_attention_interval", 1)
    cache = growing * facts.get("attention.head_count_kv", min(heads, 8)) * width * 2 * 2
    return cache + 512 * 4 * (2 if profile.flash_attention else heads)


def room_beside(weights: int) -> float:
    """By totals, since free memory varies."""
    if shutil.which("nvidia-smi"):
        query = ["nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits"]
        answer = subprocess.run(query, capture_output=True, text=True).stdout
        if (video := sum(int(mib) << 20 for mib in answer.split() if mib.isdigit()) * 0.85) > weights:
            return video - weights
    return room_in(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), weights)


def room_in(memory: float, weights: float) -> float:
    """Half the machine for both. Whoever runs a larger model than that has a tenth more to spare."""
    return max(memory / 2 - weights, min(memory / 10, memory * 0.85 - weights))
