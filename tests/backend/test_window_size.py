import pytest

from agent_cli.backend.profiles import profile_of
from agent_cli.backend.window_size import choose_window, room_in
from agent_cli.config import Settings
from agent_cli.core.model import Profile

FACTS = {
    "block_count": 36,
    "attention.head_count": 16,
    "attention.head_count_kv": 4,
    "embedding_length": 2048,
}


@pytest.mark.parametrize(
    ("trained", "modelfile", "wanted", "gigabytes", "window"),
    [
        (262144, "", None, 64, 65536),
        (262144, "", None, 8, 32768),
        (262144, "", None, 4, 8192),
        (262144, "", None, 2, 4096),
        (8192, "", None, 64, 8192),
        (262144, "stop x\nnum_ctx   5000", None, 64, 5000),
        (262144, "num_ctx 5000", 100000, 2, 100000),
        (8192, "", 100000, 64, 8192),
    ],
)
def test_the_window(trained, modelfile, wanted, gigabytes, window):
    info = {f"m.{key}": value for key, value in (FACTS | {"context_length": trained}).items()}
    shown = {"model_info": {"general.architecture": "m", **info}, "parameters": modelfile}
    assert choose_window(shown, Profile(), wanted, gigabytes * 1e9 - 3e9) == window


@pytest.mark.parametrize(
    ("family", "facts", "weights", "memory", "window"),
    [
        (
            "gptoss",
            {"block_count": 24, "attention.head_count": 64, "attention.key_length": 64},
            13.8,
            24,
            65536,
        ),
        (
            "gptoss",
            {"block_count": 24, "attention.head_count": 64, "attention.key_length": 64},
            13.8,
            16,
            4096,
        ),
        (
            "gemma4",
            {"block_count": 42, "attention.shared_kv_layers": 18, "attention.key_length": 512},
            9.6,
            16,
            16384,
        ),
        (
            "qwen35",
            {"block_count": 32, "full_attention_interval": 4, "attention.key_length": 256},
            3.4,
            8,
            8192,
        ),
    ],
)
def test_sliding_windows_hybrids_and_large_models(family, facts, weights, memory, window):
    facts |= {"context_length": 131072, "attention.head_count_kv": None}
    shown = {"model_info": {"general.architecture": family, **{f"{family}.{k}": v for k, v in facts.items()}}}
    profile = profile_of(Settings(), "renamed", None, family)
    assert choose_window(shown, profile, None, room_in(memory * 1e9, weights * 1e9)) == window
